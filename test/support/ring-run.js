// Runs a program of ring-programs.js a line at a time, and traces it as a runtime does.
import { ArrayInference } from '../../src/coding/structures/arrays/inference.js';
import { readArray } from '../../src/coding/structures/arrays/reading.js';
import { ArrayTrace, NumberTrace } from '../../src/coding/structures/arrays/trace.js';
import { SourceUsage } from '../../src/coding/structures/usage.js';
import { range } from '../../src/core/structures/bounds.js';
import { ringProgram } from './ring-programs.js';

const isStatement = (line) => line.endsWith(';');

export class RingRun {
  time = 0;
  hasOverrun = false;
  /** The items that the program has been given and has not given back. */
  items = [];
  #line = 0;
  #lastItem = 0;
  #array = new ArrayTrace('q');

  constructor(style) {
    const { lines, numbers } = ringProgram(style);
    this.style = style;
    this.lines = lines;
    this.slots = Array(style.slots + style.unused).fill(0);
    this.numbers = numbers.map((name) => new NumberTrace(name));
    this.usage = new SourceUsage(lines.join('\n'));
    this.inference = new ArrayInference(this.#array, this.usage);
    this.#array.place(0, { address: 0, length: this.slots.length, slotSize: 1 });
    for (const number of this.numbers) if (style.startsAt !== 'nothing') number.note(0, style.startsAt);

    const text = lines.map((line, index) => (isStatement(line) ? `reach(${index + 1}); ${line}` : line)).join('\n');
    const load = new Function('scope', `with (scope) { let x; ${text}; return (name, item) => eval(name)(item); }`);
    this.call = load(this.#scope());
    this.call('start');
  }

  /** `operation` is put, take or clear. It returns the moment after it. */
  perform(operation) {
    this.time += this.style.between;
    const item = ++this.#lastItem;
    try {
      const result = this.call(operation, item);
      if (operation === 'clear') this.items = [];
      if (operation === 'put' && result) this.items = [...this.items, item];
      if (operation === 'take' && result !== false) this.items = this.items.slice(1);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.hasOverrun = true;
    }
    const { time, items, slots, numbers } = this;
    return { time, items, slots: [...slots], pointers: numbers.map(({ values }) => values.latest) };
  }

  /** What the finder says of a moment, by all that has run so far. */
  read({ time, slots }) {
    const { inference, usage, hasOverrun } = this;
    inference.update(this.numbers);
    const placement = this.#array.placement;
    const { inUse, length, base, fault } = readArray(inference, { time, placement, usage, hasOverrun }) ?? {};
    const itemAt = (place) => slots[((inUse.first + place * inUse.direction + length) % length) + base];
    return { items: inUse && range(0, inUse.size).map(itemAt), fault };
  }

  #scope() {
    const checked = (slots, key) => {
      if (key in slots) return key;
      throw new RangeError();
    };
    const scope = {
      N: this.style.slots,
      reach: (line) => {
        this.time++;
        this.#line = line;
      },
      q: new Proxy(this.slots, {
        get: (slots, key) => slots[checked(slots, key)],
        set: (slots, key, item) => {
          slots[checked(slots, key)] = item;
          this.#array.note(this.time, new Set([Number(key)]), this.#line);
          return true;
        },
      }),
    };
    for (const number of this.numbers)
      Object.defineProperty(scope, number.path, {
        get: () => number.values.latest,
        set: (value) => {
          number.note(this.time, value, this.#line);
        },
      });
    return scope;
  }
}
