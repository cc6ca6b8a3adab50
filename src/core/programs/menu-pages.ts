import type { Translator } from '../../i18n/translator.js';
import { DOUBLE_LINES, type FrameLines, SINGLE_LINES, TextScreen } from '../structures/text-screen.js';
import { DIFFICULTIES } from './arcade.js';
import type { PageName } from './menus.js';
import type { PresetName } from './presets.js';
import { endingOf, type ProgramState } from './program.js';

interface MenuStyle {
  cols: number;
  rows: number;
  /** A character's height over its width. */
  aspect: number;
  text: number;
  accent: number;
  frame?: FrameLines;
  banner: string[];
  /** What the banner is built from. */
  brick: string;
}

export interface MenuPage {
  screen: TextScreen;
  aspect: number;
  blinkingRow?: number;
}

const RED = 0x0c;

const SNAKE = [
  ' ### #  #  ##  #  # #### ',
  '#    ## # #  # # #  #    ',
  ' ##  # ## #### ##   ###  ',
  '   # #  # #  # # #  #    ',
  '###  #  # #  # #  # #### ',
];
// prettier-ignore
const WORM = [
  '#   #  ##  ###  #   #',
  '#   # #  # #  # ## ##',
  '# # # #  # ###  # # #',
  '## ## #  # # #  #   #',
  '#   #  ##  #  # #   #',
];
// prettier-ignore
const SKULL = [
  '  #####  ',
  ' ####### ',
  '##  #  ##',
  '##  #  ##',
  '#### ####',
  '  #####  ',
  '  # # #  ',
];

const BLUE_PAGE = { text: 0x1f, accent: 0x1e, frame: DOUBLE_LINES, banner: SNAKE };
const CONSOLE = { cols: 80, rows: 25, aspect: 2 };

const LOOKS: Record<PresetName, MenuStyle> = {
  classroom: { ...BLUE_PAGE, cols: 33, rows: 19, aspect: 1.2, brick: '█' },
  digits: { ...BLUE_PAGE, cols: 80, rows: 50, aspect: 1, brick: '██' },
  arcade: { ...CONSOLE, text: 0x0f, accent: 0x0a, banner: SNAKE, brick: '■' },
  turbo: { ...CONSOLE, text: 0x07, accent: 0x0f, banner: SNAKE, brick: '**' },
  worm: { ...CONSOLE, text: 0xf0, accent: 0xf2, frame: SINGLE_LINES, banner: WORM, brick: '██' },
};

/** Builds a picture from the look's bricks, ending just above row `bottom`. */
function drawPicture(screen: TextScreen, picture: string[], bottom: number, look: MenuStyle, attr: number): void {
  const gap = ' '.repeat(screen.widthOf(look.brick));
  // Square characters are stacked in twos, to match a brick's width.
  const lines = look.aspect === 1 ? picture.flatMap((line) => [line, line]) : picture;
  lines.forEach((line, row) => {
    const bricks = line.replaceAll(' ', gap).replaceAll('#', look.brick);
    screen.centre(bottom - lines.length + row, bricks, attr);
  });
}

/** One page of a program's menus. `game` is the game that has just ended, or is about to begin. */
export function drawPage(page: PageName, preset: PresetName, game: ProgramState, say: Translator): MenuPage {
  const look = LOOKS[preset];
  const screen = new TextScreen(look.cols, look.rows, look.text, undefined, '■');
  const prompt = Math.floor(look.rows / 2) + 2;
  const isArcade = preset === 'arcade';
  if (look.frame) screen.frame(look.rows - 1, look.frame, look.accent);

  if (page === 'over') {
    if (isArcade && game.status === 'over') drawPicture(screen, SKULL, prompt - 4, look, RED);
    else drawPicture(screen, look.banner, prompt - 4, look, look.accent);
    screen.centre(prompt - 3, say(endingOf(game) ?? 'over'), look.text);
    screen.centre(prompt - 1, say('statusScore', { n: game.score }), look.text);
    screen.centre(prompt + 1, say('askAgain'), look.text);
  } else {
    drawPicture(screen, look.banner, prompt - 3, look, look.accent);
  }
  if (page === 'title') screen.centre(prompt, say('anyKey'), look.text);
  if (page === 'difficulty') {
    DIFFICULTIES.forEach(({ name }, place) => {
      screen.write(35, prompt + place * 2, `${place + 1}  ${say(name)}`, look.text);
    });
  }
  return { screen, aspect: look.aspect, blinkingRow: page === 'title' && isArcade ? prompt : undefined };
}
