import type { Translator } from '../../i18n/translator.js';
import { type Cell, type Direction, neighbour, sameCell } from '../structures/cell.js';
import { at, present } from '../structures/checked.js';
import { Log } from '../structures/log.js';
import { itemsOf, scan } from '../structures/queue.js';
import { microsoftRand, type Random } from '../structures/random.js';
import { Retry } from '../structures/retry.js';
import { ShiftedArray } from '../structures/shifted-array.js';
import type { Obstacle } from '../structures/steps.js';
import { SINGLE_LINES, TextScreen } from '../structures/text-screen.js';
import { type Food, type Program, reportMeal, type Setup, type Status, type Traits, win } from './program.js';

const BLACK = 0xf0;
const RED = 0xf4;
const PRIZE_COLOURS = [0xf1, 0xf2, 0xf3, 0xf5, 0xf6, 0xf9];
const PRIZE_FACES = '☺☻♥♣♠';
const PENALTY = { wall: 1, body: 3 };
const SHORTEST = 3;
const LONGEST = 45;

const isWall = ({ x, y }: Cell) => x < 1 || x > 78 || y < 1 || y > 23;

/** A Russian laboratory exercise: every segment shifts along an array, and a hit costs length, not life. */
export class Worm implements Program {
  readonly traits: Traits = { tickMs: 60, aspect: 2 };
  readonly log = new Log();
  readonly screen = new TextScreen(80, 25, BLACK, this.log);
  readonly body = new ShiftedArray<Cell>(this.log);
  readonly placer: Retry;
  head: Cell = { x: 40, y: 12 };
  food: Food[] = [];
  score = 0;
  status: Status = 'alive';
  private random: Random;
  private colour = BLACK;
  private prizeColour = BLACK;

  constructor({ seed }: Setup) {
    this.random = microsoftRand(seed, this.log);
    this.placer = new Retry({ left: 1, top: 1, cols: 78, rows: 23 }, this.random, this.log);
    this.screen.frame(24, SINGLE_LINES, BLACK);
    for (let x = 37; x <= 40; x++) this.body.enqueue({ x, y: 12 });
    this.paint('@', this.colour);
    this.placePrize();
  }

  tick(direction: Direction): void {
    const { log, body } = this;
    const next = neighbour(this.head, direction);
    log.step('aim', { cell: next });

    if (isWall(next)) return this.hit(next, 'wall');
    if (scan(body, next, log, 1)) return this.hit(next, 'body');

    const prize = this.food.find((food) => sameCell(food, next));
    if (prize) this.colour = this.prizeColour;
    else this.dropTail();

    log.topic = 'head';
    this.head = next;
    body.enqueue(next);
    this.paint('@', this.colour);
    if (!prize) return;

    this.food = [];
    this.score++;
    reportMeal(log, prize);
    if (body.size >= LONGEST) win(this);
    else this.placePrize();
  }

  isOpen(cell: Cell): boolean {
    return !isWall(cell) && !'o@X'.includes(this.screen.charAt(cell.x, cell.y));
  }

  caption(screen: TextScreen, say: Translator): void {
    const text = ` ${say('statusLength', { n: this.body.size })} ─ ${say('statusScore', { n: this.score })} `;
    screen.write(2, 24, text + '─'.repeat(76 - screen.widthOf(text)), BLACK);
  }

  private hit(cell: Cell, into: Obstacle): void {
    this.log.topic = 'end';
    this.log.step('crash', { cell, into });
    for (let lost = 0; lost < PENALTY[into]; lost++) this.dropTail();
    this.paint('X', RED);
    if (this.body.size < SHORTEST) this.status = 'over';
  }

  private dropTail(): void {
    this.log.topic = 'tail';
    this.screen.draw(present(this.body.dequeue()), ' ', BLACK);
  }

  private paint(face: string, colour: number): void {
    this.log.topic = 'redraw';
    for (const cell of itemsOf(this.body)) this.screen.draw(cell, sameCell(cell, this.head) ? face : 'o', colour);
  }

  private placePrize(): void {
    // The worm wins long before it could fill the field, so there is always room.
    const cell = present(this.placer.placeOne((cell) => !scan(this.body, cell, this.log)));
    this.log.topic = 'food';
    const face = at(PRIZE_FACES, this.random.below(PRIZE_FACES.length));
    this.prizeColour = at(PRIZE_COLOURS, this.random.below(PRIZE_COLOURS.length));
    this.food = [{ ...cell, value: 1 }];
    this.screen.draw(cell, face, this.prizeColour);
  }
}
