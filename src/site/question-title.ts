import { COMMA } from './formats.js';
import { labelOf } from './messages.js';

const MAX_LENGTH = 60;

/** Short enough to head a column. */
export function shortTitle(text: string): string {
  const letters = [...text.trim()];
  return letters.length > MAX_LENGTH
    ? `${letters
        .slice(0, MAX_LENGTH - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('');
}

/** What a question is called when its teacher has not named it, as in "The front, the size: +X -". */
export function questionTitle(kinds: string[], ops?: string): string {
  const asked = kinds.map((kind) => labelOf('ask', kind)).join(COMMA);
  return shortTitle([asked.replace(/^./u, (first) => first.toUpperCase()), ops].filter(Boolean).join(': '));
}
