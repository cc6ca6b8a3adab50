import { at } from '../../core/structures/checked.js';
import { groupBy } from '../../core/structures/group-by.js';
import { nameKey } from '../../work/pupils/pupils.js';
import { listed } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { type ClassMember, namesOn } from './register.js';

const MAX_NAMED = 3;
/** Two pupils may well write the same formula, or the same short loop. */
const MAX_LINES_BY_CHANCE = 10;

type Similarity = 'sameName' | 'sameQuestions' | 'sameRecord' | 'sameCode';

const linesOf = (code: string) => code.split('\n').filter((line) => /^\s*\w/.test(line)).length;

/** Things that the teacher should hear of if two rows share them, each with the words for sharing it. */
function* fingerprintsOf({ works, submissions }: ClassMember): Generator<[words: Similarity, key: string]> {
  for (const name of namesOn(submissions)) yield ['sameName', nameKey(name)];
  for (const { handIn } of submissions) if (handIn.token) yield ['sameRecord', handIn.token];
  for (const [lesson, { outline, entries, drafts }] of works) {
    for (const { name, isSeeded } of outline) {
      const seed = entries.get(name)?.seed;
      if (isSeeded === false && seed !== undefined) yield ['sameQuestions', `${lesson} ${name} ${seed}`];
    }
    for (const { passed } of drafts.values()) {
      if (passed && linesOf(passed.code) > MAX_LINES_BY_CHANCE) yield ['sameCode', passed.code];
    }
  }
}

function namesOfOthers(group: ClassMember[], pupil: ClassMember): string {
  const others = group.slice(0, MAX_NAMED + 1).filter((other) => other !== pupil);
  const names = others.slice(0, MAX_NAMED).map(({ name }) => name);
  const more = group.length - 1 - names.length;
  return listed(more > 0 ? [...names, t('morePupils', { n: more })] : names);
}

/** Notes on each pupil's row whose name or work hers repeats. */
export function noteCopies(pupils: ClassMember[]): void {
  const prints = pupils.flatMap((pupil) =>
    Array.from(fingerprintsOf(pupil), ([words, key]) => ({ pupil, words, key })),
  );
  for (const alike of groupBy(prints, ({ words, key }) => words + key).values()) {
    const group = [...new Set(alike.map(({ pupil }) => pupil))];
    if (group.length < 2) continue;
    for (const { pupil, words } of alike) {
      const note = t(words, { names: namesOfOthers(group, pupil), source: at(pupil.submissions, 0).source });
      if (words === 'sameName') pupil.needsReview = true;
      if (!pupil.notes.includes(note)) pupil.notes.push(note);
    }
  }
}
