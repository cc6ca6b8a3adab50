import type { CodeLanguage } from './runtimes/languages.js';

/** Takes off the indent that all lines share, which is the page's and not the program's. */
export function dedent(text: string): string {
  const lines = text
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indent = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return `${lines.map((line) => line.slice(indent)).join('\n')}\n`;
}

/** The starting code that the page gives for a language. A script that names none is in the page's. */
export function teachersCode(lab: Element, language: CodeLanguage, pagesLanguage: CodeLanguage): string | undefined {
  const scripts = [...lab.querySelectorAll('script[type="text/plain"]')];
  const script = scripts.find((each) => (each.getAttribute('data-language') ?? pagesLanguage) === language);
  return script && dedent(script.textContent);
}
