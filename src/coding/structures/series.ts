import { firstWhere } from '../../core/structures/bounds.js';

/** Beyond this, the older half goes. */
const MAX_LENGTH = 2 ** 20;

/** Something that changes in a run: each new value with its time, and with the line that brought it about. */
export class Series<T> {
  /** The index of the oldest change that is kept. Indexes do not shift when older ones go. */
  start = 0;
  #times: number[] = [];
  #values: T[] = [];
  #places: number[] = [];

  get end(): number {
    return this.start + this.#times.length;
  }

  get latest(): T | undefined {
    return this.#values.at(-1);
  }

  /** Infinity past the end. */
  timeOf(index: number): number {
    return this.#times[index - this.start] ?? Infinity;
  }

  valueOf(index: number): T | undefined {
    return this.#values[index - this.start];
  }

  placeOf(index: number): number {
    return this.#places[index - this.start] ?? 0;
  }

  /** The index of the change that is in force at a time. */
  indexAt(time: number): number {
    return this.start + firstWhere(this.#times.length, (place) => (this.#times[place] ?? 0) > time) - 1;
  }

  at(time: number): T | undefined {
    return this.valueOf(this.indexAt(time));
  }

  push(time: number, value: T, place = 0): void {
    if (this.#times.length === MAX_LENGTH) {
      for (const column of [this.#times, this.#values, this.#places]) column.splice(0, MAX_LENGTH / 2);
      this.start += MAX_LENGTH / 2;
    }
    this.#times.push(time);
    this.#values.push(value);
    this.#places.push(place);
  }

  replaceLatest(value: T): void {
    if (this.#values.length > 0) this.#values[this.#values.length - 1] = value;
  }

  /** Drops the changes from a time on. */
  dropFrom(time: number): void {
    let length = this.#times.length;
    while ((this.#times[length - 1] ?? -Infinity) >= time) length--;
    for (const column of [this.#times, this.#values, this.#places]) column.length = length;
  }
}
