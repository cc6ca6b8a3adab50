// See sources.ts for the `@@` conditions, the `@` labels and the `$` names.

const queue = `
class Queue {
@@ rings
  #n = $capacity;
  #slots = new Array(this.#n$shift);
@@ ring
  #$pk = $startPk;
  #$kk = $startKk;
@@ count|flag
  #$tells = 0;
@@ ring

  isEmpty() { return $isEmpty; }
  isFull() { return $isFull; }
  at(i) { return this.#slots[$nth]; }
  size() {
@@ flag
    if (this.isFull()) return this.#n;
@@ reset
    if (this.isEmpty()) return 0;
@@ ring !usual
    return $size;
@@ usual !negative-size
    if (this.#$kk < this.#$pk) return this.#$kk + this.#n - this.#$pk;
    return this.#$kk - this.#$pk;
@@ negative-size
    return this.#$kk - this.#$pk; @bug
@@ ring
  }
@@ counted-ring
  #$kk = -1;
  #length = 0;

  size() { return this.#length; }
  isFull() { return this.#length === this.#n; }
  at(i) {
    const first = (this.#$kk + this.#n - this.#length + 1) % this.#n;
    return this.#slots[(first + i) % this.#n];
  }
@@ deque
  #slots = [];

  size() { return this.#slots.length; }
  at(i) { return this.#slots[i]; }
@@ shift
  #slots = new Array(COLS * ROWS);
  #length = 0;

  size() { return this.#length; }
  at(i) { return this.#slots[this.#length - 1 - i]; }
@@ grow

  grow() {
    const total = this.size();
    const bigger = new Array(2 * this.#n$shift);
    for (let i = 0; i < total; i++)
      bigger[i$shift] = this.at(i); @queue.copy
    this.#slots = bigger;
    this.#n *= 2;
@@ grow ring
    this.#$pk = $grownPk;
    this.#$kk = total$past; @queue.grow
@@ grow counted-ring
    this.#$kk = total - 1; @queue.grow
@@ grow
  }
@@

  enqueue(item) {
@@ grow
    if (this.isFull()) this.grow(); @queue.full
@@ refuse
    if (this.isFull()) return; @queue.full
@@ reset
    if (this.isEmpty()) this.#$pk = $base; @queue.start
@@ next
    this.#slots[this.#$kk] = item; @queue.write queue.full
@@ counted-ring
    this.#length = Math.min(this.#length + 1, this.#n); @queue.full
@@ rings !no-modulo
    this.#$kk = $nextKk; @queue.rear
@@ no-modulo
    this.#$kk = this.#$kk + 1; @queue.rear bug
@@ rings !next
    this.#slots[this.#$kk] = item; @queue.write
@@ count|flag
    $stored = $added; @queue.added
@@ deque
    this.#slots.push(item); @queue.write
@@ shift
    this.#length++; @queue.length
    for (let i = this.#length - 1; i > 0; i--)
      this.#slots[i] = this.#slots[i - 1]; @queue.copy
    this.#slots[0] = item; @queue.write
@@
  }

  dequeue() {
@@ before
    this.#$pk = $nextPk; @queue.front
@@ ring
    const item = this.#slots[this.#$pk]; @queue.read
@@ reset
    if (this.#$pk === this.#$kk) this.#$pk = this.#$kk = $startPk; @queue.reset
    else this.#$pk = $nextPk; @queue.front
@@ next|last !reset|no-modulo
    this.#$pk = $nextPk; @queue.front
@@ ring no-modulo
    this.#$pk = this.#$pk + 1; @queue.front bug
@@ count|flag
    $stored = $removed; @queue.removed
@@ counted-ring
    const item = this.at(0); @queue.read
    this.#length--; @queue.length
@@ deque
    const item = this.#slots.shift(); @queue.read
@@ shift
    const item = this.#slots[--this.#length]; @queue.read
@@
    return item;
  }
}`;

const game = `
const COLS = $cols, ROWS = $rows;
const EMPTY = 0, FOOD = 1, SNAKE = 2;
${queue}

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
@@ by-map
  return grid[index(cell)] === SNAKE && !same(cell, snake.at(0)); @map.read:move
@@ by-screen
  return "O@".includes(shown[index(cell)]) && !same(cell, snake.at(0)); @screen.read
@@ by-scan
  for (let i = 1; i < snake.size(); i++)
    if (same(snake.at(i), cell)) return true; @scan.compare
  return false;
@@
}

function isFree(i) {
@@ !food-on-snake
  return grid[i] === EMPTY; @map.read
@@ food-on-snake
  return true; @bug
@@
}

function placeFood() {
  const wanted = Math.min(3, free);
@@ deal
  const deck = [...grid.keys()]; @deck.fill
  for (let i = 0; i < COLS * ROWS; i++)
    if (!isFree(i)) deck[i] = -1; @deck.mark
  let i = 0, j = COLS * ROWS - 1;
  while (i <= j) {
    if (deck[i] !== -1) i++; @deck.front
    else if (deck[j] === -1) j--; @deck.back
    else [deck[i], deck[j]] = [deck[j], deck[i]]; @deck.pack
  }
  let live = i; @deck.count
  while (food.size < wanted) {
    j = random(live); @random
    [deck[j], deck[live - 1]] = [deck[live - 1], deck[j]]; @deck.swap
    live--; @deck.shrink
    const cell = { x: deck[live] % COLS, y: Math.floor(deck[live] / COLS) };
@@ retry
  while (food.size < wanted) {
    const cell = { x: random(COLS), y: random(ROWS) }; @random
    if (!isFree(index(cell))) @retry.accept
      continue; @retry.reject
@@
    food.add(index(cell));
    mark(index(cell), FOOD); @map.write:food
    draw(cell, "*"); @screen.draw:food
  }
}

function tick(move) {
  const mx = (move === "R") - (move === "L"), my = (move === "D") - (move === "U");
  if (mx !== -dx || my !== -dy) { dx = mx; dy = my; }
  const x = head.x + dx, y = head.y + dy; @aim
  const cell = { x, y };
  if (x < 0 || x >= COLS || y < 0 || y >= ROWS || hitsSnake(cell))
    return "over"; @crash
  const eats = food.has(index(cell));
  draw(head, "O"); @screen.draw:neck
@@ !refuse
  if (!eats) {
@@ refuse
  if (!eats || snake.isFull()) { @queue.full:tail
@@
    const tail = snake.dequeue();
    mark(index(tail), EMPTY); @map.write:tail
    draw(tail, " "); @screen.draw:tail
  }
  head = cell;
  snake.enqueue(head);
@@ !swapped-index
  mark(y * COLS + x, SNAKE); @map.write:head
@@ swapped-index
  mark(x * COLS + y, SNAKE); @map.write:head bug
@@
  draw(head, "@"); @screen.draw:head
@@ paint-all
  for (let i = 0; i < snake.size(); i++)
    draw(snake.at(i), " "); @screen.draw:erase
  for (let i = 0; i < snake.size(); i++)
    draw(snake.at(i), same(snake.at(i), head) ? "@" : "O"); @screen.draw:redraw
@@
  if (eats) {
    food.delete(index(head));
    score++; @eat
    if (free === 0 && food.size === 0) return "won"; @win
    if (food.size === 0) placeFood();
  }
@@ linear
  if (snake.isFull()) return "broken"; @bug
@@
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

export const javascript = { game, queue };
