import { html, type TemplateResult } from 'lit';
import { conventionOf, hasRear, USUAL, wordsFor } from '../../core/structures/convention.js';
import type { RingState } from '../../core/structures/queue.js';
import { isWrap, type Step, stepsOf } from '../../core/structures/steps.js';
import { KK, type Phrase, phrase, PK, textOf } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { gameIn, type QueueMoment } from '../../ui/frames/frame.js';
import { coloured } from '../../ui/views/coloured.js';
import { ahead, behind, inNames, inNumbers, resultsOf, sizeFormula } from '../../ui/views/formulas.js';
import { numbered } from '../../ui/views/numbered.js';
import { classes } from '../../ui/views/widgets.js';
import type { QueueView } from './slots.js';

type PointerStep = Step<'queue.front' | 'queue.rear'>;

/** The queue's size, or the end that it does not store: first in names, and then with today's numbers. */
function formula(queue: RingState, { pointers }: QueueMoment, say: Translator): [inNames: Phrase, inNumbers: string] {
  const { pk, kk, convention = conventionOf() } = queue;
  const { size } = resultsOf(queue);
  const worked = (lead: Phrase, sum: string, result: number): [Phrase, string] => {
    // A lone count is its own result.
    const numbers = `= ${inNumbers(sum, queue)}${sum.includes(' ') ? ` = ${textOf(result)}` : ''}`;
    return [[...lead, ' = ', ...inNames(sum)], sum === '0' ? '' : numbers];
  };
  if (!queue.storage.storesFront) {
    const n = queue.slots.length;
    return [
      phrase`${PK} = (${KK} + n − ${say('length')} + 1) % n`,
      `= (${pointers.kk} + ${n} − ${size} + 1) % ${n} = ${pk}`,
    ];
  }
  if (!hasRear(convention))
    return worked(
      [say('nextSlot')],
      ahead(convention, 'pk + count', 0),
      ((pk - convention.base + size) % queue.slots.length) + convention.base,
    );
  if (wordsFor(convention) !== USUAL) return worked([say('size')], sizeFormula(convention, queue), size);
  // Told by the size itself, so that a planted bug's wrong sum is shown as it is.
  const sum = size === kk - pk ? 'kk - pk' : 'kk + n - pk';
  return worked(phrase`${KK} ${kk < pk ? '<' : '≥'} ${PK}: ${say('size')}`, sum, size);
}

function noteOn(move: PointerStep, { slots }: RingState, say: Translator): string {
  return move.isBack && isWrap(move) ? say('whyPlusN', { n: slots.length }) : say('remainder');
}

/** The structure's own arithmetic, and the latest move of a pointer. A wrap is the one to show, if there was one. */
export function sums(queue: RingState, { frame, names }: QueueView, say: Translator): TemplateResult {
  // A count that is itself called the size leaves nothing to work out.
  const isPlain =
    hasRear(queue.convention) && queue.convention?.fullTest === 'count' && names.stored?.toLowerCase() === say('size');
  const [first, second] = isPlain ? [[], ''] : formula(queue, frame, say);
  const stillHolds = ({ label, to }: PointerStep) => to === frame.pointers[label === 'queue.front' ? 'pk' : 'kk'];
  const moves = stepsOf(frame.steps, 'queue.front', 'queue.rear').filter(stillHolds);
  const move = moves.find(isWrap) ?? moves.at(-1);
  const convention =
    gameIn(frame)?.settings.bug === 'no-modulo' ? conventionOf('linear') : (queue.convention ?? conventionOf());
  const workedOut = ({ label, from, to, isBack }: PointerStep) => {
    const sum = inNumbers((isBack ? behind : ahead)(convention, `${from}`), queue);
    return phrase`${label === 'queue.front' ? PK : KK} = ${sum} = ${to}`;
  };
  return html`<div class="sums">
    <p class="mono" translate="no">${coloured(first, names)}</p>
    <p class="mono numbers" translate="no">${second}</p>
    <p class="mono" translate="no">
      <span class=${move && isWrap(move) ? 'wrap' : ''}>${coloured(move ? workedOut(numbered(move, queue)) : [], names)}</span>
    </p>
    <p class=${classes('muted', queue.hasBothEnds && 'explains')}>${move && convention.fullTest !== 'linear' ? noteOn(move, queue, say) : ''}</p>
  </div>`;
}
