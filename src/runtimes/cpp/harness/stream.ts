// Runs in the worker: a call's arguments and results, as harness.cpp takes and gives them.
import { type Argument, type Datum, MAX_ITEMS } from '../../protocol.js';

/** The order in which harness.cpp fills a struct. */
export const STRUCT_FIELDS = ['x', 'y', 'cols', 'rows', 'tick', 'score', 'direction', 'body', 'food'];

/** A list or a text begins with its length. */
function numbersOf(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value === 'string') return numbersOf([...new TextEncoder().encode(value)]);
  if (Array.isArray(value)) return [value.length, ...value.flatMap(numbersOf)];
  return STRUCT_FIELDS.filter((field) => field in Object(value)).flatMap((field) => numbersOf(Object(value)[field]));
}

/** What a method may be given. */
const ITEM_KINDS = ['undefined', 'string', 'number'];

/** A method's call begins with the number of its object, and the kind of its item. */
export function methodStreamOf(on: number, args: Argument[]): number[] {
  const [item] = args.map((argument) => (argument.kind === 'value' ? argument.value : undefined));
  return [on, ITEM_KINDS.indexOf(typeof item), ...streamOf(args)];
}

/** A tool is reached through calls, so of a screen only its size is passed. */
export function streamOf(args: Argument[]): number[] {
  return args.flatMap((argument) => {
    if (argument.kind === 'screen') return [argument.rows[0]?.length ?? 0, argument.rows.length];
    return argument.kind === 'value' ? numbersOf(argument.value) : [];
  });
}

/** Gathers what a call gives: its result, and then any list that it may have changed. */
export class Results {
  readonly given: Datum[] = [];
  #open: Datum[][] = [this.given];

  add(datum: Datum): void {
    const list = this.#open.at(-1) ?? [];
    if (list.length < MAX_ITEMS) list.push(datum);
  }

  open(): void {
    const list: Datum[] = [];
    this.add(list);
    this.#open.push(list);
  }

  close(): void {
    this.#open.pop();
  }
}
