import type { Translator } from '../../i18n/translator.js';
import { type Cell, type Direction, neighbour, sameCell } from '../structures/cell.js';
import { present } from '../structures/checked.js';
import { Log } from '../structures/log.js';
import { microsoftRand, type Random } from '../structures/random.js';
import { Retry } from '../structures/retry.js';
import { RingQueue } from '../structures/ring-queue.js';
import { DOUBLE_LINES, TextScreen } from '../structures/text-screen.js';
import { crash, type Food, type Program, reportMeal, type Setup, type Status, type Traits, win } from './program.js';

const BLANK = 0x17;
const YELLOW = 0x1e;
const WHITE = 0x1f;
const CYAN = 0x1b;
const BLACK = 0x10;
const STATUS_BAR = 0x70;

/** A Polish school's lesson in Dev-C++: the screen is the only map, and eating a 7 adds seven segments. */
export class Digits implements Program {
  readonly traits: Traits = { tickMs: 75, aspect: 1, mayReverse: true, lengthLags: true };
  readonly log = new Log();
  readonly screen = new TextScreen(80, 50, BLANK, this.log);
  readonly body: RingQueue<Cell>;
  readonly placer: Retry;
  head: Cell = { x: 37, y: 21 };
  food: Food[] = [];
  score = 0;
  status: Status = 'alive';
  /** Ticks on which the tail will stay where it is. */
  private pending = 5;
  private random: Random;

  constructor({ seed, capacity = 4000 }: Setup) {
    this.random = microsoftRand(seed, this.log);
    this.body = new RingQueue(capacity, 'overwrite', this.log);
    this.placer = new Retry({ left: 1, top: 1, cols: 78, rows: 47 }, this.random, this.log);
    this.screen.frame(48, DOUBLE_LINES, YELLOW);
    this.arrive();
  }

  tick(direction: Direction): void {
    const { log, body, screen } = this;
    log.topic = 'neck';
    screen.draw(this.head, 'O', WHITE);

    log.topic = 'move';
    const head = neighbour(this.head, direction);
    this.head = head;
    log.step('aim', { cell: head });
    const [meal] = this.food;
    if (meal && sameCell(meal, head)) {
      screen.draw(head, ' ', BLANK);
      this.food = [];
      this.pending += meal.value;
      reportMeal(log, meal);
    }

    log.topic = 'tail';
    if (this.pending > 0) {
      this.pending--;
      log.step('pending', { from: this.pending + 1, to: this.pending });
    } else {
      screen.draw(present(body.dequeue()), ' ', BLANK);
    }
    this.score = body.size;

    log.topic = 'move';
    const found = screen.read(head);
    if (found === ' ') return this.arrive();

    crash(this, head, found === 'O' ? 'body' : 'wall');
    while (body.size > 0) screen.draw(present(body.dequeue()), 'X', BLACK);
  }

  isOpen({ x, y }: Cell): boolean {
    // Blanks and digits come before the snake's letters and the frame's lines.
    return y < 48 && this.screen.charAt(x, y) <= '9';
  }

  caption(screen: TextScreen, say: Translator): void {
    screen.write(0, 49, ` ${say('statusLength', { n: this.score })}`.padEnd(80), STATUS_BAR);
  }

  private arrive(): void {
    this.log.topic = 'head';
    this.body.enqueue(this.head);
    this.screen.draw(this.head, '@', YELLOW);
    if (this.food.length > 0) return;

    const cell = this.placer.placeOne((cell) => this.screen.read(cell) === ' ');
    if (!cell) return win(this);
    this.log.topic = 'food';
    const value = 1 + this.random.below(9);
    this.food = [{ ...cell, value }];
    this.screen.draw(cell, String(value), CYAN);
  }
}
