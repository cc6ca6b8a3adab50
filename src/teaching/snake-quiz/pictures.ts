import { html, nothing, svg, type TemplateResult } from 'lit';
import { slotState, touchedSlots, type QueueView } from '../../elements/queue-visualizer/queue-view.js';
import { ringPicture } from '../../elements/queue-visualizer/ring-picture.js';
import type { Ends } from '../../elements/shared/pointers.js';
import { pointerMark } from '../../elements/shared/strip.js';
import { GAP, windowsAround } from '../../elements/shared/windows.js';
import { textOf } from '../../locales/say.js';
import type { Program } from '../../programs/program.js';
import { cellOfIndex, type Cell } from '../../structures/cell.js';
import type { Deck } from '../../structures/deck.js';
import { cellAnswer, type Answer, type Question } from './question.js';

const CELL = 28;
const MOST_BOXES = 16;

export interface Viewing {
  question: Question;
  /** Whether the step has happened, and the answer may show. */
  isAfter: boolean;
  endsOf(program: Program): Ends;
  label: string;
  /** What the pupil has pointed at or typed so far. */
  chosen?: Answer;
  /** Absent when pointing would answer nothing. */
  choose?(answer: Answer): void;
}

interface Box {
  text: string;
  look: string;
  answer: Answer;
  below: unknown;
}

function strip(shown: number[], { chosen, choose }: Viewing, boxAt: (index: number) => Box): TemplateResult {
  return html`<div class="strip">${shown.map((index) => {
    if (index === GAP) return html`<div class="gap">…</div>`;
    const { text, look, answer, below } = boxAt(index);
    const inside = html`<small>${index}</small> <span class="box ${look} ${choose && answer === chosen ? 'lit' : ''}">${text}</span> <span class="below">${below}</span>`;
    return choose
      ? html`<button class="slot" aria-pressed=${answer === chosen} @click=${() => choose(answer)}>${inside}</button>`
      : html`<div class="slot">${inside}</div>`;
  })}</div>`;
}

function board(program: Program, viewing: Viewing): TemplateResult {
  const { question, isAfter, chosen } = viewing;
  const choose = question.pointsAt === 'cell' ? viewing.choose : undefined;
  const { screen, traits } = program;
  const scale = traits.cellWidth ?? 1;
  const [cols, rows] = [screen.cols / scale, screen.rows];
  // A question about an index shows a bare grid: the snake's head is the answer.
  const isBare = question.steps.length === 0;
  const cells = Array.from({ length: isBare ? 0 : cols * rows }, (_, index) => cellOfIndex(index, cols));
  const square = (cell: Cell | undefined, look: string) =>
    cell ? svg`<rect class=${look} x=${cell.x * CELL} y=${cell.y * CELL} width=${CELL} height=${CELL} />` : nothing;
  const text = (x: number, y: number, look: string, words: unknown) => svg`<text class=${look} x=${(x + 0.5) * CELL} y=${(y + 0.5) * CELL}>${words}</text>`;
  const every = (count: number) => Array.from({ length: count }, (_, place) => place);
  const [x, y] = choose && typeof chosen === 'string' ? chosen.split(',').map(Number) : [];
  const point = ({ currentTarget, clientX, clientY }: MouseEvent) => {
    const box = (currentTarget as Element).querySelector('.field')!.getBoundingClientRect();
    const cell = { x: Math.floor(((clientX - box.left) / box.width) * cols), y: Math.floor(((clientY - box.top) / box.height) * rows) };
    if (cell.x >= 0 && cell.x < cols && cell.y >= 0 && cell.y < rows) choose?.(cellAnswer(cell)!);
  };

  return html`<svg class="board ${choose ? 'pointable' : ''}" viewBox="${-CELL} ${-CELL} ${(cols + 1) * CELL + 3} ${(rows + 1) * CELL + 3}"
    role="img" aria-label=${viewing.label} @click=${point}>
    <rect class="field" width=${cols * CELL} height=${rows * CELL} />
    ${cells.map((cell) => {
      const char = screen.charAt(cell.x * scale, cell.y);
      const look = program.food.some((food) => cellAnswer(food) === cellAnswer(cell)) ? 'food' : cellAnswer(cell) === cellAnswer(program.head) ? 'head' : 'live';
      return char === ' ' ? nothing : svg`${square(cell, look)}${text(cell.x, cell.y, '', char)}`;
    })}
    <path class="lines" d="${every(cols + 1).map((col) => `M${col * CELL} 0V${rows * CELL}`).join('')}${every(rows + 1).map((row) => `M0 ${row * CELL}H${cols * CELL}`).join('')}" />
    ${every(cols).map((col) => text(col, -1, 'index', col))}${every(rows).map((row) => text(-1, row, 'index', row))}
    ${isBare && isAfter ? every(Math.min(cols * rows, 200)).map((index) => text(index % cols, Math.floor(index / cols), 'index', index)) : nothing}
    ${square(isAfter ? question.shown : question.asked, 'marked')}${square(x === undefined ? undefined : { x, y: y! }, 'chosen')}
  </svg>`;
}

function queue(program: Program, viewing: Viewing): TemplateResult {
  const { question, isAfter, choose } = viewing;
  const steps = isAfter ? question.steps : [];
  const ends = viewing.endsOf(program);
  const { body } = program;
  const view: QueueView = { queue: body, steps, ends, isSnake: true, wraps: true, ...touchedSlots(body, steps, false) };
  const isPlain = question.picture === 'pointers' && !isAfter;
  const point = ({ target }: Event) => {
    const slot = (target as Element).closest('[data-index]')?.getAttribute('data-index');
    if (slot) choose?.(Number(slot));
  };
  return html`<div class="pair">
      <svg class="ring ${isPlain ? 'plain' : ''} ${choose ? 'pointable' : ''}" viewBox="-108 -106 216 212" aria-hidden="true" @click=${point}>
        ${ringPicture({ ...view, lit: choose && typeof viewing.chosen === 'number' ? viewing.chosen : undefined })}
      </svg>
      ${question.picture === 'queue' ? board(program, viewing) : nothing}
    </div>
    ${strip(windowsAround(body.slots.length, [ends.rearSlot, ends.frontSlot], MOST_BOXES), viewing, (slot) => ({
      text: isPlain ? '' : (cellAnswer(body.slots[slot]) ?? ''),
      look: isPlain ? '' : slotState(view, slot).look,
      answer: slot,
      below: [slot === ends.frontSlot ? pointerMark(ends.pk, 'pk') : '', slot === ends.rearSlot ? pointerMark(ends.kk, 'kk') : ''],
    }))}`;
}

function deck(program: Program, viewing: Viewing): TemplateResult {
  const { cards, live } = program.placer as Deck;
  const { draw, before } = viewing.question;
  const last = (before.placer as Deck).live - 1;
  return strip(windowsAround(cards.length, [draw, last], MOST_BOXES), viewing, (place) => ({
    text: textOf(cards[place]),
    look: `${cards[place]! < 0 ? 'live' : place >= live ? 'food' : ''} ${viewing.isAfter && (place === draw || place === last) ? 'written' : ''}`,
    answer: cards[place]!,
    below: viewing.isAfter && (place === draw || place === last) ? '⇄' : '',
  }));
}

/** The real structures, before or after the step that the question is about. */
export function picture(viewing: Viewing): TemplateResult {
  const { question, isAfter } = viewing;
  return { queue, pointers: queue, board, deck }[question.picture](isAfter ? question.after : question.before, viewing);
}
