/** Keeps one result, until any of the things that it was made from is another. */
export class Memo<T> {
  #kept?: { inputs: unknown[]; result: T };

  of(inputs: unknown[], make: () => T): T {
    const kept = this.#kept;
    if (kept && inputs.every((input, place) => input === kept.inputs[place])) return kept.result;
    this.#kept = { inputs, result: make() };
    return this.#kept.result;
  }
}
