import { html, nothing, type TemplateResult } from 'lit';
import { at } from '../../../core/structures/checked.js';
import type { QuizKey } from '../../../i18n/messages/quiz.js';
import { isEnter } from '../../../ui/controllers/events.js';
import { button } from '../../../ui/views/widgets.js';
import { keypadFor } from '../../questions/arithmetic.js';
import type { Drill } from '../../questions/drill.js';
import { opText } from '../../questions/statement.js';
import { type SubjectName, subjectOf } from '../../questions/subjects.js';
import { fieldsOf, isNumeric, linesFrom, nullAsNumber, readCell, trueLines } from '../../questions/trace/cells.js';
import { carriedNote, fieldAt, markedCells } from '../../questions/trace/marked-table.js';
import { markTrace, type RowMarks } from '../../questions/trace/marking.js';
import { type CellView, headingOf, tracePrompt, traceTable, trueText } from '../../questions/trace/table.js';
import type { Turn, TurnActions, TurnView } from '../turn.js';
import type { Wording } from '../wording.js';

const NEEDS: Partial<Record<SubjectName, QuizKey>> = { list: 'needItemCells', table: 'needListCells' };

/** The value in each field; or else the first field that holds none. */
function readFields(drill: Drill, typed: readonly string[], { forNothing }: Wording): string[] | number {
  const truths = trueLines(drill);
  const values = fieldsOf(drill).map(({ row, column }, field) => {
    const truth = at(truths, row);
    return readCell(column, nullAsNumber(column, typed[field] ?? '', truth, drill.start), truth, forNothing);
  });
  return values.includes(undefined) ? values.indexOf(undefined) : values.map(String);
}

function check(drill: Drill, typed: readonly string[], wording: Wording, actions: TurnActions): void {
  const given = readFields(drill, typed, wording);
  if (typeof given === 'number') actions.refuse(NEEDS[subjectOf(drill.start)] ?? 'needCells', given);
  else actions.check(typed, given);
}

function inputs(drill: Drill, { typed }: Turn, wording: Wording, actions: TurnActions): CellView {
  const fields = fieldsOf(drill);
  return (row, column) => {
    const field = fieldAt(drill, row, column);
    const onInput = ({ target }: { target: HTMLInputElement }) =>
      actions.change({ typed: fields.map((_, each) => (each === field ? target.value : (typed[each] ?? ''))) });
    // Enter goes on to the next cell, and from the last it checks.
    const onKey = (event: KeyboardEvent & { target: Element }) => {
      if (!isEnter(event)) return;
      event.preventDefault();
      const next = event.target.closest('table')?.querySelectorAll('input')[field + 1];
      if (next) next.focus();
      else if (!event.repeat) check(drill, typed, wording, actions);
    };
    const label = `${row + 1}. ${opText(at(drill.operations, row).op, drill.start)}: ${headingOf(column, drill, wording)}`;
    return html`<input aria-label=${label} .value=${typed[field] ?? ''} autocomplete="off" autocapitalize="off"
      enterkeyhint="next" inputmode=${!isNumeric(column) ? 'text' : keypadFor(drill.start)}
      @input=${onInput} @keydown=${onKey} />`;
  };
}

function verdict(drill: Drill, rows: RowMarks[], wording: Wording): TemplateResult {
  const { t } = wording;
  const marks = rows.flatMap((row) => Object.values(row));
  const right = marks.filter(({ outcome }) => outcome !== 'wrong').length;
  const slips = fieldsOf(drill).flatMap(({ row, column }) => {
    const { outcome, mistake } = at(rows, row)[column] ?? {};
    if (outcome !== 'wrong') return [];
    const where = t('inCell', { row: row + 1, column: headingOf(column, drill, wording) });
    const answer = trueText(at(drill.operations, row), column);
    return html`<li><b>${where}</b> ${wording.sentences(drill.start, [mistake ?? 'answerIs'], { answer })}</li>`;
  });
  return html`<div class="note verdict ${slips.length > 0 ? 'wrong' : 'right'}">
    <b>${slips.length > 0 ? '✗' : '✓'} ${t('cellsRight', { right, total: marks.length })}</b>
    ${slips.length > 0 ? html`<ul>${slips}</ul>` : nothing}
    ${carriedNote(rows, wording)}
  </div>`;
}

/** The table to fill in; and once it is checked, its marks, with a picture that steps through the rows. */
export function traceView(drill: Drill, turn: Turn, wording: Wording, actions: TurnActions): TurnView {
  const { t, say } = wording;
  const { typed, isChecked, shown = 0 } = turn;
  const given = isChecked ? readFields(drill, typed, wording) : 0;
  const rows = typeof given === 'number' ? undefined : markTrace(drill, linesFrom(drill, given));
  const cells = rows ? markedCells(drill, typed, rows, wording) : inputs(drill, turn, wording, actions);

  const stepper = () => [
    button(say('stepBack'), () => actions.change({ shown: shown - 1 }), { isIdle: shown === 0 }),
    button(say('stepOn'), () => actions.change({ shown: shown + 1 }), { isIdle: shown === drill.operations.length }),
  ];
  const checkButton = html`<button class="main" @click=${() => check(drill, typed, wording, actions)}>${t('check')}</button>`;
  const body = html`<p class="prompt" tabindex="-1">${tracePrompt(drill, wording)}</p>
    ${wording.structure(drill.operations[shown - 1] ?? { queue: drill.start, steps: [] })}
    ${rows ? html`<div class="row stepper">${stepper()}</div>` : nothing}
    ${traceTable(drill, wording, cells, rows && shown)}
    ${rows ? nothing : html`<div class="row">${checkButton}</div>`}`;
  return { body, verdict: rows && verdict(drill, rows, wording) };
}
