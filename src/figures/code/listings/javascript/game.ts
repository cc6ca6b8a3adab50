import { queueCode } from '../queue.js';
import type { GameSpec } from '../spec.js';
import { code, on } from '../template.js';

const HITS_SNAKE = {
  map: `return grid[index(cell)] === SNAKE && !same(cell, snake.at(0)); ${on('map.read:move')}`,
  screen: `return "O@".includes(shown[index(cell)]) && !same(cell, snake.at(0)); ${on('screen.read')}`,
  scan: code`
    for (let i = 1; i < snake.size(); i++)
      if (same(snake.at(i), cell)) return true; ${on('scan.compare')}
    return false;`,
};

/** Each ends inside a loop, with a `cell` for the next food. */
const CHOOSE_CELLS = {
  deal: code`
    const deck = [...grid.keys()]; ${on('deck.fill')}
    for (let i = 0; i < COLS * ROWS; i++)
      if (!isFree(i)) deck[i] = -1; ${on('deck.mark')}
    let i = 0, j = COLS * ROWS - 1;
    while (i <= j) {
      if (deck[i] !== -1) i++; ${on('deck.front')}
      else if (deck[j] === -1) j--; ${on('deck.back')}
      else [deck[i], deck[j]] = [deck[j], deck[i]]; ${on('deck.pack')}
    }
    let live = i; ${on('deck.count')}
    while (food.size < wanted) {
      j = random(live); ${on('random')}
      [deck[j], deck[live - 1]] = [deck[live - 1], deck[j]]; ${on('deck.swap')}
      live--; ${on('deck.shrink')}
      const cell = { x: deck[live] % COLS, y: Math.floor(deck[live] / COLS) };`,
  retry: code`
    while (food.size < wanted) {
      const cell = { x: random(COLS), y: random(ROWS) }; ${on('random')}
      if (!isFree(index(cell))) ${on('retry.accept')}
        continue; ${on('retry.reject')}`,
};

const MARK = `mark(y * COLS + x, SNAKE); ${on('map.write:head')}`;
const WRONG_MARK = `mark(x * COLS + y, SNAKE); ${on('map.write:head', 'bug')}`;

const REPAINT = code`
  for (let i = 0; i < snake.size(); i++)
    draw(snake.at(i), " "); ${on('screen.draw:erase')}
  for (let i = 0; i < snake.size(); i++)
    draw(snake.at(i), same(snake.at(i), head) ? "@" : "O"); ${on('screen.draw:redraw')}`;

const STOP_WHEN_FULL = `if (snake.isFull()) return "broken"; ${on('bug')}`;

export const javascriptGame = ({ cols, rows, collision, placement, paint, bug, queue }: GameSpec): string => code`
  const COLS = ${cols}, ROWS = ${rows};
  const EMPTY = 0, FOOD = 1, SNAKE = 2;

  ${queueCode(queue)}

  const snake = new Queue();
  const grid = new Array(COLS * ROWS).fill(EMPTY);
  const shown = new Array(COLS * ROWS).fill(" ");
  const food = new Set();
  let head, free = COLS * ROWS, score = 0, dx = 1, dy = 0;

  function random(n) { return Math.floor(Math.random() * n); }
  function index(cell) { return cell.y * COLS + cell.x; }
  function same(a, b) { return a.x === b.x && a.y === b.y; }
  function draw(cell, glyph) { shown[index(cell)] = glyph; }

  function mark(i, value) {
    free += (value === EMPTY) - (grid[i] === EMPTY);
    grid[i] = value;
  }

  function hitsSnake(cell) {
    ${HITS_SNAKE[collision]}
  }

  function isFree(i) {
    ${bug === 'food-on-snake' ? `return true; ${on('bug')}` : `return grid[i] === EMPTY; ${on('map.read')}`}
  }

  function placeFood() {
    const wanted = Math.min(3, free);
    ${CHOOSE_CELLS[placement]}
      food.add(index(cell));
      mark(index(cell), FOOD); ${on('map.write:food')}
      draw(cell, "*"); ${on('screen.draw:food')}
    }
  }

  function tick(move) {
    const mx = (move === "R") - (move === "L"), my = (move === "D") - (move === "U");
    if (mx !== -dx || my !== -dy) { dx = mx; dy = my; }
    const x = head.x + dx, y = head.y + dy; ${on('aim')}
    const cell = { x, y };
    if (x < 0 || x >= COLS || y < 0 || y >= ROWS || hitsSnake(cell))
      return "over"; ${on('crash')}
    const eats = food.has(index(cell));
    draw(head, "O"); ${on('screen.draw:neck')}
    ${queue.storage === 'linked' && 'snake.enqueue(cell);'}
    ${queue.overflow === 'refuse' ? `if (!eats || snake.isFull()) { ${on('queue.full:tail')}` : 'if (!eats) {'}
      const tail = snake.dequeue();
      mark(index(tail), EMPTY); ${on('map.write:tail')}
      draw(tail, " "); ${on('screen.draw:tail')}
    }
    head = cell;
    ${queue.storage !== 'linked' && 'snake.enqueue(head);'}
    ${bug === 'swapped-index' ? WRONG_MARK : MARK}
    draw(head, "@"); ${on('screen.draw:head')}
    ${paint === 'all' && REPAINT}
    if (eats) {
      food.delete(index(head));
      score++; ${on('eat')}
      if (free === 0 && food.size === 0) return "won"; ${on('win')}
      if (food.size === 0) placeFood();
    }
    ${queue.fullTest === 'linear' && STOP_WHEN_FULL}
    return "alive";
  }

  for (let x = 0; x < Math.min(4, COLS - 1); x++) {
    head = { x, y: Math.floor(ROWS / 2) };
    snake.enqueue(head);
    mark(index(head), SNAKE);
    draw(head, "O");
  }
  draw(head, "@");
  placeFood();

  for (const move of "RRUULL") {
    const status = tick(move);
    for (let y = 0; y < ROWS; y++)
      console.log("|" + shown.slice(y * COLS, (y + 1) * COLS).join("") + "|");
    console.log(status, score, snake.size());
    if (status !== "alive") break;
  }`;
