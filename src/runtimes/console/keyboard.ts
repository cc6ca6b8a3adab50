import { isModifier, type Key, keyOf } from './keys.js';
import { type KeyEvent, MAX_PASTED } from './protocol.js';

/** Keys that nobody reads are dropped beyond this, the oldest first. It has room for the longest text that is pasted. */
const MAX_EVENTS = 2 * MAX_PASTED + 256;

export interface Keystroke extends Key {
  isDown: boolean;
}

const isTyped = (stroke: Keystroke) => stroke.isDown && !isModifier(stroke);

/** The keys that wait to be read, and those that are held. */
export class Keyboard {
  /** Both the presses and the releases. */
  strokes: Keystroke[] = [];
  /** The rest of a key that gives several codes. */
  codes: number[] = [];
  #held = new Set<number>();
  /** Since the program last asked about each. */
  #pressed = new Set<number>();
  /** A tap may be over before the program's turn comes, so it counts as held for that one turn. */
  #tapped = new Set<number>();

  /** Gives the program the keys of one moment. */
  receive(events: KeyEvent[]): void {
    this.#tapped.clear();
    for (const event of events) {
      if (event.key === undefined) this.#held.clear();
      const key = keyOf(event);
      if (!key) continue;
      this.strokes.push({ ...key, isDown: event.isDown });
      if (!event.isDown) this.#held.delete(key.virtual);
      else for (const set of [this.#held, this.#pressed, this.#tapped]) set.add(key.virtual);
    }
    this.strokes.splice(0, this.strokes.length - MAX_EVENTS);
  }

  get hasTyped(): boolean {
    return this.codes.length > 0 || this.strokes.some(isTyped);
  }

  /** The next key that was typed, which stays. */
  peek(): Key | undefined {
    return this.strokes.find(isTyped);
  }

  take(): Key | undefined {
    const place = this.strokes.findIndex(isTyped);
    return this.strokes.splice(0, place + 1).at(-1);
  }

  flush(): void {
    this.strokes = [];
    this.codes = [];
  }

  isHeld(virtual: number): boolean {
    return this.#held.has(virtual) || this.#tapped.has(virtual);
  }

  /** Asking clears it. */
  wasPressed(virtual: number): boolean {
    return this.#pressed.delete(virtual);
  }
}
