import { html } from 'lit';
import { type Names, type Phrase, pieceText, pointerIn } from '../../i18n/phrase.js';

/** A phrase with each pointer's name in that pointer's colour. */
export function coloured(pieces: Phrase, names: Names): unknown[] {
  const shown: unknown[] = [];
  let text = '';
  for (const piece of pieces) {
    const pointer = pointerIn(piece);
    if (pointer) {
      shown.push(text, html`<code class=${pointer} translate="no">${names[pointer]}</code>`);
      text = '';
    } else {
      text += pieceText(piece, names);
    }
  }
  return [...shown, text];
}
