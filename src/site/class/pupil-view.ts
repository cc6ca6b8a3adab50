import { html, nothing, type TemplateResult } from 'lit';
import { programIn } from '../../coding/console-program/files/draft.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { quizMessages } from '../../i18n/messages/quiz.js';
import type { Drill } from '../../quiz/questions/drill.js';
import { QuestionText } from '../../quiz/questions/question-text.js';
import { isTrace } from '../../quiz/questions/quiz-config.js';
import { markedTable } from '../../quiz/questions/trace/marked-table.js';
import { tracePrompt } from '../../quiz/questions/trace/table.js';
import { readFiles } from '../../runtimes/source/files.js';
import { PROGRAM } from '../../work/drafts.js';
import type { SavedAnswer } from '../../work/entries.js';
import { classPageText as t, labelOf } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { type AnswerCell, type LessonResults, type PupilRow, type Result, slipsOf } from './markbook.js';
import type { ClassMember } from './register.js';
import { taskBehind } from './remarking/remark.js';
import { kindOf, lookOf, markText, nameView, slipText } from './tables.js';

const LANGUAGE_NAMES = new Map([
  ['javascript', 'JavaScript'],
  ['python', 'Python'],
  ['cpp', 'C++'],
]);

/** The quiz's own words, with the pointers' names that she saw. */
const wordingOf = ({ pointers }: SavedAnswer) =>
  new QuestionText(
    quizMessages(PAGE_LANGUAGE),
    gameMessages(PAGE_LANGUAGE),
    pointers && { pk: pointers[0], kk: pointers[1], stored: pointers[2] },
  );

function traceView(drill: Drill, { given }: SavedAnswer, wording: QuestionText): TemplateResult {
  return html`${tracePrompt(drill, wording)}
    <div class="scrolls" tabindex="0">${markedTable(drill, given, wording)}</div>`;
}

function cellsView({ ask }: SavedAnswer, cells: string[]): TemplateResult {
  const texts = ask === 'full' || ask === 'link' ? cells.map((cell) => labelOf('choice', cell)) : cells;
  return html`<code>${texts.map((text) => text || '–').join(' ')}</code>`;
}

function answerView(cell: AnswerCell): TemplateResult {
  const { answer } = cell;
  const mark = html`<b class="mark ${lookOf(cell)}">${markText(cell)}</b>`;
  if (!answer) return html`<li>${mark} ${t('onlyMark')}</li>`;
  const named = slipsOf(cell).filter(({ misconception }) => misconception);
  const slips = named.map((slip) => html`<i>${t('slip', { misconception: slipText(slip) })}</i> `);
  const [task, wording] = [taskBehind(answer), wordingOf(answer)];
  if (task && isTrace(task)) return html`<li>${traceView(task, answer, wording)}${mark} ${slips}</li>`;
  return html`<li>
    ${task ? wording.prompt(task) : t('ownGame', { kind: kindOf(answer) })}<br />
    ${mark} ${t.phrase('said', { answer: cellsView(answer, answer.given) })}
    ${answer.wanted ? t.phrase('answerIs', { answer: cellsView(answer, answer.wanted) }) : nothing}
    ${slips}
  </li>`;
}

const listing = (caption: string, code: string) => html`<figure>
  <figcaption>${caption}</figcaption>
  <pre tabindex="0" translate="no"><code>${code}</code></pre>
</figure>`;

/** A console program's draft holds all its files. */
function filesView(draft: string): unknown {
  const { files = {}, choices } = programIn(draft) ?? {};
  return Object.entries(readFiles(files, choices?.codePage).texts).map(([path, text]) => listing(path, text));
}

const codeView = ({ code }: Result) =>
  code.map(({ language, hasPassed, code }) =>
    language === PROGRAM
      ? filesView(code)
      : listing(t(hasPassed ? 'codePassed' : 'codeLeft', { language: LANGUAGE_NAMES.get(language) ?? language }), code),
  );

function resultView(result: Result, { isQuestion }: LessonResults): unknown {
  const { item, cells } = result;
  if (item.kind === 'lab' || result.code.length > 0) return codeView(result);
  if (cells.length === 0) return nothing;
  const heading = t(item.kind === 'practice' ? 'practiceNamed' : 'quizNamed', { name: item.name });
  return html`${isQuestion ? nothing : html`<h4>${heading}</h4>`}<ol>${cells.map(answerView)}</ol>`;
}

/** Each question that one pupil was asked, with what she said; and her code. */
export function pupilView(pupil: ClassMember, lessons: LessonResults[]): unknown {
  return lessons.map((lesson) => {
    const line = lesson.lines.get(pupil);
    return line ? html`<h3>${lesson.title}</h3>${line.results.map((result) => resultView(result, lesson))}` : nothing;
  });
}

/** Everyone's code in one lesson. What is open gets printed. */
export function lessonCode({ lines }: LessonResults, isOpen: boolean): unknown {
  const codeOf = ({ pupil, results }: PupilRow) => {
    const labs = results.filter(({ code }) => code.length > 0);
    if (labs.length === 0) return nothing;
    return html`<details class="code" ?open=${isOpen}>
      <summary>${t.phrase('codeBy', { name: nameView(pupil) })}</summary>${labs.map(codeView)}
    </details>`;
  };
  return [...lines.values()].map(codeOf);
}
