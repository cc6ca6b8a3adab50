// Where a program stands, and which variables it has there, from what include/lines.c notes in its memory.
import { listedLevels, type VariableScope } from '../program-state.js';
import { locationOf, type SourceLocation, unpackPlace } from '../source/place.js';
import type { Value } from './value.js';
import type { DebugInfo, Local } from './wasm/debug-info.js';
import { CALL, MAX_CALLS, VLA, WATCH } from './wasm/layout.js';

export class CallStack {
  /** `isBeforeLine` says whether the line that the program has reached is yet to begin. */
  constructor(
    private debug: DebugInfo,
    private wordAt: (address: number) => number,
    private isBeforeLine: () => boolean,
  ) {}

  /** The line that the program's own code has reached. */
  get place(): SourceLocation | undefined {
    return locationOf(this.packedPlace, this.debug.files);
  }

  get packedPlace(): number {
    return this.wordAt(WATCH.place);
  }

  /** How many calls are under way. */
  get depth(): number {
    return this.wordAt(WATCH.depth);
  }

  /** The globals, and then the locals of each call that is under way, from `main` on. Of very many, those at both ends. */
  get scopes(): VariableScope<Value>[] {
    const taken = new Set<string>();
    const named = (value: Omit<Value, 'path'>, owner = '') => {
      const path = taken.has(value.name) ? `${owner}::${value.name}` : value.name;
      taken.add(value.name);
      return { ...value, path };
    };
    const globals = this.debug.globals.map(({ name, type, offset }) => named({ name, type, address: offset }));
    const depth = Math.min(this.depth, MAX_CALLS);
    const calls = listedLevels(depth).map((level) => {
      const { name = '', locals = [] } = this.debug.functions[this.#call(level, 'function')] ?? {};
      const place = level === depth - 1 ? this.packedPlace : this.#call(level + 1, 'calledFrom');
      const values = this.#localsAt(level, locals, place).map((local) => named(local, name));
      return { name, title: `${name}()`, depth: level + 1, place: locationOf(place, this.debug.files), values };
    });
    return [{ depth: 0, values: globals }, ...calls];
  }

  #call(level: number, field: keyof typeof CALL): number {
    return this.wordAt(WATCH.calls + level * CALL.bytes + CALL[field]);
  }

  #localsAt(level: number, locals: Local[], place: number): Omit<Value, 'path'>[] {
    const [, line] = unpackPlace(place);
    const isInnermost = level === this.depth - 1;
    const isYetToRun = isInnermost && this.isBeforeLine();
    const exists = ({ lines: [first, last], isEarly }: Local) =>
      line <= last && (line > first || (line === first && (isEarly || !isYetToRun)));
    let vla = this.#call(level, 'firstVla');
    const vlasEnd = isInnermost ? this.wordAt(WATCH.vlaCount) : this.#call(level + 1, 'firstVla');

    return locals.filter(exists).flatMap(({ name, type, offset, isParameter }) => {
      if (type.kind !== 'array' || !type.isVariable)
        return { name, type, isParameter, address: this.#call(level, 'frame') + offset };
      if (vla >= vlasEnd) return [];
      const listed = WATCH.vlas + vla++ * VLA.bytes;
      const size = this.wordAt(listed + VLA.size);
      const length = type.item.size && size / type.item.size;
      return { name, type: { ...type, size, length }, address: this.wordAt(listed + VLA.address) };
    });
  }
}
