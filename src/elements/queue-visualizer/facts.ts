import { html, type TemplateResult } from 'lit';
import { textOf, type Key, type Say } from '../../locales/say.js';
import { POINTER_WORDS, withColouredNames } from '../shared/narration.js';
import type { QueueView } from './queue-view.js';

const { pk: PK, kk: KK } = POINTER_WORDS;

/** The structure's own arithmetic, first in names and then with today's numbers. */
function formulas({ queue, ends: { frontSlot, rearSlot } }: QueueView, say: Say): string[] {
  const n = queue.slots.length;
  const { size } = queue;
  if (queue.kind === 'counted-ring') {
    return [
      `${PK} = (${KK} + n − ${say('length')} + 1) % n`,
      `= (${rearSlot} + ${n} − ${size} + 1) % ${n} = ${frontSlot}`,
    ];
  }
  const hasWrapped = size !== rearSlot - frontSlot;
  return [
    `${KK} ${rearSlot < frontSlot ? '<' : '≥'} ${PK}: ${say('size')} = ${KK}${hasWrapped ? ' + n' : ''} − ${PK}`,
    `= ${rearSlot}${hasWrapped ? ` + ${n}` : ''} − ${frontSlot} = ${textOf(size)}`,
  ];
}

/** The latest move of a pointer, worked out. A wrap is the one to show, if there was one. */
function latestMove({ queue, steps, wraps }: QueueView): string {
  const moves = steps.filter(({ label }) => label === 'queue.front' || label === 'queue.rear');
  const move = moves.find(({ to }) => to === 0) ?? moves.at(-1);
  if (!move) return '';
  const sum = wraps ? `(${move.from} + 1) % ${queue.slots.length}` : `${move.from} + 1`;
  return `${move.label === 'queue.front' ? PK : KK} = ${sum} = ${move.to}`;
}

/** What the pointers are and mean. Pupils mix the ends up, so a snake's are named both ways. */
export function facts(view: QueueView, say: Say): TemplateResult {
  const { queue, ends, isSnake } = view;
  const rich = (text: string) => withColouredNames(text, ends);
  const pointer = (colour: 'pk' | 'kk', slot: number, meaning: Key, onSnake: Key) => html`<p class="pointer">
    <code class=${colour}>${ends[colour]}${queue.kind === 'deque' ? '' : ` = ${textOf(slot)}`}</code>
    <span class="muted">${say(meaning)}${isSnake ? say(onSnake) : ''}</span>
  </p>`;

  const pointers = html`${pointer('pk', ends.frontSlot, queue.overflow ? 'frontMeans' : 'endMeans', 'isTail')}
  ${queue.kind === 'ring' ? pointer('kk', ends.rearSlot, 'freeMeans', 'pastHead') : pointer('kk', ends.rearSlot, 'lastMeans', 'isHead')}`;
  if (!queue.overflow) {
    return html`<div class="pointers">${pointers}</div>
      <p class="sums">${say(queue.kind === 'deque' ? 'dequeMeans' : 'shiftMeans')}</p>`;
  }

  const [inNames, inNumbers] = formulas(view, say);
  const move = latestMove(view);
  return html`<div class="pointers">${pointers}</div>
    <div class="sums">
      <p class="mono">${rich(inNames!)}</p>
      <p class="mono numbers">${inNumbers}</p>
      <p class="mono"><span class=${move.endsWith('= 0') ? 'wrap' : ''}>${rich(move)}</span></p>
      <p class="muted">${move && view.wraps ? say('remainder') : ''}</p>
    </div>`;
}

/** How full the queue is, for the heading. */
export function fullness({ queue, ends }: QueueView, say: Say): unknown {
  const { size, kind } = queue;
  if (!queue.overflow) return say('items', { n: size });
  const key = queue.isFull
    ? kind === 'ring'
      ? 'isFull'
      : 'isFullCounted'
    : size === 0 && kind === 'ring'
      ? 'isEmpty'
      : undefined;
  return key
    ? html`<b class="wrap">${withColouredNames(say(key, POINTER_WORDS), ends)}</b>`
    : say('inUse', { size, n: queue.slots.length });
}
