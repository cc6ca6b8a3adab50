import { html, nothing, type TemplateResult } from 'lit';
import type { RingState } from '../../core/structures/queue.js';
import { textOf } from '../../i18n/phrase.js';
import { coloured } from '../../ui/views/coloured.js';
import { formulasIn, inNames, inNumbers } from '../../ui/views/formulas.js';
import { meaningMidway } from '../queue/facts.js';
import { pointerFact, stressed } from '../structure/facts.js';
import type { Drawing } from '../structure/figure.js';

/** The top, what it marks, and the size that follows from it. */
export function facts(stack: RingState, { frame, names, show, say }: Drawing): TemplateResult {
  const { size } = formulasIn(stack);
  const marksItem = stack.size > 0 ? 'topMeansLast' : 'topMeansNone';
  const meaning = meaningMidway('kk', frame) ?? (stack.convention?.marks === 'next' ? 'freeMeans' : marksItem);
  const numbers = size.includes(' ') ? `= ${inNumbers(size, stack)} = ${stack.size}` : `= ${stack.size}`;
  return html`<div class="facts of-stack">
    ${show.includes('pointers') ? pointerFact('kk', `${names.kk} = ${textOf(stack.kk)}`, say(meaning)) : nothing}
    <p class="mono" translate="no">${coloured([say('size'), ' = ', ...inNames(size)], names)} <b>${numbers}</b></p>
  </div>`;
}

export function fullness(stack: RingState, { names, say }: Drawing): unknown {
  const { isEmpty, isFull } = formulasIn(stack);
  if (stack.isFull) return stressed(say.phrase('stackIsFull', { test: inNames(isFull) }), names);
  if (stack.size === 0) return stressed(say.phrase('stackIsEmpty', { test: inNames(isEmpty) }), names);
  return say('inUse', { size: stack.size, n: stack.slots.length });
}
