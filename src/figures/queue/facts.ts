import { html, nothing, type TemplateResult } from 'lit';
import { conventionOf, frontIsBefore, hasRear, rearIsFree } from '../../core/structures/convention.js';
import { conventionIn, isRing, numberOf } from '../../core/structures/queue.js';
import type { Label } from '../../core/structures/steps.js';
import { type Pointer, textOf } from '../../i18n/phrase.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { haltedOperation } from '../../ui/frames/operation.js';
import { formulasIn, inNames } from '../../ui/views/formulas.js';
import { pointerFact, stressed } from '../structure/facts.js';
import { storedBox } from './diagram.js';
import type { QueueView } from './slots.js';
import { sums } from './sums.js';

/** Between a pointer's move and the use of its slot, in either order, it does not mark what it usually does. */
export function meaningMidway(pointer: Pointer, frame: QueueMoment): GameKey | undefined {
  const { last, next } = haltedOperation(frame) ?? {};
  const move = pointer === 'pk' ? 'queue.front' : 'queue.rear';
  const isBetween = (done: Label, toCome: Label) => last?.label === done && next?.label === toCome;
  if (isBetween(move, 'queue.read')) return pointer === 'pk' ? 'frontMeans' : 'toBeRead';
  if (isBetween('queue.read', move)) return 'read';
  if (isBetween(move, 'queue.write')) return 'toBeWritten';
  return isBetween('queue.write', move) ? 'written' : undefined;
}

/** Pupils mix the ends up, so a snake's are named both ways. */
function meaningOf(pointer: Pointer, { queue, holdsSnake }: QueueMoment): GameKey {
  const convention = conventionIn(queue) ?? conventionOf('last');
  if (pointer === 'pk' && frontIsBefore(convention)) return holdsSnake ? 'beforeMeansTail' : 'beforeMeans';
  if (queue.hasBothEnds && (pointer === 'pk' || !rearIsFree(convention)))
    return pointer === 'pk' ? 'firstMeans' : 'finalMeans';
  if (pointer === 'pk' && queue.overflow) return holdsSnake ? 'frontMeansTail' : 'frontMeans';
  if (pointer === 'pk') return holdsSnake ? 'endMeansTail' : 'endMeans';
  if (rearIsFree(convention)) return holdsSnake ? 'freeMeansPastHead' : 'freeMeans';
  return holdsSnake ? 'lastMeansHead' : 'lastMeans';
}

function factOf(pointer: Pointer, { frame, names }: QueueView, say: Translator): unknown {
  const { queue, pointers } = frame;
  if (pointer === 'kk' && !hasRear(queue.convention)) return nothing;
  const name = names[pointer];
  const value = queue.storage.hidesSlots ? name : `${name} = ${textOf(numberOf(queue, pointers[pointer]))}`;
  return pointerFact(pointer, value, say(meaningMidway(pointer, frame) ?? meaningOf(pointer, frame)));
}

/** What the pointers are and mean, and the sums that they take part in. */
export function facts(view: QueueView, say: Translator): TemplateResult {
  const { queue } = view;
  const { explanation } = queue.storage;
  const pointers = view.show.includes('pointers') ? (['pk', 'kk'] as const) : [];
  return html`<div class="facts">
    ${pointers.map((pointer) => factOf(pointer, view, say))}${storedBox(view, say)}
    ${isRing(queue) ? sums(queue, view, say) : html`<p class="sums">${explanation && say(explanation)}</p>`}
  </div>`;
}

const FULL: Partial<Record<string, GameKey>> = { spare: 'isFull', linear: 'isFullLinear' };

export function fullness({ queue, names }: QueueView, say: Translator): unknown {
  const { size, storage } = queue;
  const convention = conventionIn(queue);
  if (!convention) return say('items', { n: size });
  if (queue.isFull) return stressed(say.phrase(FULL[convention.fullTest] ?? 'isFullCounted'), names);
  if (size === 0 && storage.storesFront) {
    return stressed(say.phrase('isEmpty', { test: inNames(formulasIn(queue).isEmpty) }), names);
  }
  return say('inUse', { size, n: queue.slots.length });
}
