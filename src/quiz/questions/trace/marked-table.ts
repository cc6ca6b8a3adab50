import { html, nothing, type TemplateResult } from 'lit';
import { itemIn } from '../../../core/input/ops.js';
import { at } from '../../../core/structures/checked.js';
import { itemsOf } from '../../../core/structures/queue.js';
import { textOf } from '../../../i18n/phrase.js';
import type { Drill } from '../drill.js';
import { plainText } from '../question.js';
import type { QuestionText } from '../question-text.js';
import { type Column, fieldsOf, linesFrom } from './cells.js';
import { markTrace, type RowMarks } from './marking.js';
import { type CellView, traceTable, trueText } from './table.js';

const SIGNS = { right: '✓', carried: '↳', wrong: '✗' };

export const fieldAt = (drill: Drill, row: number, column: Column): number =>
  fieldsOf(drill).findIndex((field) => field.row === row && field.column === column);

/** Each cell with its sign. One that is not true has what was typed, struck out, and then the truth. */
export function markedCells(drill: Drill, typed: readonly string[], rows: RowMarks[], { t }: QuestionText): CellView {
  return (row, column) => {
    const { outcome = 'right' } = at(rows, row)[column] ?? {};
    const truth = trueText(at(drill.operations, row), column);
    const sign = html`<span class="sign" role="img" aria-label=${t(`${outcome}Cell`)}>${SIGNS[outcome]}</span>`;
    if (outcome === 'right') return html`<span class="cell">${sign} ${truth}</span>`;
    const given = typed[fieldAt(drill, row, column)];
    return html`<span class="cell is-${outcome}">${sign} <s>${given}</s> <b>${truth}</b></span>`;
  };
}

/** What ↳ means, where a cell has it. */
export function carriedNote(rows: RowMarks[], { t }: QuestionText): unknown {
  const isCarried = rows.flatMap((row) => Object.values(row)).some(({ outcome }) => outcome === 'carried');
  return isCarried ? html`<p>${t('carriedMeans')}</p>` : nothing;
}

/** The table of a saved answer. That keeps items in lower case, so each is spelled again as the question had it. */
export function markedTable(drill: Drill, given: readonly string[], wording: QuestionText): TemplateResult {
  const items = [...itemsOf(drill.start), ...drill.operations.flatMap(({ op }) => itemIn(op) ?? [])].map(textOf);
  const spelled = (word: string) => items.find((item) => plainText(item) === word) ?? word;
  const typed = given.map((text) => text.split(' ').map(spelled).join(' ') || '–');
  const rows = markTrace(drill, linesFrom(drill, given));
  return html`${traceTable(drill, wording, markedCells(drill, typed, rows, wording))}${carriedNote(rows, wording)}`;
}
