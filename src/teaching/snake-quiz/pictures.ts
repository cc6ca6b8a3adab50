import { html, nothing, type TemplateResult } from 'lit';
import type { Frame } from '../../frames/frame.js';
import { queueFrame } from '../../frames/make-frame.js';
import type { Names } from '../../i18n/phrase.js';
import type { Say } from '../../i18n/say.js';
import type { QuizKey } from '../../i18n/voices.js';
import type { ProgramState } from '../../programs/program.js';
import type { Cell } from '../../structures/cell.js';
import { at } from '../../structures/checked.js';
import { TAKEN, type DeckState } from '../../structures/deck.js';
import { Log } from '../../structures/log.js';
import { RingQueue } from '../../structures/ring-queue.js';
import { board, type BoardView } from '../../views/board.js';
import { lookOf, markBelow, queueView } from '../../views/queue-slots.js';
import { ring } from '../../views/ring.js';
import { boxText, slots, type Slot } from '../../views/slots.js';
import { classes, indexUnder } from '../../views/widgets.js';
import { windowsAround } from '../../views/windows.js';
import { cellAnswer, type Answer, type Question } from './question.js';

const MOST_BOXES = 16;

export interface Viewing {
  question: Question;
  /** Whether the step has happened, and the answer may show. */
  isAfter: boolean;
  names: Names;
  t: Say<QuizKey>;
  /** What the pupil has pointed at or typed so far. */
  chosen?: Answer;
  /** Absent when pointing would answer nothing. */
  choose?(answer: Answer): void;
}

/** A listener that answers with whatever the box or sector under the pointer stands for. */
const pointer =
  ({ choose }: Viewing, answerAt: (index: number) => Answer) =>
  (event: Event) => {
    const index = indexUnder(event);
    if (index !== undefined) choose?.(answerAt(index));
  };

function row(shown: number[], viewing: Viewing, slotAt: (index: number) => Slot, answerAt: (index: number) => Answer) {
  const { choose, chosen } = viewing;
  const choosable = (index: number): Slot => {
    const slot = slotAt(index);
    const isChosen = choose !== undefined && answerAt(index) === chosen;
    return { ...slot, isChosen, look: classes(slot.look, isChosen && 'lit') };
  };
  const boxes = slots(shown, choosable, choose ? 'button' : 'text');
  return html`<div class="strip" @click=${pointer(viewing, answerAt)}>${boxes}</div>`;
}

function cellIn(answer?: Answer): Cell | undefined {
  const [x, y] = String(answer).split(',').map(Number);
  return x === undefined || y === undefined ? undefined : { x, y };
}

function boardPicture(program: ProgramState, { question, isAfter, chosen, choose }: Viewing): TemplateResult {
  const { head } = question.before;
  const { asked, shown = head, steps, pointsAt } = question;
  const view: BoardView = {
    program,
    shows: 'game',
    centre: { x: (head.x + shown.x) / 2, y: (head.y + shown.y) / 2 },
    marked: isAfter ? question.shown : asked,
    chosen: cellIn(chosen),
    choose: choose && pointsAt === 'cell' ? (cell) => choose(cellAnswer(cell)) : undefined,
  };
  if (steps.length > 0) return board(view);
  if (isAfter) return board({ ...view, shows: 'indices' });
  // A question about an index shows a bare grid, and not even where on it the answer lies.
  return board({ ...view, shows: 'nothing', centre: asked ?? { x: 0, y: 0 } });
}

function frameOf({ body }: ProgramState, { question, isAfter }: Viewing): Frame {
  const frame = { ...queueFrame(body, isAfter ? question.steps : []), holdsSnake: true };
  if (isAfter || question.picture !== 'pointers') return frame;
  // The items would give the answer away, so the pointers stand on a blank array.
  return { ...frame, queue: new RingQueue(body.slots.length, 'refuse', new Log()) };
}

function queuePicture(program: ProgramState, viewing: Viewing): TemplateResult {
  const { question, names, t, chosen, choose } = viewing;
  const frame = frameOf(program, viewing);
  const view = queueView(frame, names);
  const lit = choose && typeof chosen === 'number' ? chosen : undefined;
  const slotAt = (slot: number): Slot => {
    const value = frame.queue.slots[slot];
    const spoken = t('spokenSlot', { slot, item: boxText(value) });
    return { value, look: lookOf(view, slot), spoken, below: markBelow(view, slot) };
  };
  const shown = windowsAround(frame.queue.slots.length, [frame.pointers.kk, frame.pointers.pk], MOST_BOXES);
  return html`<div class="pair">
      <div class=${choose ? 'pointable' : ''} @click=${pointer(viewing, (slot) => slot)}>${ring({ ...view, lit })}</div>
      ${question.picture === 'queue' ? boardPicture(program, viewing) : nothing}
    </div>
    ${row(shown, viewing, slotAt, (slot) => slot)}`;
}

function deckPicture({ cards, live }: DeckState, viewing: Viewing): TemplateResult {
  const { question, isAfter, t } = viewing;
  // After the swap, the dealt card is the first that is not live.
  const last = isAfter ? live : live - 1;
  const slotAt = (place: number): Slot => {
    const card = at(cards, place);
    const hasSwapped = isAfter && (place === question.draw || place === last);
    return {
      value: card,
      look: classes(card === TAKEN ? 'live' : place >= live && 'food', hasSwapped && 'written'),
      spoken: t('spokenPlace', { place, card }),
      below: hasSwapped ? '⇄' : '',
    };
  };
  const shown = windowsAround(cards.length, [question.draw, last], MOST_BOXES);
  return row(shown, viewing, slotAt, (place) => at(cards, place));
}

/** The real structures, before or after the step that the question is about. */
export function picture(viewing: Viewing): TemplateResult {
  const { question, isAfter } = viewing;
  const program = isAfter ? question.after : question.before;
  if (question.picture === 'deck' && program.placer.kind === 'deal') return deckPicture(program.placer, viewing);
  return question.picture === 'board' ? boardPicture(program, viewing) : queuePicture(program, viewing);
}
