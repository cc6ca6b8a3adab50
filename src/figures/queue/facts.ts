import { html, type TemplateResult } from 'lit';
import { conventionIn, isRing, numberOf } from '../../core/structures/queue.js';
import type { Label } from '../../core/structures/steps.js';
import { type Pointer, textOf } from '../../i18n/phrase.js';
import type { GameKey, MessageArgs, Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { haltedOperation } from '../../ui/frames/operation.js';
import { formulasOf, inNames } from '../../ui/views/formulas.js';
import { coloured } from '../../ui/views/names.js';
import { storedBox } from './diagram.js';
import type { QueueView } from './slots.js';
import { sums } from './sums.js';

/** Between a pointer's move and the use of its slot, in either order, it does not mark what it usually does. */
function meaningMidway(pointer: Pointer, frame: QueueMoment): GameKey | undefined {
  const { last, next } = haltedOperation(frame) ?? {};
  const isBetween = (done: Label, toCome: Label) => last?.label === done && next?.label === toCome;
  if (pointer === 'pk' && isBetween('queue.front', 'queue.read')) return 'frontMeans';
  if (pointer === 'pk') return isBetween('queue.read', 'queue.front') ? 'read' : undefined;
  if (isBetween('queue.rear', 'queue.write')) return 'toBeWritten';
  return isBetween('queue.write', 'queue.rear') ? 'written' : undefined;
}

/** Pupils mix the ends up, so a snake's are named both ways. */
function meaningOf(pointer: Pointer, { queue, holdsSnake }: QueueMoment): GameKey {
  const marks = conventionIn(queue)?.marks ?? 'last';
  if (pointer === 'pk' && marks === 'before') return holdsSnake ? 'beforeMeansTail' : 'beforeMeans';
  if (pointer === 'pk' && queue.overflow) return holdsSnake ? 'frontMeansTail' : 'frontMeans';
  if (pointer === 'pk') return holdsSnake ? 'endMeansTail' : 'endMeans';
  if (marks === 'next') return holdsSnake ? 'freeMeansPastHead' : 'freeMeans';
  return holdsSnake ? 'lastMeansHead' : 'lastMeans';
}

function pointerFact(pointer: Pointer, { frame, names }: QueueView, say: Translator): TemplateResult {
  const { queue, pointers } = frame;
  const name = names[pointer];
  const value = queue.storage.hidesSlots ? name : `${name} = ${textOf(numberOf(queue, pointers[pointer]))}`;
  return html`<p class="pointer">
    <code class=${pointer} translate="no">${value}</code>
    <span class="muted">${say(meaningMidway(pointer, frame) ?? meaningOf(pointer, frame))}</span>
  </p>`;
}

/** What the pointers are and mean, and the sums that they take part in. */
export function facts(view: QueueView, say: Translator): TemplateResult {
  const { queue } = view;
  const { explanation } = queue.storage;
  const pointers = view.show.includes('pointers') ? (['pk', 'kk'] as const) : [];
  return html`<div class="facts">
    ${pointers.map((pointer) => pointerFact(pointer, view, say))}${storedBox(view, say)}
    ${isRing(queue) ? sums(queue, view, say) : html`<p class="sums">${explanation && say(explanation)}</p>`}
  </div>`;
}

const FULL: Partial<Record<string, GameKey>> = { spare: 'isFull', linear: 'isFullLinear' };

/** How full the queue is, for the heading. Once an operation is past its first test, that has no one answer until it ends. */
export function fullness({ frame, queue, names }: QueueView, say: Translator): unknown {
  const operation = haltedOperation(frame);
  if (operation && operation.last.label !== 'queue.full') return say(`${operation.name}Halted`);

  const { size, storage } = queue;
  const convention = conventionIn(queue);
  const stressed = (key: GameKey, words?: MessageArgs) =>
    html`<b class="wrap">${coloured(say.phrase(key, words), names)}</b>`;
  if (!convention) return say('items', { n: size });
  if (queue.isFull) return stressed(FULL[convention.fullTest] ?? 'isFullCounted');
  if (size === 0 && storage.storesFront) return stressed('isEmpty', { test: inNames(formulasOf(convention).isEmpty) });
  return say('inUse', { size, n: queue.slots.length });
}
