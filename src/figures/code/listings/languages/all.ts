import type { CodeLanguage } from '../../../../core/input/look.js';
import type { Syntax, Vocabulary } from '../syntax.js';
import { cpp } from './cpp.js';
import { java } from './java.js';
import { javascript } from './javascript.js';
import { pseudocode } from './pseudocode.js';
import { python } from './python.js';

export const SYNTAXES: Record<CodeLanguage, (vocabulary: Vocabulary) => Syntax> = {
  pseudocode,
  python,
  cpp,
  javascript,
  java,
};

/** What stands before the class of a structure alone, whose items are text. */
export const openingOf = (language: CodeLanguage): string =>
  language === 'cpp' ? '#include <string>\n#include <vector>\n\nusing Item = std::string;' : '';
