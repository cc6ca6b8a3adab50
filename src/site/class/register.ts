import { progressVoices } from '../../i18n/voices.js';
import type { HandIn } from '../../teaching/progress/code.js';
import { agree, mergeMaps } from '../../teaching/progress/entries.js';
import { nameKey } from '../../teaching/progress/pupils.js';
import { mergeWork, type Work } from '../../teaching/progress/work.js';
import { inNaturalOrder } from '../i18n/formats.js';
import { PAGE_LANGUAGE } from '../i18n/page-language.js';
import { classWords as t } from '../i18n/words.js';
import { groupBy } from './group.js';

// Who handed in what. A pupil may hand in twice, and two pupils may share a name.

/** Only so many of one name are compared, so that a heap of them takes no longer than any other. */
const MOST_NAMESAKES = 20;

export interface Pupil {
  name: string;
  /** By lesson. */
  works: Map<string, Work>;
  /** One for each browser that she has worked in, unless she restored her work there. */
  tokens: Set<string>;
  /** The lessons that came in more than once. */
  repeats: Set<string>;
  /** What the teacher should know about this row. */
  notes: string[];
}

const pupilFrom = ({ name, token, lessons }: HandIn): Pupil => ({
  name: name || progressVoices[PAGE_LANGUAGE]('noName'),
  works: new Map(lessons.map(({ name, ...work }) => [name, work])),
  tokens: new Set(token ? [token] : []),
  repeats: new Set(),
  notes: [],
});

const couldBeOne = (one: Pupil, other: Pupil) =>
  [...other.works].every(([lesson, { entries }]) => agree(entries, one.works.get(lesson)?.entries ?? entries));

function joinAll(pupils: Pupil[]): Pupil[] {
  const joined: Pupil[] = [];
  for (const pupil of pupils) {
    const same = joined.slice(-MOST_NAMESAKES).find((known) => couldBeOne(known, pupil));
    if (!same) {
      joined.push(pupil);
      continue;
    }
    const twice = [...pupil.works.keys()].filter((lesson) => same.works.has(lesson));
    for (const lesson of [...pupil.repeats, ...twice]) same.repeats.add(lesson);
    for (const token of pupil.tokens) same.tokens.add(token);
    same.works = mergeMaps(same.works, pupil.works, mergeWork);
  }
  return joined;
}

/** One browser's hand-ins are joined first, so that two pupils of one name each keep all their lessons. */
function pupilsOfOneName(handIns: HandIn[]): Pupil[] {
  const byBrowser = [...groupBy(handIns, ({ token = '' }) => token).values()];
  const pupils = joinAll(byBrowser.flatMap((group) => joinAll(group.map(pupilFrom))));
  for (const [place, pupil] of pupils.entries()) {
    if (place > 0) pupil.name += ` (${place + 1})`;
    if (pupils.length > 1) pupil.notes.push(t('namesakes'));
    if (pupil.tokens.size > 1) pupil.notes.push(t('manyBrowsers'));
    if (pupil.repeats.size > 0) pupil.notes.push(t('lessonTwice'));
  }
  return pupils;
}

export function pupilsIn(handIns: Iterable<HandIn>): Pupil[] {
  const byName = [...groupBy(handIns, ({ name }) => nameKey(name)).values()];
  return byName.flatMap(pupilsOfOneName).sort((a, b) => inNaturalOrder(a.name, b.name));
}
