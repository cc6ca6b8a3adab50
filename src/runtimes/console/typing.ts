// Text as keys, and keys as text.
import { keyOf } from './keys.js';
import type { KeyEvent } from './protocol.js';

const NAMED_KEYS: Partial<Record<string, string>> = { '\n': 'Enter', '\t': 'Tab', '\u00a0': ' ' };

/** The keys by which a text would be typed. */
export function keysFor(text: string): KeyEvent[] {
  const keys = Array.from(text.replace(/\r\n?/g, '\n'), (char) => NAMED_KEYS[char] ?? char);
  return keys.flatMap((key) => [true, false].map((isDown) => ({ isDown, key })));
}

/** What some keys have typed, less what they have erased. */
export function textTypedBy(keys: KeyEvent[]): string {
  const chars: string[] = [];
  for (const event of keys) {
    const char = (event.isDown && keyOf(event)?.char) || '';
    if (char === '\b' && chars.at(-1) !== '\n') chars.pop();
    if (char && char !== '\b') chars.push(char === '\r' ? '\n' : char);
  }
  return chars.join('');
}
