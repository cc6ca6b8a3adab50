// This file runs in the browser: pack-text.js puts it at the top of each classic script.
// It avoids Math.exp and Math.log: engines round them differently, and a browser must repeat the build exactly.

/** The contexts are the last 0 to 4 bytes, the word so far, and what followed the last time this text was seen. */
const CONTEXTS = 7;
const [WORD, MATCH] = [5, 6];
export const LEAST_STATE = 1 << 20;

// How far to trust a context is the sum of three weights: by its count, by the bits so far, and by the byte before.
// A fourth table adds what the counter's past suggests.
const [BY_BITS, BY_BYTE, BY_PAST] = [256, 512, 1024];
const weights = new Float64Array(2048 * CONTEXTS);
const slots = new Int32Array(CONTEXTS);
const seen = new Int32Array(CONTEXTS);
const chanceOf = new Int16Array(4096);
const logitOf = new Int16Array(4096);
for (let step = 0, odds = 1 / 2981; step < 4096; step++, odds *= 1.003914) {
  const chance = (chanceOf[step] = ((4096 * odds) / (1 + odds)) | 0);
  logitOf.fill(step - 2048, chance, chance + 2);
}

function nextByte(counters, before, ask, place) {
  let byte = 1;
  for (let shift = 8; shift--;) {
    let known = 0;
    let sum = 0;
    for (let i = 0; i < CONTEXTS; i++) if ((seen[i] = counters[slots[i] ^ byte])) known += 16;
    for (let i = 0, own = 0; i < CONTEXTS; i++, own += 2048) {
      const trust =
        weights[own + known + (seen[i] & 15)] + weights[own + BY_BITS + byte] + weights[own + BY_BYTE + before];
      sum += (trust + 0.23) * logitOf[2048 + (seen[i] >> 9)] + weights[own + BY_PAST + (seen[i] & 511)];
    }
    const chance = chanceOf[Math.max(0, Math.min(4095, (sum + 2048) | 0))];
    const bit = ask(chance, place, shift);
    const error = bit * 4096 - chance;
    for (let i = 0, own = 0; i < CONTEXTS; i++, own += 2048) {
      const visits = seen[i] & 15;
      const leaning = seen[i] >> 9;
      const lesson = error * logitOf[2048 + leaning] * 5e-9;
      weights[own + known + visits] += lesson;
      weights[own + BY_BITS + byte] += lesson;
      weights[own + BY_BYTE + before] += lesson;
      weights[own + BY_PAST + (seen[i] & 511)] += error * 7e-4;
      const change = ((bit * 4094 - 2047 - leaning) / (visits + 1.3)) | 0;
      counters[slots[i] ^ byte] = (leaning + change) * 512 + (seen[i] & 240) * 2 + bit * 16 + Math.min(15, visits + 1);
    }
    byte += byte + bit;
  }
  return byte & 255;
}

/**
 * Fills `bytes` with the bits that `ask(chance, place, shift)` returns, where `chance` predicts a 1, out of 4096.
 * Several contexts each remember which bits followed them, and their predictions are mixed.
 */
export function predict(bytes, ask) {
  // A counter holds a signed 12-bit leaning towards 1, then its past: the last five bits it saw, and a 4-bit count.
  const counters = new Int32Array(1 << 22);
  weights.fill(0);
  const hashes = new Int32Array(CONTEXTS);
  const lastSeen = {};
  for (let place = 0, match = 0, length = 0; place < bytes.length; place++) {
    if (match && bytes[match++] === bytes[place - 1]) length++;
    else [match, length] = [lastSeen[hashes[4]], 0];
    lastSeen[hashes[4]] = place;
    hashes[MATCH] = match ? bytes[match] * 32 + Math.min(length >> 2, 3) + 99 : 0;
    for (let i = 0; i < CONTEXTS; i++) slots[i] = Math.imul(hashes[i] + i, 0x2c9277b5) >>> 10;
    const byte = (bytes[place] = nextByte(counters, bytes[place - 1] | 0, ask, place));
    // A word is the same in either case.
    hashes[WORD] = byte < 65 ? 0 : Math.imul(hashes[WORD] + (byte | 32), 0x2f0b4c47);
    for (let i = 4; i; i--) hashes[i] = Math.imul(hashes[i - 1] + byte + 1, 0x2f0b4c47);
  }
  return bytes;
}

/** The text that `pack` was given. The coder is rANS; `digits` are the characters that its output is written in. */
export function unpack(packed, length, primer, digits) {
  const known = new TextEncoder().encode(primer);
  let state = 0;
  let read = 0;
  const bytes = predict(new Uint8Array(known.length + length), (chance, place, shift) => {
    if (place < known.length) return (known[place] >> shift) & 1;
    while (state < LEAST_STATE) state = state * digits.length + digits.indexOf(packed[read++]);
    const low = state & 4095;
    const share = (state >> 12) * chance;
    state = low < chance ? share + low : state - share - chance;
    return low < chance ? 1 : 0;
  });
  return new TextDecoder().decode(bytes).slice(primer.length);
}

/**
 * Takes the digits, then blocks of `[packed, length, index of the primer's block]`. Returns `partsOf(index, block)`,
 * which unpacks a block on first use. Parts look like a tagged template's strings, and keep their identity too.
 */
export function openBlocks([digits, ...blocks]) {
  const texts = [];
  const entries = [];
  const textOf = (block) => {
    const [packed, length, primer] = blocks[block];
    return (texts[block] ??= unpack(packed, length, primer < block ? textOf(primer) : '', digits));
  };
  const toParts = (entry) => Object.assign(entry.split('\x01'), { raw: entry.split('\x01') });
  return (index, block = 0) => (entries[block] ??= textOf(block).split('\x02').map(toParts))[index];
}

/** An object whose values are not asked for until one is read. */
export function lazyTable(keys, values) {
  const table = {};
  keys.forEach((key, index) => Object.defineProperty(table, key, { enumerable: true, get: () => values()[index] }));
  return table;
}
