import { joined, leb } from './bytes.js';
import { type Body, type Instruction, OP } from './instructions.js';

/** Collects changes to one function's body, by the places of its instructions, and then writes it again. */
export class Rewriter {
  /** The types of the locals that it will have. */
  locals: number[];
  #before: (number[] | undefined)[] = [];
  #instead: (number[] | undefined)[] = [];

  /** `hooks` are the functions of the runtime, by name. */
  constructor(
    readonly body: Body,
    private hooks: Map<string, number>,
  ) {
    this.locals = body.locals;
  }

  call(hook: string): number[] {
    const number = this.hooks.get(hook);
    if (number === undefined) throw new Error(`The runtime has no hook named ${hook}.`);
    return [OP.call, ...leb(number)];
  }

  insert(place: number, ...bytes: number[]): void {
    this.#before[place] = [...(this.#before[place] ?? []), ...bytes];
  }

  replace(place: number, ...bytes: number[]): void {
    this.#instead[place] = bytes;
  }

  toBytes(): Uint8Array {
    const { bytes, instructions } = this.body;
    const pieces: ArrayLike<number>[] = [leb(this.locals.length), this.locals.flatMap((type) => [1, type])];
    let copied = instructions[0]?.start ?? 0;
    instructions.forEach(({ start, end }: Instruction, place) => {
      const [before, instead] = [this.#before[place], this.#instead[place]];
      if (!before && !instead) return;
      pieces.push(bytes.subarray(copied, start), before ?? [], instead ?? []);
      copied = instead ? end : start;
    });
    return joined([...pieces, bytes.subarray(copied)]);
  }
}
