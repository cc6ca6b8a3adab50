import { html, nothing, type TemplateResult } from 'lit';
import { spell } from '../../i18n/phrase.js';
import { gameVoices, quizVoices } from '../../i18n/voices.js';
import type { Answer } from '../../teaching/progress/entries.js';
import { opText, promptOf } from '../../teaching/questions/statement.js';
import { isTrace } from '../../teaching/questions/syllabus.js';
import { namesOf } from '../../views/names.js';
import { COMMA } from '../i18n/formats.js';
import { PAGE_LANGUAGE } from '../i18n/page-language.js';
import { classWords as t, labelOf } from '../i18n/words.js';
import { labsIn, slipsOf, type Cell, type Lesson, type Line, type Result } from './markbook.js';
import type { Pupil } from './register.js';
import { taskBehind } from './remarking.js';
import { lookOf, markText, nameView, slipText } from './tables.js';

const LANGUAGE_NAMES = new Map([
  ['javascript', 'JavaScript'],
  ['python', 'Python'],
  ['cpp', 'C++'],
]);

function questionText(answer: Answer): string {
  const task = taskBehind(answer);
  if (!task) return t('ownGame', { kind: labelOf('kind', answer.ask) });
  if (isTrace(task)) return t('traceOf', { ops: task.operations.map(({ op }) => opText(op)).join(COMMA) });
  const say = gameVoices[PAGE_LANGUAGE];
  return spell(promptOf(task, quizVoices[PAGE_LANGUAGE], say), namesOf({ queue: task.before.body }, say));
}

function cellsView({ ask }: Answer, cells: string[]): TemplateResult {
  const texts = ask === 'full' ? cells.map((cell) => labelOf('fullness', cell)) : cells;
  return html`<code>${texts.map((text) => text || '–').join(' ')}</code>`;
}

function answerView(cell: Cell): TemplateResult {
  const { answer } = cell;
  const mark = html`<b class=${lookOf(cell)}>${markText(cell)}</b>`;
  if (!answer) return html`<li>${mark} ${t('onlyMark')}</li>`;
  const named = slipsOf(cell).filter(({ misconception }) => misconception);
  return html`<li>
    ${questionText(answer)}<br />${mark} ${t.phrase('said', { answer: cellsView(answer, answer.given) })}
    ${answer.wanted ? t.phrase('answerIs', { answer: cellsView(answer, answer.wanted) }) : nothing}
    ${named.map((slip) => html`<i>${t('slip', { misconception: slipText(slip) })}</i> `)}
  </li>`;
}

const codeView = ({ code }: Result) =>
  code.map(
    ({ language, hasPassed, code }) => html`<figure>
      <figcaption>${t(hasPassed ? 'codePassed' : 'codeLeft', { language: LANGUAGE_NAMES.get(language) ?? language })}</figcaption>
      <pre tabindex="0" translate="no"><code>${code}</code></pre>
    </figure>`,
  );

function resultView(result: Result): unknown {
  const { item, cells } = result;
  if (item.kind === 'lab') return codeView(result);
  if (cells.length === 0) return nothing;
  const heading = t(item.kind === 'practice' ? 'practiceNamed' : 'quizNamed', { name: item.name });
  return html`<h4>${heading}</h4><ol>${cells.map(answerView)}</ol>`;
}

/** Each question that one pupil was asked, with what she said; and her code. */
export function pupilView(pupil: Pupil, lessons: Lesson[]): unknown {
  return lessons.map(({ title, lines }) => {
    const line = lines.get(pupil);
    return line ? html`<h3>${title}</h3>${line.results.map(resultView)}` : nothing;
  });
}

/** Everyone's code in one lesson. What is open gets printed. */
export function lessonCode({ lines }: Lesson, isOpen: boolean): unknown {
  const codeOf = ({ pupil, results }: Line) => {
    const labs = labsIn(results).filter(({ code }) => code.length > 0);
    if (labs.length === 0) return nothing;
    return html`<details class="code" ?open=${isOpen}>
      <summary>${t.phrase('codeBy', { name: nameView(pupil) })}</summary>${labs.map(codeView)}
    </details>`;
  };
  return [...lines.values()].map(codeOf);
}
