// Runs in the worker: what an exercise hands to the pupil's code. python/lab_tools.py has the same.
import { Log } from '../../core/structures/log.js';
import { FairRandom } from '../../core/structures/random.js';
import { type Argument, type Coordinates, type Datum, DRAWS_REPORTED, MAX_DRAWS, type Misuse } from '../protocol.js';
import { datumOf, textOf } from './data.js';

/** A tool's refusal. */
export class LabError extends Error {
  override name = 'LabError';

  constructor(
    readonly misuse: Misuse,
    message: string,
  ) {
    super(message);
  }
}

/** Ends the call with this error, even if the pupil's code would catch it. */
export type Halt = (error: LabError) => never;

interface Tool {
  given: unknown;
  after(): Datum;
}

const isWhole = (value: unknown): value is number => Number.isInteger(value);
const asWritten = (name: string, ...values: unknown[]) => `${name}(${values.map(textOf).join(', ')})`;

function randomTool(seed: number, script: number[], halt: Halt): Tool {
  const generator = new FairRandom(seed, new Log());
  // The generator gives 32 bits at a time.
  const below = (n: number): number =>
    n <= 2 ** 32 ? generator.below(n) : Math.floor((generator.below(2 ** 32) / 2 ** 32) * n);
  const draws: Datum[] = [];
  let count = 0;
  function random(...values: unknown[]) {
    const [n] = values;
    if (values.length !== 1 || !isWhole(n) || n < 1) throw new LabError('random', asWritten('random', ...values));
    if (count === MAX_DRAWS) halt(new LabError('draws', asWritten('random', n)));
    const value = (script[count] ?? below(n)) % n;
    count++;
    if (count <= DRAWS_REPORTED) draws.push([n, value]);
    return value;
  }
  return { given: random, after: () => draws };
}

function snakeTool(cells: Coordinates[]): Tool {
  function copyOf(cell: Coordinates | undefined, method: string) {
    if (!cell) throw new LabError('emptySnake', asWritten(method));
    return [...cell];
  }
  const snake = {
    enqueue(...values: unknown[]) {
      const [cell] = values;
      const [x, y, more] = Array.isArray(cell) ? (cell as unknown[]) : [];
      if (!isWhole(x) || !isWhole(y) || more !== undefined) throw new LabError('cell', asWritten('enqueue', ...values));
      cells.push([x, y]);
    },
    dequeue: () => copyOf(cells.shift(), 'dequeue'),
    head: () => copyOf(cells.at(-1), 'head'),
    tail: () => copyOf(cells[0], 'tail'),
    size: () => cells.length,
  };
  return { given: snake, after: () => datumOf(cells) };
}

function screenTool(rows: string[]): Tool {
  const cells = rows.map((row) => [...row]);
  const screen = {
    cols: rows[0]?.length,
    rows: rows.length,
    get(x: unknown, y: unknown) {
      if (!isWhole(x) || !isWhole(y)) throw new LabError('place', asWritten('get', x, y));
      return cells[y]?.[x] ?? '#';
    },
    put(x: unknown, y: unknown, char: unknown) {
      if (!isWhole(x) || !isWhole(y)) throw new LabError('place', asWritten('put', x, y));
      if (typeof char !== 'string' || char.length !== 1) throw new LabError('character', `put(${x}, ${y}, …)`);
      const row = cells[y];
      if (row?.[x] !== undefined) row[x] = char;
    },
  };
  return { given: screen, after: () => cells.map((row) => row.join('')) };
}

export function toolFor(argument: Argument, halt: Halt): Tool {
  if (argument.kind === 'random') return randomTool(argument.seed, argument.script, halt);
  if (argument.kind === 'snake') return snakeTool(argument.cells);
  if (argument.kind === 'screen') return screenTool(argument.rows);
  const { value } = argument;
  return { given: value, after: () => (Array.isArray(value) ? datumOf(value) : null) };
}
