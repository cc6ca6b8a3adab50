import type { LabLanguage } from '../../runtimes/languages.js';
import { type CodeBlock, codeBlocksIn } from '../editor/code-blocks.js';

const languageOf = ({ language }: CodeBlock): LabLanguage | undefined => (language === 'c' ? 'cpp' : language);

/** The starting code that the page gives for a language. A block that names none is in the page's. */
export const teachersCode = (lab: Element, language: LabLanguage, pagesLanguage: LabLanguage): string | undefined =>
  codeBlocksIn(lab).find((block) => (languageOf(block) ?? pagesLanguage) === language)?.code;

/** The language of the lab's first fenced block. */
export function fencedLanguage(lab: Element): LabLanguage | undefined {
  const first = codeBlocksIn(lab).find(({ isFenced }) => isFenced);
  return first && languageOf(first);
}
