import { html, nothing, type TemplateResult } from 'lit';
import { DEFAULT_SHOW } from '../../core/input/look.js';
import type { ProgramState } from '../../core/programs/program.js';
import type { Cell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { type DeckState, TAKEN } from '../../core/structures/deck.js';
import { isLinked, isTable } from '../../core/structures/linked-nodes.js';
import { isLinear, numberOf, type QueueState } from '../../core/structures/queue.js';
import { listView } from '../../figures/list/list-view.js';
import { listPicture } from '../../figures/list/picture.js';
import { listTable } from '../../figures/list/words.js';
import { queueDiagram, queueTrack, RING, storedBox } from '../../figures/queue/diagram.js';
import { queueView } from '../../figures/queue/slots.js';
import type { QueueMoment } from '../../ui/frames/frame.js';
import { queueFrame } from '../../ui/frames/make-frame.js';
import { type ArrayDiagram, arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import { boxesIn, trackOf } from '../../ui/views/array-diagram/track.js';
import { board, type BoardView } from '../../ui/views/board.js';
import { boxText } from '../../ui/views/item-text.js';
import { classes, indexUnder } from '../../ui/views/widgets.js';
import { windowsAround } from '../../ui/views/windows.js';
import { type AnswerValue, cellAnswer, isProgram, type Subject } from '../questions/question.js';
import type { PictureOptions } from './picture-options.js';
import { searchPicture } from './search-picture.js';

const MAX_BOXES = 16;

/** A listener that answers with whatever the box or sector under the pointer stands for. */
const pointer =
  ({ choose }: PictureOptions, answerAt: (index: number) => AnswerValue) =>
  (event: Event) => {
    const index = indexUnder(event);
    if (index !== undefined) choose?.(answerAt(index));
  };

function row(plain: ArrayDiagram, options: PictureOptions, answerAt: (index: number) => AnswerValue): TemplateResult {
  const { choose, chosen } = options;
  const slotAt = (index: number): Slot => {
    const slot = plain.slotAt(index);
    const isChosen = choose !== undefined && answerAt(index) === chosen;
    return { ...slot, isChosen, look: classes(slot.look, isChosen && 'lit') };
  };
  // At a keyboard one types the answer, so these buttons stay out of the way of Tab.
  const boxes = arrayDiagram({ ...plain, slotAt, role: choose ? 'button' : 'img' });
  return html`<div class=${classes('array', choose && 'pointable')} translate="no"
    @click=${pointer(options, answerAt)}>${boxes}</div>`;
}

function cellIn(answer?: AnswerValue): Cell | undefined {
  const [x, y] = String(answer).split(',').map(Number);
  return x === undefined || y === undefined ? undefined : { x, y };
}

function boardPicture(program: ProgramState, { question, isAfter, chosen, choose }: PictureOptions): TemplateResult {
  const { head } = isProgram(question.before) ? question.before : program;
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

/** A list as an exam prints it: a table if it has one, and otherwise boxes and arrows. */
export function listInQuestion(
  frame: QueueMoment,
  { names, width, say }: Pick<PictureOptions, 'names' | 'width' | 'say'>,
): unknown {
  const look = { names, say, show: DEFAULT_SHOW };
  const picture = listPicture(frame, look, { width, bend: Number(!isTable(frame.queue)), isStill: true });
  return html`<div translate="no" aria-hidden="true">${picture}</div>${listTable(listView(frame, look))}`;
}

function listQuestionPicture(list: QueueState, options: PictureOptions): TemplateResult {
  const { question, isAfter, chosen, choose } = options;
  const index = choose && typeof chosen === 'number' ? chosen - numberOf(list) : undefined;
  const steps = isAfter ? (question.operations?.at(-1)?.steps ?? []) : [];
  const frame = { ...queueFrame(list, steps), pointing: { panel: 'queue', by: 'pointer', index } as const };
  return html`<div class=${classes('array', choose && 'pointable')}
    @click=${pointer(options, (slot) => numberOf(list, slot))}>${listInQuestion(frame, options)}</div>`;
}

function queuePicture(subject: Subject, options: PictureOptions): TemplateResult {
  const { question, isAfter, names, width, t, say, chosen, choose } = options;
  const queue = subject.body;
  const frame = { ...queueFrame(queue, isAfter ? question.steps : []), holdsSnake: isProgram(subject) };
  // The items would give the answer away, so the pointers stand on a blank array.
  const isBlank = !isAfter && question.picture === 'pointers';
  const view = queueView(frame, names, isBlank ? ['pointers'] : undefined);
  const lit = choose && typeof chosen === 'number' ? chosen - numberOf(queue) : undefined;
  const answerAt = (slot: number) => numberOf(queue, slot);

  const ring = html`<div class=${classes('bent', choose && 'pointable')} translate="no" aria-hidden="true"
    @click=${pointer(options, answerAt)}>${arrayDiagram(queueDiagram({ ...view, lit }, queueTrack(view, RING)))}</div>`;
  const array = queueDiagram(view, queueTrack(view, { width }));
  const slotAt = (slot: number): Slot => {
    const box = array.slotAt(slot);
    return { ...box, spoken: t('spokenSlot', { slot: answerAt(slot), item: boxText(box.value) }) };
  };
  return html`<div class="pair">
      ${isLinear(queue) ? nothing : ring}
      ${question.picture === 'queue' && isProgram(subject) ? boardPicture(subject, options) : nothing}
    </div>
    ${row({ ...array, slotAt }, options, answerAt)}
    ${isBlank ? nothing : storedBox(view, say)}`;
}

function deckPicture({ cards, live }: DeckState, options: PictureOptions): TemplateResult {
  const { question, isAfter, width, t } = options;
  // After the swap, the dealt card is the first that is not live.
  const last = isAfter ? live : live - 1;
  const slotAt = (place: number): Slot => {
    const card = at(cards, place);
    const hasSwapped = isAfter && (place === question.draw || place === last);
    return {
      value: card,
      look: classes(card === TAKEN ? 'live' : place >= live && 'food', hasSwapped && 'written'),
      spoken: t('spokenPlace', { place, card }),
      note: hasSwapped ? '⇄' : '',
    };
  };
  const shown = windowsAround(cards.length, [question.draw, last], MAX_BOXES);
  const letters = `${cards.length}`.length + 1;
  const track = trackOf({ shown, letters, width, lines: Math.ceil(shown.length / boxesIn(width, letters)) });
  return row({ track, slotAt }, options, (place) => at(cards, place));
}

/** The real structures, before or after the step that the question is about. */
export function picture(options: PictureOptions): TemplateResult {
  const { question, isAfter } = options;
  const subject = isAfter ? question.after : question.before;
  if (!isProgram(subject) && isLinked(subject.body)) return listQuestionPicture(subject.body, options);
  if (!isProgram(subject)) return queuePicture(subject, options);
  if (question.search) return searchPicture(subject, question.search, options);
  if (question.picture === 'deck' && subject.placer.kind === 'deal') return deckPicture(subject.placer, options);
  return question.picture === 'board' ? boardPicture(subject, options) : queuePicture(subject, options);
}
