import { type Cell, type Direction, neighbour, sameCell } from '../structures/cell.js';
import { present } from '../structures/checked.js';
import { CountedRing } from '../structures/counted-ring.js';
import { Deck } from '../structures/deck.js';
import { EMPTY, FOOD, GridMap, SNAKE } from '../structures/grid-map.js';
import { Log } from '../structures/log.js';
import { borlandRand } from '../structures/random.js';
import { TextScreen } from '../structures/text-screen.js';
import { crash, type Food, type Program, reportMeal, type Setup, type Status, type Traits, win } from './program.js';

const GREY = 0x07;
const WHITE = 0x0f;
const RED = 0x0c;
const HEADS = { up: '^', right: '>', down: 'v', left: '<' };
const FOODS_A_DEAL = 10;

/** A Turbo C article in Simplified Chinese: a counted ring, a map, and food dealt like cards. */
export class Turbo implements Program {
  readonly traits: Traits = { tickMs: 100, aspect: 2 };
  readonly log = new Log();
  readonly screen = new TextScreen(80, 25, GREY, this.log);
  readonly map = new GridMap(80, 25, this.log);
  readonly body: CountedRing<Cell>;
  readonly placer: Deck;
  head: Cell = { x: 40, y: 12 };
  food: Food[] = [];
  score = 0;
  status: Status = 'alive';
  /** The length that the snake is growing towards. */
  private target = 4;

  constructor({ seed, capacity = 200 }: Setup) {
    this.body = new CountedRing(capacity, 'refuse', this.log, 3);
    this.placer = new Deck(80, 25, borlandRand(seed, this.log), this.log);
    this.advance(this.head, 'right');
    this.deal();
  }

  tick(direction: Direction): void {
    const { log, body, map } = this;
    const next = neighbour(this.head, direction);
    log.step('aim', { cell: next });

    const tailLeaves = body.size >= this.target || body.isFull;
    if (!map.contains(next)) return crash(this, next, 'wall');
    const found = map.get(next);
    if (found === SNAKE && !(tailLeaves && sameCell(next, body.at(0)))) return crash(this, next, 'body');

    log.topic = 'neck';
    this.screen.draw(this.head, '*', GREY);
    if (tailLeaves) this.dropTail();
    this.advance(next, direction);
    if (found !== FOOD) return;

    this.food = this.food.filter((food) => !sameCell(food, next));
    this.score++;
    this.target++;
    reportMeal(log, { ...next, value: 1 });
    if (this.food.length === 0) this.deal();
  }

  isOpen(cell: Cell): boolean {
    return (this.map.peek(cell) ?? SNAKE) !== SNAKE;
  }

  private dropTail(): void {
    this.log.topic = 'tail';
    const tail = present(this.body.dequeue());
    this.map.set(tail, EMPTY);
    this.screen.draw(tail, ' ', GREY);
  }

  private advance(cell: Cell, direction: Direction): void {
    this.log.topic = 'head';
    this.head = cell;
    this.body.enqueue(cell);
    this.map.set(cell, SNAKE);
    this.screen.draw(cell, HEADS[direction], WHITE);
  }

  private deal(): void {
    for (const cell of this.placer.place(FOODS_A_DEAL, (cell) => this.map.get(cell) === EMPTY)) {
      this.log.topic = 'food';
      this.food.push({ ...cell, value: 1 });
      this.map.set(cell, FOOD);
      this.screen.draw(cell, '♦', RED);
    }
    if (this.food.length === 0) win(this);
  }
}
