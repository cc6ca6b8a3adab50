import { html, nothing } from 'lit';
import type { FoundMoment } from '../../ui/frames/frame.js';
import { pointerFact } from './facts.js';
import type { Figure } from './figure.js';

/** The usual picture, with only such words as a program's run has shown to be true. */
export function foundFigure(figure: Figure, { words }: FoundMoment): Figure {
  const { standing, isStressed, facts, wrap } = words;
  return {
    ...figure,
    look: `${figure.look} found`,
    variables: nothing,
    fullness: () => (isStressed ? html`<b class="wrap">${standing}</b>` : standing),
    facts: () => html`<div class="facts">
      ${facts.map(({ pointer, value, meaning }) => pointerFact(pointer, value, meaning))}
      ${wrap === undefined ? nothing : html`<div class="sums"><p class="mono" translate="no">${wrap && html`<span class="wrap">${wrap}</span>`}</p></div>`}
    </div>`,
  };
}
