import type { LabLanguage } from '../../runtimes/languages.js';
import { dedent } from '../editor/dedent.js';

/** The starting code that the page gives for a language. A script that names none is in the page's. */
export function teachersCode(lab: Element, language: LabLanguage, pagesLanguage: LabLanguage): string | undefined {
  const scripts = [...lab.querySelectorAll('script[type="text/plain"]')];
  const script = scripts.find(
    (each) => (each.getAttribute('data-language')?.replace('++', 'pp') ?? pagesLanguage) === language,
  );
  return script && dedent(script.textContent);
}
