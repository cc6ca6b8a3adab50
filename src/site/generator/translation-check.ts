// Holds a translation to its original: the same parts, and in each the same scenes, facts, buttons, numbers and code.
import { at, present } from '../../core/structures/checked.js';
import type { Lesson, LessonVersion } from './lesson.js';
import { PLACEHOLDER } from './placeholders.js';

const LISTING = /^```\w+\n[^]*?^```/gm;
const isScene = (placeholder: string) => !placeholder.includes('.');

/** What a translator must carry over from one part. Only the scenes have an order, as sentences may be rearranged. */
function skeletonOf(part: string): Set<string> {
  const placeholders = Array.from(part.matchAll(PLACEHOLDER), ([placeholder]) => placeholder.replace(/\s/g, ''));
  const numbers = part.replace(PLACEHOLDER, '').replace(LISTING, '').match(/\d+/g) ?? [];
  return new Set([
    `the scenes [${placeholders.filter(isScene).join(' ')}]`,
    ...placeholders.filter((placeholder) => !isScene(placeholder)),
    ...numbers.map((number) => `the number ${number}`),
    ...(part.match(LISTING) ?? []).map((listing) => `the listing\n${listing}`),
  ]);
}

const partsOf = ({ source }: LessonVersion) => source.trim().split(/^(?=##? )/m);
const headingOf = (part: string) => part.split('\n')[0];

function differencesIn(translation: LessonVersion, original: LessonVersion): string[] {
  const [parts, originalParts] = [partsOf(translation), partsOf(original)];
  if (parts.length !== originalParts.length)
    return [`it has ${parts.length} headings, and the English ${originalParts.length}`];

  return parts.flatMap((part, place) => {
    const [has, needs] = [skeletonOf(part), skeletonOf(at(originalParts, place))];
    const lacking = [...needs].filter((each) => !has.has(each)).map((each) => `lacks ${each}`);
    const extra = [...has].filter((each) => !needs.has(each)).map((each) => `has ${each}, unlike the English`);
    return [...lacking, ...extra].map((difference) => `"${headingOf(part)}" ${difference}`);
  });
}

/** Each way in which a translation has fallen out of step, in any textbook. */
export function differences(translation: Lesson, original: Lesson): string[] {
  if (translation.followsTextbook !== original.followsTextbook) return ['only one of the two has "textbooks: true"'];
  const all = Object.entries(original.versions).flatMap(([textbook, version]) =>
    differencesIn(present(translation.versions[textbook]), version),
  );
  return [...new Set(all)];
}
