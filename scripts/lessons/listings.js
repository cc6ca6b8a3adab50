// Code in a lesson's text, with one colour for each pointer, as in the figures.
import { cppLanguage } from '@codemirror/lang-cpp';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { pythonLanguage } from '@codemirror/lang-python';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { escapeHtml } from './escape.js';

const LANGUAGES = new Map([
  ['cpp', cppLanguage],
  ['c++', cppLanguage],
  ['python', pythonLanguage],
  ['javascript', javascriptLanguage],
  ['js', javascriptLanguage],
]);

/** `names` are the textbook's, for what the lesson calls pk and kk. */
export const withPointers = (code, names) =>
  escapeHtml(code).replace(/\b(pk|kk)\b/g, (pointer) => `<span class="${pointer}">${names[pointer]}</span>`);

export function highlighted(code, language, names) {
  const parser = LANGUAGES.get(language.toLowerCase())?.parser;
  if (!parser) return withPointers(code, names);

  const pieces = [];
  const put = (text, look) => {
    const html = withPointers(text, names);
    pieces.push(look ? `<span class="${look}">${html}</span>` : html);
  };
  highlightCode(code, parser.parse(code), classHighlighter, put, () => pieces.push('\n'));
  return pieces.join('');
}
