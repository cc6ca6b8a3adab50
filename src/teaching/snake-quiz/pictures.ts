import { html, nothing, type TemplateResult } from 'lit';
import { slotState, touchedSlots, type QueueView } from '../../elements/queue-visualizer/queue-view.js';
import { ringPicture } from '../../elements/queue-visualizer/ring-picture.js';
import type { Ends } from '../../elements/shared/pointers.js';
import { pointerMark } from '../../elements/shared/strip.js';
import { GAP, windowsAround } from '../../elements/shared/windows.js';
import { textOf, type Say } from '../../locales/say.js';
import type { Program } from '../../programs/program.js';
import type { Deck } from '../../structures/deck.js';
import { board } from './board-picture.js';
import { cellAnswer, type Answer, type Question } from './question.js';
import type { QuizKey } from './strings.js';

const MOST_BOXES = 16;

export interface Viewing {
  question: Question;
  /** Whether the step has happened, and the answer may show. */
  isAfter: boolean;
  endsOf(program: Program): Ends;
  t: Say<QuizKey>;
  /** What the pupil has pointed at or typed so far. */
  chosen?: Answer;
  /** Absent when pointing would answer nothing. */
  choose?(answer: Answer): void;
}

interface Box {
  text: string;
  /** What a screen reader says before the index, and before the text. */
  spoken: [string, string?];
  look: string;
  answer: Answer;
  below: unknown;
}

function strip(shown: number[], { chosen, choose }: Viewing, boxAt: (index: number) => Box): TemplateResult {
  return html`<div class="strip">${shown.map((index) => {
    if (index === GAP) return html`<div class="gap" aria-hidden="true">…</div>`;
    const { text, spoken, look, answer, below } = boxAt(index);
    const inside = html`<span class="unseen">${spoken[0]}</span> <small>${index}</small>
      <span class="unseen">${spoken[1]}</span>
      <span class="box ${look} ${text.length > 4 ? 'long' : ''} ${choose && answer === chosen ? 'lit' : ''}">${text}</span>
      <span class="below">${below}</span>`;
    // At a keyboard one types the answer, so these stay out of the way of Tab.
    return choose
      ? html`<button class="slot" tabindex="-1" aria-pressed=${answer === chosen}
          @click=${() => choose(answer)}>${inside}</button>`
      : html`<div class="slot">${inside}</div>`;
  })}</div>`;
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
      spoken: [viewing.t('spokenSlot')],
      look: isPlain ? '' : slotState(view, slot).look,
      answer: slot,
      below: [
        slot === ends.frontSlot ? pointerMark(ends.pk, 'pk') : '',
        slot === ends.rearSlot ? pointerMark(ends.kk, 'kk') : '',
      ],
    }))}`;
}

function deck(program: Program, viewing: Viewing): TemplateResult {
  const { cards, live } = program.placer as Deck;
  const { draw, before } = viewing.question;
  const last = (before.placer as Deck).live - 1;
  return strip(windowsAround(cards.length, [draw, last], MOST_BOXES), viewing, (place) => ({
    text: textOf(cards[place]),
    spoken: [viewing.t('spokenPlace'), viewing.t('spokenCard')],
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
