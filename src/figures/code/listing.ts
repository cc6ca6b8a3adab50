import type { GameState, Still } from '../../ui/frames/frame.js';
import type { Names } from '../../i18n/phrase.js';
import type { CodeLanguage } from '../../core/input/look.js';
import { needForRealCode } from '../../core/input/options.js';
import { conventionOf, USUAL, wordsFor, type Convention } from '../../core/structures/convention.js';
import type { Step } from '../../core/structures/steps.js';
import { cpp } from './listings/cpp.js';
import { javascript } from './listings/javascript.js';
import { pseudocode } from './listings/pseudocode.js';
import { python } from './listings/python.js';
import type { Sources } from './listings/sources.js';
import type { Translation } from './listings/translation.js';
import { blanksFor } from './blanks.js';
import { identifiersOf } from './identifiers.js';

const SOURCES: Record<CodeLanguage, { game: string }> = { pseudocode, python, cpp, javascript };

export interface Line {
  text: string;
  /** As its listing has it: in English, and with its blanks. */
  code: string;
  tags: string[];
}

/** What the `@@` conditions can ask. */
function factsOf({ queue, game }: Still, convention: Convention): unknown[] {
  const { marks, tells } = convention;
  const ring = queue.kind === 'ring' ? [marks, tells, wordsFor(convention) === USUAL && 'usual'] : [];
  const ofQueue = [queue.kind, queue.overflow, queue.overflow && 'rings', ...ring];
  if (!game) return ofQueue;

  const { preset, bug, collision, paint } = game.settings;
  const parts = hasAllLanguages(game) ? [bug, `by-${collision}`, `paint-${paint}`] : [];
  return [...ofQueue, preset, game.program.placer.kind, ...parts];
}

/** `a|b` holds if either is a fact, and `!a|b` if neither is. */
function holds(term: string, facts: unknown[]): boolean {
  const choices = term.replace('!', '').split('|');
  const isMet = choices.some((choice) => facts.includes(choice));
  return term.startsWith('!') ? !isMet : isMet;
}

/** The code of a frame's game, or with the `sources` for that, of its queue alone. */
export function listingOf(
  wanted: CodeLanguage,
  frame: Still,
  names: Names,
  translation?: Translation,
  sources?: Sources,
): Line[] {
  const { queue, game, bench } = frame;
  const { convention = conventionOf() } = queue;
  const language = hasAllLanguages(game) ? wanted : 'pseudocode';
  const source = sources?.[language] ?? SOURCES[language].game;
  const facts = factsOf(frame, convention);
  const identifiers = identifiersOf(names);
  const values: Record<string, unknown> = {
    ...identifiers,
    ...blanksFor(convention, language, identifiers),
    tells: convention.tells,
    cols: game?.program.screen.cols,
    rows: game?.program.screen.rows,
    capacity: game?.settings.capacity ?? bench?.capacity ?? 16,
  };
  const fill = (line: string) => line.replace(/\$(\w+)/g, (_, name: string) => String(values[name]));

  const lines: Line[] = [];
  let isKept = true;
  for (const line of source.split('\n').slice(1)) {
    if (line.startsWith('@@')) {
      const terms = line.split(' ').slice(1);
      isKept = terms.every((term) => holds(term, facts));
    } else if (isKept) {
      const [code = '', tags = ''] = line.split(/ @(?=[a-z])/);
      lines.push({ text: translation?.line(code, fill) ?? fill(code), code, tags: tags.split(' ') });
    }
  }
  return lines;
}

export const hasAllLanguages = (game?: GameState): boolean => !game || !needForRealCode(game.settings);

/** The line on which a step happens; −1 if there is none. */
export function lineOf(lines: Line[], { label, topic }: Step): number {
  const exact = lines.findIndex(({ tags }) => tags.includes(`${label}:${topic}`));
  return exact >= 0 ? exact : lines.findIndex(({ tags }) => tags.includes(label));
}
