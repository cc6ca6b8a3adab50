import { html, type TemplateResult } from 'lit';
import type { Still } from '../../frames/frame.js';
import { KK, phrase, PK, textOf, type Phrase, type Pointer } from '../../i18n/phrase.js';
import type { Key, Say } from '../../i18n/say.js';
import { stepsOf, type Step } from '../../structures/steps.js';
import { coloured } from '../../views/names.js';
import type { QueueView } from '../../views/queue-slots.js';

type Move = Step<'queue.front' | 'queue.rear'>;

/** The structure's own arithmetic, first in names and then with today's numbers. */
function formula({ queue, pointers: { pk = 0, kk = 0 } }: Still, say: Say): [inNames: Phrase, inNumbers: string] {
  const n = queue.slots.length;
  const { size } = queue;
  if (queue.kind === 'counted-ring') {
    return [phrase`${PK} = (${KK} + n − ${say('length')} + 1) % n`, `= (${kk} + ${n} − ${size} + 1) % ${n} = ${pk}`];
  }
  const comparison = phrase`${KK} ${kk < pk ? '<' : '≥'} ${PK}: ${say('size')} = `;
  // Told by the size itself, so that a planted bug's wrong sum is shown as it is.
  if (size === kk - pk) return [[...comparison, ...phrase`${KK} − ${PK}`], `= ${kk} − ${pk} = ${textOf(size)}`];
  return [[...comparison, ...phrase`${KK} + n − ${PK}`], `= ${kk} + ${n} − ${pk} = ${size}`];
}

/** The latest move of a pointer. A wrap is the one to show, if there was one. */
function latestMove({ steps }: Still): Move | undefined {
  const moves = stepsOf(steps, 'queue.front', 'queue.rear');
  return moves.find(({ to }) => to === 0) ?? moves.at(-1);
}

function sums({ frame, names }: QueueView, say: Say): TemplateResult {
  const [inNames, inNumbers] = formula(frame, say);
  const move = latestMove(frame);
  const usesRemainder = frame.game?.settings.bug !== 'no-modulo';
  const workedOut = ({ label, from, to }: Move) => {
    const sum = usesRemainder ? `(${from} + 1) % ${frame.queue.slots.length}` : `${from} + 1`;
    return phrase`${label === 'queue.front' ? PK : KK} = ${sum} = ${to}`;
  };
  return html`<div class="sums">
    <p class="mono" translate="no">${coloured(inNames, names)}</p>
    <p class="mono numbers" translate="no">${inNumbers}</p>
    <p class="mono" translate="no">
      <span class=${move?.to === 0 ? 'wrap' : ''}>${coloured(move ? workedOut(move) : [], names)}</span>
    </p>
    <p class="muted">${move && usesRemainder ? say('remainder') : ''}</p>
  </div>`;
}

/** Pupils mix the ends up, so a snake's are named both ways. */
function meaningOf(pointer: Pointer, { queue, holdsSnake }: Still): Key {
  if (pointer === 'pk' && queue.overflow) return holdsSnake ? 'frontMeansTail' : 'frontMeans';
  if (pointer === 'pk') return holdsSnake ? 'endMeansTail' : 'endMeans';
  if (queue.kind === 'ring') return holdsSnake ? 'freeMeansPastHead' : 'freeMeans';
  return holdsSnake ? 'lastMeansHead' : 'lastMeans';
}

function pointerFact(pointer: Pointer, { frame, names }: QueueView, say: Say): TemplateResult {
  const name = names[pointer];
  const value = frame.queue.kind === 'deque' ? name : `${name} = ${textOf(frame.pointers[pointer])}`;
  return html`<p class="pointer">
    <code class=${pointer} translate="no">${value}</code>
    <span class="muted">${say(meaningOf(pointer, frame))}</span>
  </p>`;
}

/** What the pointers are and mean, and the sums that they take part in. */
export function facts(view: QueueView, say: Say): TemplateResult {
  const { queue } = view.frame;
  const inWords = () => html`<p class="sums">${say(queue.kind === 'deque' ? 'dequeMeans' : 'shiftMeans')}</p>`;
  const pointers = view.show.includes('pointers') ? (['pk', 'kk'] as const) : [];
  return html`<div class="facts">
    ${pointers.map((pointer) => pointerFact(pointer, view, say))}${queue.overflow ? sums(view, say) : inWords()}
  </div>`;
}

/** How full the queue is, for the heading. */
export function fullness({ frame: { queue }, names }: QueueView, say: Say): unknown {
  const { size, kind } = queue;
  const stressed = (key: Key) => html`<b class="wrap">${coloured(say.phrase(key), names)}</b>`;
  if (!queue.overflow) return say('items', { n: size });
  if (queue.isFull) return stressed(kind === 'ring' ? 'isFull' : 'isFullCounted');
  if (size === 0 && kind === 'ring') return stressed('isEmpty');
  return say('inUse', { size, n: queue.slots.length });
}
