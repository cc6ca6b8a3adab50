import type { Key, Say } from '../locales/say.js';
import { TextScreen } from '../structures/text-screen.js';
import { DIFFICULTIES } from './arcade.js';
import type { PresetName } from './presets.js';
import type { Program } from './program.js';

export type PageName = 'title' | 'difficulty' | 'over';

export interface Choice {
  label: Key;
  /** Matches the key's name or its place on the keyboard. */
  keys: RegExp;
  /** The page that it leads to; a new game if absent. */
  page?: PageName;
  tickMs?: number;
}

interface Look {
  cols: number;
  rows: number;
  /** A character's height over its width. */
  aspect: number;
  text: number;
  accent: number;
  frame?: string;
  banner: string;
  /** What the banner is built from. */
  brick: string;
  /** A blinking prompt, a choice of difficulty, and a skull. */
  isArcade?: boolean;
  /** Starts the next game without asking. */
  neverAsks?: boolean;
}

// Pictures are rows of bits, five rows to a banner.
const SNAKE =
  '0111010010011001001011110 1000011010100101010010000 0110010110111101100011100 0001010010100101010010000 1110010010100101001011110';
const WORM =
  '100010011001110010001 100010100101001011011 101010100101110010101 110110100101010010001 100010011001001010001';
const SKULL = '001111100 011111110 110010011 110010011 111101111 001111100 001010100';

export const LOOKS: Record<PresetName, Look> = {
  classroom: { cols: 33, rows: 19, aspect: 1.2, text: 0x1f, accent: 0x1e, frame: '╔╗╚╝═║', banner: SNAKE, brick: '█' },
  digits: { cols: 80, rows: 50, aspect: 1, text: 0x1f, accent: 0x1e, frame: '╔╗╚╝═║', banner: SNAKE, brick: '██' },
  arcade: { cols: 80, rows: 25, aspect: 2, text: 0x0f, accent: 0x0a, banner: SNAKE, brick: '■', isArcade: true },
  turbo: { cols: 80, rows: 25, aspect: 2, text: 0x07, accent: 0x0f, banner: SNAKE, brick: '**' },
  worm: {
    cols: 80,
    rows: 25,
    aspect: 2,
    text: 0xf0,
    accent: 0xf2,
    frame: '┌┐└┘─│',
    banner: WORM,
    brick: '██',
    neverAsks: true,
  },
};

export function choicesOf(page: PageName, { isArcade }: Look): Choice[] {
  const afterTitle = isArcade ? 'difficulty' : undefined;
  if (page === 'title') return [{ label: 'start', keys: /./, page: afterTitle }];
  if (page === 'difficulty') {
    return DIFFICULTIES.map(({ name, tickMs }, place) => ({
      label: name,
      keys: RegExp(`^(Digit|Numpad)?${place + 1}$`),
      tickMs,
    }));
  }
  return [
    { label: 'playAgain', keys: /^(y|KeyY|Enter|Space)$/, page: afterTitle },
    { label: 'quit', keys: /^(n|KeyN|Escape)$/, page: 'title' },
  ];
}

/** The row of the prompt, below the picture. */
export const promptRow = ({ rows }: Look): number => (rows >> 1) + 2;

export function drawPage(page: PageName, look: Look, ended: Program, say: Say): TextScreen {
  const screen = new TextScreen(look.cols, look.rows, look.text, undefined, '■');
  const prompt = promptRow(look);
  if (look.frame) screen.frame(look.rows - 1, look.frame, look.accent);

  const gap = ' '.repeat(screen.widthOf(look.brick));
  const showsSkull = page === 'over' && look.isArcade && ended.status === 'over';
  // Square characters are stacked in twos, to match a brick's width.
  const picture = (showsSkull ? SKULL : look.banner)
    .split(' ')
    .flatMap((bits) => (look.aspect === 1 ? [bits, bits] : bits));
  const top = prompt - picture.length - (page === 'over' ? 4 : 3);
  picture.forEach((bits, row) => {
    screen.centre(
      top + row,
      bits.replace(/./g, (bit) => (bit === '1' ? look.brick : gap)),
      showsSkull ? 0x0c : look.accent,
    );
  });

  if (page === 'title') screen.centre(prompt, say('anyKey'), look.text);
  if (page === 'difficulty') {
    DIFFICULTIES.forEach(({ name }, place) =>
      screen.write(35, prompt + place * 2, `${place + 1}  ${say(name)}`, look.text),
    );
  }
  if (page === 'over') {
    screen.centre(prompt - 3, say(ended.status === 'alive' ? 'over' : ended.status), look.text);
    screen.centre(prompt - 1, say('statusScore', { n: ended.score }), look.text);
    screen.centre(prompt + 1, say('askAgain'), look.text);
  }
  return screen;
}
