// The only file that touches local storage, which a browser may deny at any call.

const PREFIX = 'snake-classroom:';

/** What is stored under a key: null if nothing is, and undefined if the browser will not say. */
export function stored(key: string): string | null | undefined {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return undefined;
  }
}

/** Stores a text, or with null removes it, and says whether that worked. */
export function store(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, place) => localStorage.key(place) ?? '');
    return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}
