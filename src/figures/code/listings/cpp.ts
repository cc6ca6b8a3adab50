// See sources.ts for the `@@` conditions, the `@` labels and the `$` names.

const queue = `
class Queue {
private:
@@ rings
  int n = $capacity;
  std::vector<Item> slots = std::vector<Item>(n$shift);
@@ ring
  int $pk = $startPk;
  int $kk = $startKk;
@@ count|flag
  int $tells = 0;
@@ ring

public:
  bool isEmpty() { return $isEmpty; }
  bool isFull() { return $isFull; }
  Item at(int i) { return slots[$nth]; }
  int size() {
@@ flag
    if (isFull()) return n;
@@ reset
    if (isEmpty()) return 0;
@@ ring !usual
    return $size;
@@ usual !negative-size
    if ($kk < $pk) return $kk + n - $pk;
    return $kk - $pk;
@@ negative-size
    return $kk - $pk; @bug
@@ ring
  }
@@ counted-ring
  int $kk = -1;
  int length = 0;

public:
  int size() { return length; }
  bool isFull() { return length == n; }
  Item at(int i) {
    int $pk = ($kk + n - length + 1) % n;
    return slots[($pk + i) % n];
  }
@@ deque
  std::deque<Item> slots;

public:
  int size() { return slots.size(); }
  Item at(int i) { return slots[i]; }
@@ shift
  Item slots[COLS * ROWS];
  int length = 0;

public:
  int size() { return length; }
  Item at(int i) { return slots[length - 1 - i]; }
@@ grow

  void grow() {
    int total = size();
    std::vector<Item> bigger(2 * n$shift);
    for (int i = 0; i < total; i++)
      bigger[i$shift] = at(i); @queue.copy
    slots = bigger;
    n *= 2;
@@ grow ring
    $pk = $grownPk;
    $kk = total$past; @queue.grow
@@ grow counted-ring
    $kk = total - 1; @queue.grow
@@ grow
  }
@@

  void enqueue(Item item) {
@@ grow
    if (isFull()) grow(); @queue.full
@@ refuse
    if (isFull()) return; @queue.full
@@ reset
    if (isEmpty()) $pk = $base; @queue.start
@@ next
    slots[$kk] = item; @queue.write queue.full
@@ counted-ring
    length = std::min(length + 1, n); @queue.full
@@ rings !no-modulo
    $kk = $nextKk; @queue.rear
@@ no-modulo
    $kk = $kk + 1; @queue.rear bug
@@ rings !next
    slots[$kk] = item; @queue.write
@@ count|flag
    $stored = $added; @queue.added
@@ deque
    slots.push_back(item); @queue.write
@@ shift
    length++; @queue.length
    for (int i = length - 1; i > 0; i--)
      slots[i] = slots[i - 1]; @queue.copy
    slots[0] = item; @queue.write
@@
  }

  Item dequeue() {
@@ before
    $pk = $nextPk; @queue.front
@@ ring
    Item item = slots[$pk]; @queue.read
@@ reset
    if ($pk == $kk) $pk = $kk = $startPk; @queue.reset
    else $pk = $nextPk; @queue.front
@@ next|last !reset|no-modulo
    $pk = $nextPk; @queue.front
@@ ring no-modulo
    $pk = $pk + 1; @queue.front bug
@@ count|flag
    $stored = $removed; @queue.removed
@@ counted-ring
    Item item = at(0); @queue.read
    length--; @queue.length
@@ deque
    Item item = slots.front();
    slots.pop_front(); @queue.read
@@ shift
    Item item = slots[--length]; @queue.read
@@
    return item;
  }
};`;

