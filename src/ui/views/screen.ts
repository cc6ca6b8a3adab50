import { captioned } from '../../core/engine/captioned.js';
import { drawPage } from '../../core/programs/menu-pages.js';
import type { ScreenState } from '../../core/structures/text-screen.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameState } from '../frames/frame.js';

export interface ScreenView {
  screen: ScreenState;
  /** A character's height over its width. Absent for a screen that fills whatever box it is given. */
  aspect?: number;
  blinkingRow?: number;
}

/** What a game's console shows: a page of its menus, or the game with its status line. */
export function screenOf({ program, settings, menu, tickMs }: GameState, say: Translator): ScreenView {
  if (menu) return drawPage(menu, settings.preset, program, say);
  return { screen: captioned(program, say, tickMs), aspect: program.traits.aspect };
}

/** The words on a screen, without the lines and bricks that a screen reader would spell out. */
export const wordsOn = (screen: ScreenState): string => screen.toText().replace(/(?:[\s─-■]|\*{2,})+/g, ' ');
