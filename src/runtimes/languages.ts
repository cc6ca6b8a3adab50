import { cppLauncher } from './cpp/harness/launcher.js';
import { javascriptLauncher } from './javascript/launcher.js';
import { pythonLauncher } from './python/launcher.js';
import type { Launcher } from './runtime.js';

export const LAB_LANGUAGES = ['javascript', 'python', 'cpp'] as const;
export type LabLanguage = (typeof LAB_LANGUAGES)[number];

interface LanguageInfo {
  name: string;
  /** Its own words for the values that have no digits and no quotes. */
  words: { nothing: string; yes: string; no: string };
  /** `assets` is the address of the folder that holds what the language has to fetch. */
  launcher(assets?: string): Launcher;
}

export const LANGUAGE_INFO: Record<LabLanguage, LanguageInfo> = {
  javascript: {
    name: 'JavaScript',
    words: { nothing: 'undefined', yes: 'true', no: 'false' },
    launcher: () => javascriptLauncher,
  },
  python: { name: 'Python', words: { nothing: 'None', yes: 'True', no: 'False' }, launcher: pythonLauncher },
  cpp: { name: 'C++', words: { nothing: '""', yes: 'true', no: 'false' }, launcher: cppLauncher },
};
