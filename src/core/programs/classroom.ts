import { type Cell, type Direction, neighbour, sameCell } from '../structures/cell.js';
import { present } from '../structures/checked.js';
import { conventionOf, USUAL } from '../structures/convention.js';
import { CountedRing } from '../structures/counted-ring.js';
import { Deck } from '../structures/deck.js';
import { Deque } from '../structures/deque.js';
import { EMPTY, FOOD, GridMap, SNAKE } from '../structures/grid-map.js';
import { isLinked } from '../structures/linked-nodes.js';
import { LinkedQueue } from '../structures/linked-queue.js';
import { Log } from '../structures/log.js';
import { itemsOf, type Queue, refuses, scan } from '../structures/queue.js';
import { FairRandom } from '../structures/random.js';
import { Retry } from '../structures/retry.js';
import { RingQueue } from '../structures/ring-queue.js';
import { ShiftedArray } from '../structures/shifted-array.js';
import { TextScreen } from '../structures/text-screen.js';
import { TextbookQueue } from '../structures/textbook-queue.js';
import { crash, type Food, type Program, reportMeal, type Setup, type Status, type Traits, win } from './program.js';

const WHITE = 0x1f;
const YELLOW = 0x1e;
const CYAN = 0x1b;
const FOODS_A_DEAL = 3;
export const DEFAULT_CAPACITY = 16;

function emptyBody({ structure, convention, capacity = DEFAULT_CAPACITY, overflow }: Setup, log: Log): Queue<Cell> {
  if (structure === 'deque') return new Deque(log);
  if (structure === 'shift') return new ShiftedArray(log);
  if (structure === 'linked') return new LinkedQueue(log);
  if (convention !== USUAL) return new TextbookQueue(capacity, overflow, log, conventionOf(convention));
  return structure === 'ring' ? new RingQueue(capacity, overflow, log) : new CountedRing(capacity, overflow, log);
}

/** The classic programs' ideas on a board small enough to watch, with every part exchangeable. */
export class Classroom implements Program {
  readonly traits: Traits = { tickMs: 250, aspect: 1, unframed: true };
  readonly log = new Log();
  readonly screen: TextScreen;
  readonly map: GridMap;
  readonly placer: Deck | Retry;
  readonly body: Queue<Cell>;
  head: Cell;
  food: Food[] = [];
  score = 0;
  status: Status = 'alive';

  /** `makeBody` puts another queue in the set-up's place, such as a faulty one. */
  constructor(
    private setup: Setup,
    makeBody = (log: Log) => emptyBody(setup, log),
  ) {
    const { cols, rows } = setup;
    const random = new FairRandom(setup.seed, this.log);
    this.screen = new TextScreen(cols, rows, WHITE, this.log);
    this.map = new GridMap(cols, rows, this.log);
    this.body = makeBody(this.log);
    this.placer =
      setup.placement === 'deal'
        ? new Deck(cols, rows, random, this.log)
        : new Retry({ left: 0, top: 0, cols, rows }, random, this.log);

    this.head = { x: Math.min(4, cols - 1) - 1, y: Math.floor(rows / 2) };
    for (let x = 0; x <= this.head.x; x++) {
      const cell = { x, y: this.head.y };
      this.body.enqueue(cell);
      this.map.set(cell, SNAKE);
      this.drawSegment(cell);
    }
    this.placeFood();
  }

  tick(direction: Direction): void {
    const { log, body, screen } = this;
    const next = neighbour(this.head, direction);
    log.step('aim', { cell: next });

    if (!this.map.contains(next)) return crash(this, next, 'wall');
    if (this.hitsSnake(next)) return crash(this, next, 'body');
    const meal = this.food.find((food) => sameCell(food, next));

    log.topic = 'neck';
    screen.draw(this.head, 'O', WHITE);

    // A linked snake gets its new node first, so that its list is never short of one.
    const addsFirst = isLinked(body);
    log.topic = 'head';
    if (addsFirst) body.enqueue(next);

    // Growing is nothing more than keeping the tail.
    log.topic = 'tail';
    if (meal && refuses(body)) log.step('queue.full', { size: body.size });
    if (!meal || refuses(body)) {
      const tail = present(body.dequeue());
      this.map.set(tail, EMPTY);
      screen.draw(tail, ' ', WHITE);
    }

    log.topic = 'head';
    this.head = next;
    if (!addsFirst) body.enqueue(next);
    this.markHead(next);
    this.drawSegment(next);

    if (this.setup.paint === 'all') this.repaint();
    if (meal) this.eat(meal);
  }

  isOpen(cell: Cell): boolean {
    return (this.map.peek(cell) ?? SNAKE) !== SNAKE;
  }

  protected markHead(cell: Cell): void {
    this.map.set(cell, SNAKE);
  }

  protected mayHoldFood(cell: Cell): boolean {
    return this.map.get(cell) === EMPTY;
  }

  /** The tail does not count: it leaves as the head arrives. */
  private hitsSnake(cell: Cell): boolean {
    const { collision } = this.setup;
    if (collision === 'scan') return scan(this.body, cell, this.log, 1);
    const isSnake = collision === 'map' ? this.map.get(cell) === SNAKE : 'O@'.includes(this.screen.read(cell));
    return isSnake && !sameCell(cell, this.body.at(0));
  }

  private drawSegment(cell: Cell): void {
    if (sameCell(cell, this.head)) this.screen.draw(cell, '@', YELLOW);
    else this.screen.draw(cell, 'O', WHITE);
  }

  /** Erasing everything and drawing it again is what made console games flicker. */
  private repaint(): void {
    const segments = itemsOf(this.body);
    this.log.topic = 'erase';
    for (const cell of segments) this.screen.draw(cell, ' ', WHITE);
    this.log.topic = 'redraw';
    for (const cell of segments) this.drawSegment(cell);
  }

  private eat(meal: Food): void {
    this.food = this.food.filter((food) => food !== meal);
    this.score++;
    reportMeal(this.log, meal);
    if (this.food.length === 0) this.placeFood();
  }

  private placeFood(): void {
    if (this.map.free === 0) return win(this);
    const wanted = Math.min(FOODS_A_DEAL, this.map.free);
    for (const cell of this.placer.place(wanted, (cell) => this.mayHoldFood(cell))) {
      this.log.topic = 'food';
      this.food.push({ ...cell, value: 1 });
      this.map.set(cell, FOOD);
      this.screen.draw(cell, '♦', CYAN);
    }
  }
}
