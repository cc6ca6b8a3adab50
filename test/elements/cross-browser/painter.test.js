import { expect } from 'chai';
import { RIGHT_HALF, TextScreen } from '../../../src/core/structures/text-screen.js';
import { Painter } from '../../../src/figures/console-screen/painter.js';

const WHITE_ON_BLUE = 0x1f;
const [WHITE, BLUE] = ['255,255,255', '0,0,170'];

/** A canvas that has been painted once, with its painter. */
function painted(screen, cellWidth = 8, cellHeight = 14) {
  const canvas = document.createElement('canvas');
  const painter = new Painter(canvas, screen, cellWidth, cellHeight, 'en');
  painter.paint(screen);
  return { canvas, painter };
}

/** Reads a copy: a canvas that is often read may change the way in which it draws. */
function bytesOf(canvas) {
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, width, height).data;
}

/** Each line of pixels, with a pixel as "red,green,blue". */
function linesOf(canvas) {
  const bytes = bytesOf(canvas);
  const pixelAt = (place) => bytes.subarray(place * 4, place * 4 + 3).join();
  const lineAt = (y) => Array.from({ length: canvas.width }, (_, x) => pixelAt(y * canvas.width + x));
  return Array.from({ length: canvas.height }, (_, y) => lineAt(y));
}

const coloursBetween = (canvas, left, right) => new Set(linesOf(canvas).flatMap((line) => line.slice(left, right)));

function countDifferences(canvas, other) {
  const otherBytes = bytesOf(other);
  return bytesOf(canvas).filter((byte, place) => byte !== otherBytes[place]).length;
}

function rowOf(text, cols) {
  const screen = new TextScreen(cols, 1);
  screen.clear(WHITE_ON_BLUE);
  screen.write(0, 0, text, WHITE_ON_BLUE);
  return screen;
}

/** Lehmer's generator. Returns a function that draws from 0 to n − 1. */
function seededRandom(seed) {
  let state = seed;
  return (n) => {
    state = (state * 48271) % 0x7fffffff;
    return state % n;
  };
}

describe('the painter', () => {
  it('paints each of the sixteen colours as a background and as a foreground', () => {
    const colours = '000 00a 0a0 0aa a00 a0a a50 aaa 555 55f 5f5 5ff f55 f5f ff5 fff'.split(' ');
    const expected = colours.map((hex) => [...hex].map((digit) => parseInt(digit + digit, 16)).join());
    const screen = new TextScreen(16, 2);
    for (let colour = 0; colour < 16; colour++) {
      screen.write(colour, 0, ' ', (colour << 4) | (15 - colour));
      screen.write(colour, 1, '█', ((15 - colour) << 4) | colour);
    }
    expect(linesOf(painted(screen, 1, 1).canvas)).to.deep.equal([expected, expected]);
  });

  it("paints a letter dot for dot at the font's own size", () => {
    const sketch = (line) => line.map((pixel) => ({ [WHITE]: '#', [BLUE]: '.' })[pixel]).join('');
    expect(linesOf(painted(rowOf('F', 1)).canvas).map(sketch)).to.deep.equal([
      ...Array(2).fill('........'),
      '#######.',
      ...Array(3).fill('##......'),
      '#####...',
      ...Array(5).fill('##......'),
      ...Array(2).fill('........'),
    ]);
  });

  it('joins blocks without a seam in cells of any size', () => {
    for (const [width, height] of [
      [3, 5],
      [7, 13],
      [41, 41],
    ]) {
      expect([...coloursBetween(painted(rowOf('███', 3), width, height).canvas)]).to.deep.equal([WHITE]);
    }
  });

  for (const [char, cols] of [
    ['Ж', 1],
    ['蛇', 2],
  ]) {
    it(`borrows ${char} from the system, and keeps it inside its own cells`, () => {
      const { canvas } = painted(rowOf(` ${char}`, cols + 2), 16, 28);
      const right = 16 * (1 + cols);
      expect([...coloursBetween(canvas, 0, 16)]).to.deep.equal([BLUE]);
      expect(coloursBetween(canvas, 16, right).size).to.be.above(1);
      expect([...coloursBetween(canvas, right)]).to.deep.equal([BLUE]);
    });
  }

  it('leaves alone the rows that have not changed, and the ends of one that has', () => {
    const screen = new TextScreen(3, 2);
    const { canvas, painter } = painted(screen, 1, 1);
    const context = canvas.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, 3, 2);
    screen.write(1, 1, ' ', WHITE_ON_BLUE);
    painter.paint(screen);
    expect(linesOf(canvas)).to.deep.equal([
      [WHITE, WHITE, WHITE],
      [WHITE, BLUE, WHITE],
    ]);
  });

  it('repaints a symbol whose width alone has changed', () => {
    const narrow = rowOf('■', 2);
    const wide = { cols: 2, rows: 1, cells: Uint32Array.of(narrow.cells[0], (RIGHT_HALF << 8) | WHITE_ON_BLUE) };
    const { canvas, painter } = painted(narrow);
    for (const screen of [wide, narrow]) {
      painter.paint(screen);
      expect(countDifferences(canvas, painted(screen).canvas)).to.equal(0);
    }
    expect(countDifferences(canvas, painted(wide).canvas)).to.be.above(0);
  });

  for (const [width, height] of [
    [8, 13],
    [5, 9],
    [21, 21],
  ]) {
    it(`after random edits in cells of ${width}×${height}, shows what a fresh paint shows`, () => {
      const CHARS = [...' A@g█═Żдй蛇吃🐍'];
      const random = seededRandom(width);
      const screen = new TextScreen(9, 4);
      const { canvas, painter } = painted(screen, width, height);
      const replaced = new Set();

      for (let round = 0; round < 80; round++) {
        for (let edits = 1 + random(5); edits > 0; edits--) {
          const [x, y] = [random(screen.cols), random(screen.rows)];
          replaced.add(screen.cellAt(x, y).char);
          screen.write(x, y, CHARS[random(CHARS.length)], random(256));
        }
        const cells = [...screen.cells];
        painter.paint(screen);
        expect([...screen.cells]).to.deep.equal(cells);
        expect(countDifferences(canvas, painted(screen, width, height).canvas), `round ${round}`).to.equal(0);
      }
      // The empty text is the right half of a wide character.
      expect([...replaced]).to.have.members([...CHARS, '']);
    });
  }
});
