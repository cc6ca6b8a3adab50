import { html, type TemplateResult } from 'lit';
import { itemIn } from '../../../core/input/ops.js';
import { isLinked, isTable } from '../../../core/structures/linked-nodes.js';
import { itemsOf } from '../../../core/structures/queue.js';
import type { Structure } from '../../../core/structures/structure.js';
import type { QuizKey } from '../../../i18n/messages/quiz.js';
import { textOf } from '../../../i18n/phrase.js';
import { itemText } from '../../../ui/views/item-text.js';
import { type Drill, type Operation, wasRefused } from '../drill.js';
import type { QuestionText } from '../question-text.js';
import { opText, pointerWords, ruleFor, statementOf } from '../statement.js';
import { subjectOf } from '../subjects.js';
import { type Column, columnsFor, columnsOf, itemRead, lineOf, type TraceRow, trueLine } from './cells.js';

/** What stands in a cell that the pupil is to fill. */
export type CellView = (row: number, column: Column) => unknown;

export function tracePrompt({ start, operations }: Drill, wording: QuestionText): unknown {
  const ops = operations.map(({ op }) => op);
  const keys = [...statementOf(start), ...ruleFor(start, ops), 'askTrace' as const];
  const ofColumns: QuizKey[] = isTable(start) ? ['tableColumns'] : [];
  const dash = subjectOf(start) === 'queue' ? 'dashForNothing' : 'dashForNoItem';
  const hasDash = isLinked(start)
    ? operations.some((operation) => wasRefused(operation) || operation.queue.size === 0)
    : ops.some((op) => itemIn(op) === null);
  return wording.sentences(start, [...keys, ...ofColumns, ...(hasDash ? ([dash] as const) : [])], pointerWords(start));
}

export function headingOf(column: Column, { start }: Drill, wording: QuestionText): string {
  return column === 'pk' || column === 'kk' ? wording.namesIn(start)[column] : wording.t(`${column}Column`);
}

/** A list's items keep their capitals. */
const cellText = (structure: Structure, line: TraceRow, column: Column) =>
  column === 'items' ? itemsOf(structure).map(itemText).join(' ') : textOf(line[column]);

/** What belongs in a cell. */
export function trueText(operation: Operation, column: Column): string {
  if (column === 'item') return itemText(itemIn(operation.op) ?? itemRead(operation) ?? '–');
  return cellText(operation.queue, trueLine(operation), column) || '–';
}

/** A name such as FreeListPointer breaks between its words, if it must. */
const breakable = (name: string) =>
  name.split(/(?<=\p{Ll}|_)(?=\p{Lu})/u).map((word, place) => (place > 0 ? html`<wbr />${word}` : word));

/** A row for the start, and one for each operation. `shown` is the row that a picture shows. */
export function traceTable(drill: Drill, wording: QuestionText, cellAt: CellView, shown?: number): TemplateResult {
  const { t } = wording;
  const { start } = drill;
  const columns = columnsOf(start);
  const heading = (column: Column) =>
    html`<th scope="col" class=${column === 'pk' || column === 'kk' ? column : ''}>${breakable(headingOf(column, drill, wording))}</th>`;
  const row = (operation: Operation, place: number) => {
    const isAsked = (column: Column) => columnsFor(operation.op, start).includes(column);
    const cell = (column: Column) => (isAsked(column) ? cellAt(place, column) : trueText(operation, column));
    return html`<tr class=${shown === place + 1 ? 'shown' : ''}>
      <th scope="row" class="mono" translate="no"><span class="muted">${place + 1}.</span> ${opText(operation.op, start)}</th>
      ${columns.map((column) => html`<td translate="no">${cell(column)}</td>`)}
    </tr>`;
  };
  return html`<table class="trace of-${subjectOf(start)}">
    <thead><tr><th scope="col">${t('operationColumn')}</th>${columns.map(heading)}</tr></thead>
    <tbody>
      <tr class=${shown === 0 ? 'shown' : ''}>
        <th scope="row">${t('startRow')}</th>${columns.map((column) => html`<td>${cellText(start, lineOf(start), column)}</td>`)}
      </tr>
      ${drill.operations.map(row)}
    </tbody>
  </table>`;
}
