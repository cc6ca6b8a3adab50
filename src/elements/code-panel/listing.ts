import { unmetNeed, type Settings } from '../../input/options.js';
import type { Program } from '../../programs/program.js';
import type { Step } from '../../structures/log.js';
import { cpp } from './listings/cpp.js';
import { javascript } from './listings/javascript.js';
import { pseudocode } from './listings/pseudocode.js';
import { python } from './listings/python.js';

/*
 * One text per language holds every set-up. It sits in an object, which the build unpacks only when it is read.
 * - A line `@@ a|b !c` keeps what follows only where a or b holds and c does not; a bare `@@` keeps everything.
 * - A line that ends in ` @label` or ` @label:topic` is where such steps happen; `bug` marks the faulty line.
 * - `$pk`, `$kk`, `$cols`, `$rows` and `$capacity` are filled in.
 */
const SOURCES = { pseudocode, python, cpp, javascript };

export type CodeLanguage = keyof typeof SOURCES;
export const CODE_LANGUAGES = Object.keys(SOURCES) as CodeLanguage[];

export interface Line {
  text: string;
  tags: string[];
}

export const KEYWORDS =
  `and as auto bool break case catch char class const continue def default del delete do double each
  elif else export false False float for from function global if import in int is let long new None
  not of or pass repeat return self short static struct switch this true True try until var void while
  with`.split(/\s+/);
const NAMES_IN_QUEUE = 'at bigger count dequeue enqueue grow i item length n size slots'.split(' ');

/** A teacher's pointer name, changed only as far as it must be to stay legal code. */
export function identifier(name: string): string {
  const legal = name.replace(/[^\p{L}\d_]/gu, '_').replace(/^\d/, '_$&');
  return [...KEYWORDS, ...NAMES_IN_QUEUE].includes(legal) ? `${legal}_` : legal;
}

/** The code of one game. Only a game whose every part can be chosen comes in the real languages. */
export function listingOf(
  language: CodeLanguage,
  settings: Settings,
  program: Program,
  names: { pk: string; kk: string },
): Line[] {
  const { body, placer, screen } = program;
  const parts = hasAllLanguages(settings) ? [settings.bug, `by-${settings.collision}`, `paint-${settings.paint}`] : [];
  const facts = [settings.preset, body.kind, body.overflow, body.overflow && 'rings', placer.kind, ...parts];
  const holds = (term: string) =>
    term
      .replace('!', '')
      .split('|')
      .some((fact) => facts.includes(fact)) !== term.startsWith('!');
  const values: Record<string, unknown> = {
    pk: identifier(names.pk),
    kk: identifier(names.kk),
    cols: screen.cols,
    rows: screen.rows,
    capacity: settings.capacity ?? 16,
  };

  const lines: Line[] = [];
  let isKept = true;
  for (const line of SOURCES[hasAllLanguages(settings) ? language : 'pseudocode'].text.split('\n').slice(1)) {
    if (line.startsWith('@@')) {
      isKept = line.split(' ').slice(1).every(holds);
    } else if (isKept) {
      const [text, tags = ''] = line.split(/ @(?=[a-z])/);
      lines.push({ text: text!.replace(/\$(\w+)/g, (_, name: string) => String(values[name])), tags: tags.split(' ') });
    }
  }
  return lines;
}

export const hasAllLanguages = (settings: Settings): boolean => !unmetNeed('structure', settings.structure, settings);

/** The line on which a step happens; −1 if there is none. */
export function lineOf(lines: Line[], { label, topic }: Step): number {
  const exact = lines.findIndex(({ tags }) => tags.includes(`${label}:${topic}`));
  return exact >= 0 ? exact : lines.findIndex(({ tags }) => tags.includes(label));
}
