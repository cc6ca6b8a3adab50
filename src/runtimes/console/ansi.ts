// The escape sequences that begin with ESC [.
import { clamp } from '../../core/structures/bounds.js';
import { GREY_ON_BLACK, type Screen } from './screen.js';

const BRIGHT = 8;

/** ANSI counts red, green, blue from the lowest bit, and a PC blue, green, red. */
const fromAnsi = (colour: number) => ((colour & 1) << 2) | (colour & 10) | ((colour & 4) >> 2);

function nearestTo([red = 0, green = 0, blue = 0]: number[]): number {
  const strongest = Math.max(red, green, blue);
  const isLit = (part: number) => Number(part > 48 && part > strongest / 2);
  return (isLit(red) << 2) | (isLit(green) << 1) | isLit(blue) | (strongest > 200 ? BRIGHT : 0);
}

/** Takes the numbers of a colour beyond the sixteen: one of 256, or its red, green and blue. */
function takeRichColour(numbers: number[]): number {
  if (numbers.shift() === 2) return nearestTo(numbers.splice(0, 3));
  const index = numbers.shift() ?? 0;
  if (index < 16) return fromAnsi(index);
  if (index >= 232) return nearestTo([0, 0, 0].fill(8 + 10 * (index - 232)));
  return nearestTo([36, 6, 1].map((step) => 51 * (Math.floor((index - 16) / step) % 6)));
}

function attrAfter(attr: number, numbers: number[]): number {
  let ink = attr & 15;
  let paper = attr >> 4;
  let isBold = false;
  for (let number = numbers.shift(); number !== undefined; number = numbers.shift()) {
    if (number === 0) [ink, paper, isBold] = [GREY_ON_BLACK, 0, false];
    else if (number === 1) isBold = true;
    else if (number === 7) [ink, paper] = [paper, ink];
    else if (number === 22) ink &= 7;
    else if (number === 38) ink = takeRichColour(numbers);
    else if (number === 48) paper = takeRichColour(numbers);
    else if (number === 39) ink = GREY_ON_BLACK;
    else if (number === 49) paper = 0;
    else if (number >= 30 && number <= 37) ink = fromAnsi(number - 30);
    else if (number >= 40 && number <= 47) paper = fromAnsi(number - 40);
    else if (number >= 90 && number <= 97) ink = fromAnsi(number - 90) | BRIGHT;
    else if (number >= 100 && number <= 107) paper = fromAnsi(number - 100) | BRIGHT;
  }
  return (paper << 4) | ink | (isBold ? BRIGHT : 0);
}

/** 0 erases from the cursor on, 1 up to it, and 2 all. */
function erase(screen: Screen, part: number, isOneLine: boolean): void {
  const { x, y, cols, whole } = screen;
  screen.wipe({ left: part === 0 ? x : 0, top: y, right: part === 1 ? Math.min(x + 1, cols) : cols, bottom: y + 1 });
  if (isOneLine) return;
  if (part !== 0) screen.wipe({ ...whole, bottom: y });
  if (part !== 1) screen.wipe({ ...whole, top: y + 1 });
}

/** One that is unknown is ignored, as a console does. */
export function obey(screen: Screen, parameters: string, command: string): void {
  const numbers = parameters.split(';').map((each) => Number(each) || 0);
  const [first = 0, second = 0] = numbers;
  const count = first || 1;
  const { x, y } = screen;
  const goTo = (col: number, row: number) => {
    screen.reaches(0, row);
    screen.moveTo(clamp(col, 0, screen.cols - 1), clamp(row, 0, screen.rows - 1));
  };
  if (command === 'm') screen.attr = attrAfter(screen.attr, numbers);
  else if (command === 'H' || command === 'f') goTo((second || 1) - 1, count - 1);
  else if (command === 'A') goTo(x, y - count);
  else if (command === 'B') goTo(x, y + count);
  else if (command === 'C') goTo(x + count, y);
  else if (command === 'D') goTo(x - count, y);
  else if (command === 'G') goTo(count - 1, y);
  else if (command === 'J' || command === 'K') erase(screen, first, command === 'K');
  else if (parameters === '?25') screen.showsCursor = command === 'h';
}
