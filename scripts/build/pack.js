import { cached } from './cache.js';
import { LEAST_STATE, predict, unpack } from './unpack.js';

// Sixty-four, so that gzip spends exactly six bits on each; and the commonest in minified code, so that the block
// which holds both data and code loses least.
const DIGITS = 'tesi.,()=nrhol_au:c }{dpf;?&0mg>#][w1vykb+!$|-2AxNM/ESq53T4C*86O';
// Far enough back to find the same language in the set of tables before.
const MOST_PRIMERS = 5;

/** For each bit of a text, the range that it takes out of 4096. A `primer` that resembles the text widens them. */
function rangesOf(text, primer) {
  const bytes = Buffer.from(primer + text);
  const known = Buffer.byteLength(primer);
  const ranges = [];
  predict(new Uint8Array(bytes.length), (chance, place, shift) => {
    const bit = (bytes[place] >> shift) & 1;
    if (place >= known) ranges.push(bit ? [0, chance] : [chance, 4096 - chance]);
    return bit;
  });
  return ranges;
}

/** rANS is a stack: the decoder takes off first what was put on last. */
function encode(ranges, digits) {
  const output = [];
  let state = LEAST_STATE;
  const drainTo = (limit) => {
    for (; state >= limit; state = Math.floor(state / digits.length)) output.push(digits[state % digits.length]);
  };
  for (const [start, width] of ranges.toReversed()) {
    drainTo(width * (LEAST_STATE / 4096) * digits.length);
    state = Math.floor(state / width) * 4096 + (state % width) + start;
  }
  drainTo(1);
  return output.reverse().join('');
}

/** Packs a text alone, and after each of the last few but the first, which is too long to replay. Keeps the shortest. */
function packBlock(block, texts) {
  const attempts = [undefined, ...[...texts.keys()].slice(1, block).slice(-MOST_PRIMERS)].map((primer) => {
    const inputs = [texts[block], texts[primer] ?? ''];
    return { primer, packed: cached(['block', inputs], () => encode(rangesOf(...inputs), DIGITS)) };
  });
  const { primer, packed } = attempts.reduce((best, next) => (next.packed.length < best.packed.length ? next : best));
  const length = Buffer.byteLength(texts[block]);
  const inputs = [packed, length, texts[primer] ?? '', DIGITS];
  if (cached(['unpacked', inputs], () => unpack(...inputs)) !== texts[block]) {
    throw new Error(`This text does not survive packing: ${texts[block].slice(0, 60)}`);
  }
  return `["${packed}",${length},${primer ?? ''}]`;
}

/** Compresses texts, and returns the source of the array that `openBlocks` takes. */
export const pack = (texts) => `["${DIGITS}",${texts.map((_, block) => packBlock(block, texts))}]`;
