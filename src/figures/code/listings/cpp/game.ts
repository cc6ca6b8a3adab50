import { queueCode } from '../queue.js';
import type { GameSpec } from '../spec.js';
import { code, on } from '../template.js';

const HITS_SNAKE = {
  map: `return grid[index(cell)] == SNAKE && !same(cell, snake.at(0)); ${on('map.read:move')}`,
  screen: code`
    char glyph = screen[index(cell)]; ${on('screen.read')}
    return (glyph == 'O' || glyph == '@') && !same(cell, snake.at(0));`,
  scan: code`
    for (int i = 1; i < snake.size(); i++)
      if (same(snake.at(i), cell)) return true; ${on('scan.compare')}
    return false;`,
};

/** Each ends inside a loop, with a `cell` for the next food. */
const CHOOSE_CELLS = {
  deal: code`
    std::vector<int> deck(COLS * ROWS);
    std::iota(deck.begin(), deck.end(), 0); ${on('deck.fill')}
    for (int i = 0; i < COLS * ROWS; i++)
      if (!isFree(i)) deck[i] = -1; ${on('deck.mark')}
    int i = 0, j = COLS * ROWS - 1;
    while (i <= j) {
      if (deck[i] != -1) i++; ${on('deck.front')}
      else if (deck[j] == -1) j--; ${on('deck.back')}
      else std::swap(deck[i], deck[j]); ${on('deck.pack')}
    }
    int live = i; ${on('deck.count')}
    while (food.size() < wanted) {
      j = random(live); ${on('random')}
      std::swap(deck[j], deck[live - 1]); ${on('deck.swap')}
      live--; ${on('deck.shrink')}
      Cell cell = { deck[live] % COLS, deck[live] / COLS };`,
  retry: code`
    while (food.size() < wanted) {
      Cell cell = { random(COLS), random(ROWS) }; ${on('random')}
      if (!isFree(index(cell))) ${on('retry.accept')}
        continue; ${on('retry.reject')}`,
};

const MARK = `mark(y * COLS + x, SNAKE); ${on('map.write:head')}`;
const WRONG_MARK = `mark(x * COLS + y, SNAKE); ${on('map.write:head', 'bug')}`;

const REPAINT = code`
  for (int i = 0; i < snake.size(); i++)
    draw(snake.at(i), ' '); ${on('screen.draw:erase')}
  for (int i = 0; i < snake.size(); i++)
    draw(snake.at(i), same(snake.at(i), head) ? '@' : 'O'); ${on('screen.draw:redraw')}`;

const STOP_WHEN_FULL = `if (snake.isFull()) return "broken"; ${on('bug')}`;

export const cppGame = ({ cols, rows, collision, placement, paint, bug, queue }: GameSpec): string => code`
  #include <algorithm>
  ${queue.storage === 'deque' && '#include <deque>'}
  #include <iostream>
  #include <numeric>
  #include <random>
  #include <set>
  #include <string>
  #include <vector>

  const int COLS = ${cols}, ROWS = ${rows};
  const int EMPTY = 0, FOOD = 1, SNAKE = 2;
  struct Cell { int x, y; };
  using Item = Cell;

  ${queueCode(queue)}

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
    ${HITS_SNAKE[collision]}
  }

  bool isFree(int i) {
    ${bug === 'food-on-snake' ? `return true; ${on('bug')}` : `return grid[i] == EMPTY; ${on('map.read')}`}
  }

  void placeFood() {
    std::size_t wanted = std::min(3, freeCells);
    ${CHOOSE_CELLS[placement]}
      food.insert(index(cell));
      mark(index(cell), FOOD); ${on('map.write:food')}
      draw(cell, '*'); ${on('screen.draw:food')}
    }
  }

  std::string tick(char move) {
    int mx = (move == 'R') - (move == 'L'), my = (move == 'D') - (move == 'U');
    if (mx != -dx || my != -dy) { dx = mx; dy = my; }
    int x = head.x + dx, y = head.y + dy; ${on('aim')}
    Cell cell = { x, y };
    if (x < 0 || x >= COLS || y < 0 || y >= ROWS || hitsSnake(cell))
      return "over"; ${on('crash')}
    bool eats = food.count(index(cell));
    draw(head, 'O'); ${on('screen.draw:neck')}
    ${queue.storage === 'linked' && 'snake.enqueue(cell);'}
    ${queue.overflow === 'refuse' ? `if (!eats || snake.isFull()) { ${on('queue.full:tail')}` : 'if (!eats) {'}
      Cell tail = snake.dequeue();
      mark(index(tail), EMPTY); ${on('map.write:tail')}
      draw(tail, ' '); ${on('screen.draw:tail')}
    }
    head = cell;
    ${queue.storage !== 'linked' && 'snake.enqueue(head);'}
    ${bug === 'swapped-index' ? WRONG_MARK : MARK}
    draw(head, '@'); ${on('screen.draw:head')}
    ${paint === 'all' && REPAINT}
    if (eats) {
      food.erase(index(head));
      score++; ${on('eat')}
      if (freeCells == 0 && food.empty()) return "won"; ${on('win')}
      if (food.empty()) placeFood();
    }
    ${queue.fullTest === 'linear' && STOP_WHEN_FULL}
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
