import { html, type TemplateResult } from 'lit';
import { textOf } from '../../../i18n/phrase.js';
import { itemText } from '../../../ui/views/item-text.js';
import type { Drill, Operation } from '../drill.js';
import type { QuestionText } from '../question-text.js';
import { opText, pointerWords, ruleFor, statementOf } from '../statement.js';
import { type Column, COLUMNS, columnsFor, itemRead } from './cells.js';

/** What stands in a cell that the pupil is to fill. */
export type CellView = (row: number, column: Column) => unknown;

export function tracePrompt({ start, operations }: Drill, wording: QuestionText): unknown {
  const ops = operations.map(({ op }) => op);
  const keys = [...statementOf(start), ...ruleFor(start, ops), 'askTrace' as const];
  return wording.sentences(start, ops.includes(null) ? [...keys, 'dashForNothing'] : keys, pointerWords(start));
}

export function headingOf(column: Column, { start }: Drill, wording: QuestionText): string {
  return column === 'pk' || column === 'kk' ? wording.namesIn(start)[column] : wording.t(`${column}Column`);
}

/** What belongs in a cell. */
export function trueText(operation: Operation, column: Column): string {
  return column === 'item' ? itemText(operation.op ?? itemRead(operation) ?? '–') : textOf(operation.queue[column]);
}

/** A row for the start, and one for each operation. `shown` is the row that a picture shows. */
export function traceTable(drill: Drill, wording: QuestionText, cellAt: CellView, shown?: number): TemplateResult {
  const { t } = wording;
  const { pk, kk, size } = drill.start;
  const heading = (column: Column) => html`<th scope="col" class=${column}>${headingOf(column, drill, wording)}</th>`;
  const row = (operation: Operation, place: number) => {
    const isAsked = (column: Column) => columnsFor(operation.op).includes(column);
    const cell = (column: Column) => (isAsked(column) ? cellAt(place, column) : trueText(operation, column));
    return html`<tr class=${shown === place + 1 ? 'shown' : ''}>
      <th scope="row" class="mono" translate="no"><span class="muted">${place + 1}.</span> ${opText(operation.op)}</th>
      ${COLUMNS.map((column) => html`<td translate="no">${cell(column)}</td>`)}
    </tr>`;
  };
  return html`<table class="trace">
    <thead><tr><th scope="col">${t('operationColumn')}</th>${COLUMNS.map(heading)}</tr></thead>
    <tbody>
      <tr class=${shown === 0 ? 'shown' : ''}>
        <th scope="row">${t('startRow')}</th>${['', pk, kk, size].map((value) => html`<td>${textOf(value)}</td>`)}
      </tr>
      ${drill.operations.map(row)}
    </tbody>
  </table>`;
}
