import type { Names } from '../../i18n/phrase.js';
import type { CodeLanguage } from '../../input/look.js';
import { needForRealCode, type Settings } from '../../input/options.js';
import type { ProgramState } from '../../programs/program.js';
import type { Step } from '../../structures/steps.js';
import { identifiersOf } from './identifiers.js';
import { cpp } from './listings/cpp.js';
import { javascript } from './listings/javascript.js';
import { pseudocode } from './listings/pseudocode.js';
import { python } from './listings/python.js';

/*
 * One text per language holds every set-up.
 * - A line `@@ a|b !c` keeps what follows only where a or b holds and c does not; a bare `@@` keeps everything.
 * - A line that ends in ` @label` or ` @label:topic` is where such steps happen; `bug` marks the faulty line.
 * - `$pk`, `$kk`, `$cols`, `$rows` and `$capacity` are filled in.
 */
const SOURCES: Record<CodeLanguage, string> = { pseudocode, python, cpp, javascript };

export interface Line {
  text: string;
  tags: string[];
}

/** What the `@@` conditions can ask about a game. */
function factsOf(settings: Settings, { body, placer }: ProgramState): unknown[] {
  const parts = hasAllLanguages(settings) ? [settings.bug, `by-${settings.collision}`, `paint-${settings.paint}`] : [];
  return [settings.preset, body.kind, body.overflow, body.overflow && 'rings', placer.kind, ...parts];
}

/** `a|b` holds if either is a fact, and `!a|b` if neither is. */
function holds(term: string, facts: unknown[]): boolean {
  const choices = term.replace('!', '').split('|');
  const isMet = choices.some((choice) => facts.includes(choice));
  return term.startsWith('!') ? !isMet : isMet;
}

/** The code of one game. */
export function listingOf(language: CodeLanguage, settings: Settings, program: ProgramState, names: Names): Line[] {
  const source = SOURCES[hasAllLanguages(settings) ? language : 'pseudocode'];
  const facts = factsOf(settings, program);
  const values: Record<string, unknown> = {
    ...identifiersOf(names),
    cols: program.screen.cols,
    rows: program.screen.rows,
    capacity: settings.capacity ?? 16,
  };

  const lines: Line[] = [];
  let isKept = true;
  for (const line of source.split('\n').slice(1)) {
    if (line.startsWith('@@')) {
      const terms = line.split(' ').slice(1);
      isKept = terms.every((term) => holds(term, facts));
    } else if (isKept) {
      const [code = '', tags = ''] = line.split(/ @(?=[a-z])/);
      const text = code.replace(/\$(\w+)/g, (_, name: string) => String(values[name]));
      lines.push({ text, tags: tags.split(' ') });
    }
  }
  return lines;
}

export const hasAllLanguages = (settings: Settings): boolean => !needForRealCode(settings);

/** The line on which a step happens; −1 if there is none. */
export function lineOf(lines: Line[], { label, topic }: Step): number {
  const exact = lines.findIndex(({ tags }) => tags.includes(`${label}:${topic}`));
  return exact >= 0 ? exact : lines.findIndex(({ tags }) => tags.includes(label));
}
