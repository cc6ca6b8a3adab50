// The listings are written as template strings, with the two helpers here:
//
//   code`
//     def dequeue(self):
//         ${isAlone && 'if self.is_empty(): return None'}
//         item = self._slots[${pk}] ${on('queue.read')}`
import type { Label, StepTopic } from '../../../core/structures/steps.js';

/** Names the steps that happen on a line: all with one label, or only those with one topic. `bug` marks a planted bug. */
export type Tag = Label | `${Label}:${StepTopic}` | 'bug';

/** Neither character is in any listing. */
const BEFORE_TAGS = '\t';
const OMITTED = '\0';

/** Ends a line, and says which steps light it. */
export const on = (...tags: Tag[]): string => BEFORE_TAGS + tags.join(' ');

/** A line with these tags, after any that it has. */
export function tagged(line: string, ...tags: Tag[]): string {
  if (tags.length === 0) return line;
  return line.includes(BEFORE_TAGS) ? `${line} ${tags.join(' ')}` : line + on(...tags);
}

/** A block of code, without the indent that it has in our source. A line that is given `false` is left out. */
export function code(texts: TemplateStringsArray, ...values: (string | number | false)[]): string {
  const [, margin = ''] = /\n+( *)/.exec(texts[0] ?? '') ?? [];
  const joined = texts.reduce((before, text, place) => {
    const value = values[place - 1] ?? '';
    // Every line of a nested block takes the indent of the place where it stands.
    const [newLine = ''] = /^\n */.exec(before.slice(before.lastIndexOf('\n'))) ?? [];
    return before + (value === false ? OMITTED : String(value).replaceAll('\n', newLine)) + text;
  });
  const lines = joined.split('\n').slice(1);
  return lines
    .filter((line) => !line.includes(OMITTED))
    .map((line) => line.slice(margin.length).trimEnd())
    .join('\n');
}

/** Splits a finished listing into its lines, and each line from its tags. */
export const taggedLines = (listing: string): { text: string; tags: string[] }[] =>
  listing.split('\n').map((line) => {
    const [text = '', tags] = line.split(BEFORE_TAGS);
    return { text: text.trimEnd(), tags: tags?.split(' ') ?? [] };
  });
