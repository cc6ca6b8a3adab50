import type { Translator } from '../../i18n/translator.js';
import type { ProgramState } from '../programs/program.js';
import { copyOf } from '../structures/copy.js';
import type { ScreenState, TextScreen } from '../structures/text-screen.js';

/** A page may read thousands of cells, one by one, from the same screen. */
const latest = new WeakMap<ProgramState, { key: string; screen: ScreenState }>();

/** A program's screen with its status line. The line is written on a copy, so looking at a game never changes it. */
export function captioned(program: ProgramState, say: Translator, tickMs = program.traits.tickMs): ScreenState {
  if (!program.caption) return program.screen;

  const key = `${program.log.tick} ${say.language} ${tickMs}`;
  const known = latest.get(program);
  if (known?.key === key) return known.screen;

  // Only the original is not ours to write on.
  const screen = copyOf(program.screen) as TextScreen;
  program.caption(screen, say, tickMs);
  latest.set(program, { key, screen });
  return screen;
}
