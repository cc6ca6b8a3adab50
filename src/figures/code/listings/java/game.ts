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
    List<Integer> deck = new ArrayList<>();
    for (int i = 0; i < COLS * ROWS; i++) deck.add(i); ${on('deck.fill')}
    for (int i = 0; i < COLS * ROWS; i++)
      if (!isFree(i)) deck.set(i, -1); ${on('deck.mark')}
    int i = 0, j = COLS * ROWS - 1;
    while (i <= j) {
      if (deck.get(i) != -1) i++; ${on('deck.front')}
      else if (deck.get(j) == -1) j--; ${on('deck.back')}
      else Collections.swap(deck, i, j); ${on('deck.pack')}
    }
    int live = i; ${on('deck.count')}
    while (food.size() < wanted) {
      j = random(live); ${on('random')}
      Collections.swap(deck, j, live - 1); ${on('deck.swap')}
      live--; ${on('deck.shrink')}
      Cell cell = new Cell(deck.get(live) % COLS, deck.get(live) / COLS);`,
  retry: code`
    while (food.size() < wanted) {
      Cell cell = new Cell(random(COLS), random(ROWS)); ${on('random')}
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

// `java Snake.java` runs a file's first class, so the queue comes last.
export const javaGame = ({ cols, rows, collision, placement, paint, bug, queue }: GameSpec): string => code`
  import java.util.*;

  public class Snake {
    static final int COLS = ${cols}, ROWS = ${rows};
    static final int EMPTY = 0, FOOD = 1, SNAKE = 2;

    static Queue snake = new Queue();
    static int[] grid = new int[COLS * ROWS];
    static char[] screen = new char[COLS * ROWS];
    static Set<Integer> food = new HashSet<>();
    static Random generator = new Random();
    static Cell head;
    static int freeCells = COLS * ROWS, score = 0, dx = 1, dy = 0;

    static int random(int n) { return generator.nextInt(n); }
    static int index(Cell cell) { return cell.y * COLS + cell.x; }
    static boolean same(Cell a, Cell b) { return a.x == b.x && a.y == b.y; }
    static void draw(Cell cell, char glyph) { screen[index(cell)] = glyph; }

    static void mark(int i, int value) {
      if (grid[i] == EMPTY) freeCells--;
      if (value == EMPTY) freeCells++;
      grid[i] = value;
    }

    static boolean hitsSnake(Cell cell) {
      ${HITS_SNAKE[collision]}
    }

    static boolean isFree(int i) {
      ${bug === 'food-on-snake' ? `return true; ${on('bug')}` : `return grid[i] == EMPTY; ${on('map.read')}`}
    }

    static void placeFood() {
      int wanted = Math.min(3, freeCells);
      ${CHOOSE_CELLS[placement]}
        food.add(index(cell));
        mark(index(cell), FOOD); ${on('map.write:food')}
        draw(cell, '*'); ${on('screen.draw:food')}
      }
    }

    static String tick(char move) {
      int mx = move == 'R' ? 1 : move == 'L' ? -1 : 0;
      int my = move == 'D' ? 1 : move == 'U' ? -1 : 0;
      if (mx != -dx || my != -dy) { dx = mx; dy = my; }
      int x = head.x + dx, y = head.y + dy; ${on('aim')}
      Cell cell = new Cell(x, y);
      if (x < 0 || x >= COLS || y < 0 || y >= ROWS || hitsSnake(cell))
        return "over"; ${on('crash')}
      boolean eats = food.contains(index(cell));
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
        food.remove(index(head));
        score++; ${on('eat')}
        if (freeCells == 0 && food.isEmpty()) return "won"; ${on('win')}
        if (food.isEmpty()) placeFood();
      }
      ${queue.fullTest === 'linear' && STOP_WHEN_FULL}
      return "alive";
    }

    public static void main(String[] args) {
      Arrays.fill(screen, ' ');
      for (int x = 0; x < Math.min(4, COLS - 1); x++) {
        head = new Cell(x, ROWS / 2);
        snake.enqueue(head);
        mark(index(head), SNAKE);
        draw(head, 'O');
      }
      draw(head, '@');
      placeFood();

      for (char move : "RRUULL".toCharArray()) {
        String status = tick(move);
        for (int y = 0; y < ROWS; y++)
          System.out.println("|" + new String(screen, y * COLS, COLS) + "|");
        System.out.println(status + " " + score + " " + snake.size());
        if (!status.equals("alive")) break;
      }
    }
  }

  class Cell {
    final int x, y;
    Cell(int x, int y) { this.x = x; this.y = y; }
  }

  ${queueCode(queue)}`;
