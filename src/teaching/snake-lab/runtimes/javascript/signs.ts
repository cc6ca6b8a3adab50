// Runs in the worker. A private array cannot be looked at, but it inherits what is set up here.
import { FAR_SLOT, type Reply } from '../protocol.js';

let sign: Reply['sign'];

/** An array that is only written that far along may be a mere log, so it is the reading that counts. */
function watchFarSlot(): void {
  const write = function (this: object, first: unknown) {
    let value = first;
    Object.defineProperty(this, FAR_SLOT, {
      get() {
        sign = 'far';
        return value;
      },
      set(next) {
        value = next;
      },
      enumerable: true,
      configurable: true,
    });
  };
  Object.defineProperty(Object.prototype, FAR_SLOT, { set: write });
}

function watchSliding(): void {
  for (const name of ['shift', 'unshift', 'splice'] as const) {
    const original = Array.prototype[name];
    const watched = function (this: unknown[], ...values: unknown[]) {
      const before = this.length;
      const result: unknown = Reflect.apply(original, this, values);
      if (this.length !== before && (name !== 'splice' || values[0] === 0)) sign = 'slid';
      return result;
    };
    Object.defineProperty(Array.prototype, name, { value: watched });
  }
}

/** It makes every array slower, so it waits for the first object whose arrays matter. */
export function watchArrays(): void {
  if (FAR_SLOT in Object.prototype) return;
  watchFarSlot();
  watchSliding();
}

/** What has been seen since this was last asked. */
export function takeSign(): Reply['sign'] {
  const seen = sign;
  sign = undefined;
  return seen;
}
