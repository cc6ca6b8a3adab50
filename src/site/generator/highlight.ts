// Code in a lesson's text, with one colour for each pointer, as in the figures.
import { cppLanguage } from '@codemirror/lang-cpp';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import type { Names, Pointer } from '../../i18n/phrase.js';
import { escapeHtml } from './escape.js';

const LANGUAGES = new Map([
  ['cpp', cppLanguage],
  ['c++', cppLanguage],
  ['python', pythonLanguage],
  ['javascript', javascriptLanguage],
  ['js', javascriptLanguage],
]);

/** `names` are the textbook's, for what the lesson calls pk and kk. */
export const withPointers = (code: string, names: Names): string =>
  escapeHtml(code).replace(/\b(pk|kk)\b/g, (pointer) => `<span class="${pointer}">${names[pointer as Pointer]}</span>`);

export function highlighted(code: string, language: string, names: Names): string {
  const parser = LANGUAGES.get(language.toLowerCase())?.parser;
  if (!parser) return withPointers(code, names);

  const pieces: string[] = [];
  const put = (text: string, look: string) => {
    const html = withPointers(text, names);
    pieces.push(look ? `<span class="${look}">${html}</span>` : html);
  };
  highlightCode(code, parser.parse(code), classHighlighter, put, () => pieces.push('\n'));
  return pieces.join('');
}
