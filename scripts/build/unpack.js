// This file runs in the browser: pack-text.js puts it at the top of each classic script.
// It avoids Math.exp and Math.log: engines round them differently, and a browser must repeat the build exactly.

/** The contexts are the last 0 to 4 bytes, the word so far, and what followed the last time this text was seen. */
const CONTEXTS = 7;
const [WORD, MATCH] = [5, 6];
export const LEAST_STATE = 1 << 20;

// A counter holds a signed 12-bit leaning towards 1 and a 4-bit count of visits; a weight says how far to trust it.
const counters = new Int16Array(1 << 21);
const weights = new Float64Array(2048);
const slots = new Int32Array(CONTEXTS);
const seen = new Int32Array(CONTEXTS);
const trusted = new Int32Array(CONTEXTS);
const chanceOf = new Int16Array(4096);
const logitOf = new Int16Array(4096);
for (let step = 0, odds = 1 / 2981; step < 4096; step++, odds *= 1.003914) {
  const chance = (chanceOf[step] = ((4096 * odds) / (1 + odds)) | 0);
  logitOf.fill(step - 2048, chance, chance + 2);
}

function nextByte(ask, place) {
  let byte = 1;
  for (let shift = 8; shift--; ) {
    let mixer = 0;
    let sum = 0;
    for (let i = 0; i < CONTEXTS; i++) if ((seen[i] = counters[slots[i] ^ byte])) mixer += 256;
    for (let i = 0; i < CONTEXTS; i++) {
      const logit = logitOf[2048 + (seen[i] >> 4)];
      const isSure = logit * logit > 600_000;
      sum += weights[(trusted[i] = mixer + i * 32 + (seen[i] & 15) + (isSure ? 16 : 0))] * logit;
    }
    const chance = chanceOf[Math.max(0, Math.min(4095, (sum + 2048) | 0))];
    const bit = ask(chance, place, shift);
    const error = (bit * 4096 - chance) * 0.8e-8;
    for (let i = 0; i < CONTEXTS; i++) {
      const visits = seen[i] & 15;
      const leaning = seen[i] >> 4;
      weights[trusted[i]] += error * logitOf[2048 + leaning];
      const change = ((bit * 4094 - 2047 - leaning) / (visits + 1.4)) | 0;
      counters[slots[i] ^ byte] = seen[i] + change * 16 + (visits < 11 ? 1 : 0);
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
  counters.fill(0);
  weights.fill(0.25);
  const hashes = new Int32Array(CONTEXTS);
  const lastSeen = {};
  for (let place = 0, match = 0, length = 0; place < bytes.length; place++) {
    if (match && bytes[match++] === bytes[place - 1]) length++;
    else [match, length] = [lastSeen[hashes[4]], 0];
    lastSeen[hashes[4]] = place;
    hashes[MATCH] = match ? bytes[match] * 32 + Math.min(length >> 1, 8) + 99 : 0;
    for (let i = 0; i < CONTEXTS; i++) slots[i] = Math.imul(hashes[i] + i, 0x2c9277b5) >>> 11;
    const byte = (bytes[place] = nextByte(ask, place));
    for (let i = WORD; i; i--) {
      const isWord = i === WORD;
      hashes[i] = isWord && byte < 65 ? 0 : Math.imul(hashes[isWord ? i : i - 1] + byte + 1, 0x2f0b4c47) ^ byte;
    }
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
