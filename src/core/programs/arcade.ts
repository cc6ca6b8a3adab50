import type { Translator } from '../../i18n/translator.js';
import { type Cell, type Direction, neighbour, sameCell } from '../structures/cell.js';
import { present } from '../structures/checked.js';
import { Deque } from '../structures/deque.js';
import { Log } from '../structures/log.js';
import { scan } from '../structures/queue.js';
import { microsoftRand } from '../structures/random.js';
import { Retry } from '../structures/retry.js';
import { TextScreen } from '../structures/text-screen.js';
import { crash, type Food, type Program, reportMeal, type Setup, type Status, type Traits, win } from './program.js';

const GREEN = 0x0a;
const CYAN = 0x0b;
const RED = 0x0c;
const WHITE = 0x0f;

export const DIFFICULTIES = [
  { name: 'easy', tickMs: 500 },
  { name: 'normal', tickMs: 250 },
  { name: 'hard', tickMs: 100 },
] as const;

const FIRST_FOOD: Food = { x: 10, y: 20, value: 1 };

const isWall = ({ x, y }: Cell) => x <= 0 || x >= 39 || y <= 2 || y >= 24;

/** A Visual C++ lesson in Traditional Chinese: a library deque, and square cells two columns wide. */
export class Arcade implements Program {
  readonly traits: Traits = { tickMs: 250, aspect: 2, cellWidth: 2 };
  readonly log = new Log();
  readonly screen = new TextScreen(80, 25, WHITE, this.log, '■');
  readonly body = new Deque<Cell>(this.log);
  readonly placer: Retry;
  head: Cell = { x: 9, y: 16 };
  food: Food[] = [FIRST_FOOD];
  score = 0;
  status: Status = 'alive';

  constructor({ seed }: Setup) {
    const area = { left: 0, top: 0, cols: 40, rows: 12, rowStep: 2 };
    this.placer = new Retry(area, microsoftRand(seed, this.log), this.log);
    for (let y = 0; y < 25; y++) {
      this.screen.write(0, y, [0, 2, 24].includes(y) ? '■'.repeat(40) : `■${' '.repeat(76)}■`, GREEN);
    }
    this.addHead({ x: 8, y: 16 });
    this.addHead({ x: 9, y: 16 });
    this.draw(FIRST_FOOD, '$$', CYAN);
  }

  tick(direction: Direction): void {
    const { log, body } = this;
    const head = neighbour(this.head, direction);
    log.step('aim', { cell: head });
    this.addHead(head);

    const meal = this.food.find((food) => sameCell(food, head));
    if (meal) {
      this.eat(meal);
    } else {
      log.topic = 'tail';
      const tail = present(body.dequeue());
      if (!sameCell(tail, head)) this.draw(tail, '  ', WHITE);
    }

    log.topic = 'move';
    if (isWall(head) || scan(body, head, log, 0, body.size - 1)) {
      crash(this, head, isWall(head) ? 'wall' : 'body');
      this.draw(head, '■', RED);
    }
  }

  isOpen(cell: Cell): boolean {
    return !isWall(cell) && this.screen.charAt(cell.x * 2, cell.y) !== '■';
  }

  caption(screen: TextScreen, say: Translator, tickMs: number): void {
    const difficulty = DIFFICULTIES.find((level) => tickMs >= level.tickMs)?.name ?? 'hard';
    const score = say('statusScore', { n: this.score });
    screen.write(2, 1, ` ${say(difficulty)}`.padEnd(76), WHITE);
    screen.write(78, 1, '■', GREEN);
    screen.centre(1, say('statusKeys'), WHITE);
    screen.write(77 - screen.widthOf(score), 1, score, WHITE);
  }

  private addHead(cell: Cell): void {
    this.log.topic = 'head';
    this.head = cell;
    this.body.enqueue(cell);
    this.draw(cell, '■', WHITE);
  }

  private eat(meal: Food): void {
    this.food = [];
    this.score += 10;
    reportMeal(this.log, meal);

    const inRange = ({ x, y }: Cell) => x >= 2 && x <= 34 && y >= 7 && y <= 19;
    const cell = this.placer.placeOne((cell) => inRange(cell) && !scan(this.body, cell, this.log));
    if (!cell) return win(this);
    this.log.topic = 'food';
    this.food = [{ ...cell, value: 1 }];
    this.draw(cell, '$$', CYAN);
  }

  private draw({ x, y }: Cell, text: string, attr: number): void {
    this.screen.draw({ x, y }, text, attr, 2);
  }
}