const game = `
#include <algorithm>
@@ deque
#include <deque>
@@
#include <iostream>
#include <numeric>
#include <random>
#include <set>
#include <string>
#include <vector>

const int COLS = $cols, ROWS = $rows;
const int EMPTY = 0, FOOD = 1, SNAKE = 2;
struct Cell { int x, y; };
using Item = Cell;
${queue}

Queue snake;
std::vector<int> grid(COLS * ROWS, EMPTY);
std::string screen(COLS * ROWS, ' ');
std::set<int> food;
std::mt19937 generator(std::random_device{}());
Cell head;
int freeCells = COLS * ROWS, score = 0, dx = 1, dy = 0;

int random(int n) { return std::uniform_int_distribution<>(0, n - 1)(generator); }
int index(Cell cell) { return cell.y * COLS + cell.x; }
bool same(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
void draw(Cell cell, char glyph) { screen[index(cell)] = glyph; }

void mark(int i, int value) {
  freeCells += (value == EMPTY) - (grid[i] == EMPTY);
  grid[i] = value;
}

bool hitsSnake(Cell cell) {
@@ by-map
  return grid[index(cell)] == SNAKE && !same(cell, snake.at(0)); @map.read:move
@@ by-screen
  char glyph = screen[index(cell)]; @screen.read
  return (glyph == 'O' || glyph == '@') && !same(cell, snake.at(0));
@@ by-scan
  for (int i = 1; i < snake.size(); i++)
    if (same(snake.at(i), cell)) return true; @scan.compare
  return false;
@@
}

bool isFree(int i) {
@@ !food-on-snake
  return grid[i] == EMPTY; @map.read
@@ food-on-snake
  return true; @bug
@@
}

void placeFood() {
  std::size_t wanted = std::min(3, freeCells);
@@ deal
  std::vector<int> deck(COLS * ROWS);
  std::iota(deck.begin(), deck.end(), 0); @deck.fill
  for (int i = 0; i < COLS * ROWS; i++)
    if (!isFree(i)) deck[i] = -1; @deck.mark
  int i = 0, j = COLS * ROWS - 1;
  while (i <= j) {
    if (deck[i] != -1) i++; @deck.front
    else if (deck[j] == -1) j--; @deck.back
    else std::swap(deck[i], deck[j]); @deck.pack
  }
  int live = i; @deck.count
  while (food.size() < wanted) {
    j = random(live); @random
    std::swap(deck[j], deck[live - 1]); @deck.swap
    live--; @deck.shrink
    Cell cell = { deck[live] % COLS, deck[live] / COLS };
@@ retry
  while (food.size() < wanted) {
    Cell cell = { random(COLS), random(ROWS) }; @random
    if (!isFree(index(cell))) @retry.accept
      continue; @retry.reject
@@
    food.insert(index(cell));
    mark(index(cell), FOOD); @map.write:food
    draw(cell, '*'); @screen.draw:food
  }
}

std::string tick(char move) {
  int mx = (move == 'R') - (move == 'L'), my = (move == 'D') - (move == 'U');
  if (mx != -dx || my != -dy) { dx = mx; dy = my; }
  int x = head.x + dx, y = head.y + dy; @aim
  Cell cell = { x, y };
  if (x < 0 || x >= COLS || y < 0 || y >= ROWS || hitsSnake(cell))
    return "over"; @crash
  bool eats = food.count(index(cell));
  draw(head, 'O'); @screen.draw:neck
@@ !refuse
  if (!eats) {
@@ refuse
  if (!eats || snake.isFull()) { @queue.full:tail
@@
    Cell tail = snake.dequeue();
    mark(index(tail), EMPTY); @map.write:tail
    draw(tail, ' '); @screen.draw:tail
  }
  head = cell;
  snake.enqueue(head);
@@ !swapped-index
  mark(y * COLS + x, SNAKE); @map.write:head
@@ swapped-index
  mark(x * COLS + y, SNAKE); @map.write:head bug
@@
  draw(head, '@'); @screen.draw:head
@@ paint-all
  for (int i = 0; i < snake.size(); i++)
    draw(snake.at(i), ' '); @screen.draw:erase
  for (int i = 0; i < snake.size(); i++)
    draw(snake.at(i), same(snake.at(i), head) ? '@' : 'O'); @screen.draw:redraw
@@
  if (eats) {
    food.erase(index(head));
    score++; @eat
    if (freeCells == 0 && food.empty()) return "won"; @win
    if (food.empty()) placeFood();
  }
@@ linear
  if (snake.isFull()) return "broken"; @bug
@@
  return "alive";
}

int main() {
  for (int x = 0; x < std::min(4, COLS - 1); x++) {
    head = { x, ROWS / 2 };
    snake.enqueue(head);
    mark(index(head), SNAKE);
    draw(head, 'O');
  }
  draw(head, '@');
  placeFood();

  for (char move : std::string("RRUULL")) {
    std::string status = tick(move);
    for (int y = 0; y < ROWS; y++)
      std::cout << "|" << screen.substr(y * COLS, COLS) << "|" << std::endl;
    std::cout << status << " " << score << " " << snake.size() << std::endl;
    if (status != "alive") break;
  }
  return 0;
}`;

export const cpp = { game, queue };
