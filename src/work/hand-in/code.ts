import { sha256 } from '@noble/hashes/sha2.js';
import { base32crockford as base32 } from '@scure/base';
import { deflateSync, Inflate, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { cleanName } from '../pupils/pupils.js';
import { fromJson, listOf, toJson } from '../schema.js';
import { Work } from '../work.js';

// A hand-in as text: SNKWORK1-<name>U<work>-SNKOUT. Only its letters and digits count, so no mail program can break
// it. Base 32 has no O and no U, so nothing inside can pass for a mark.

const START = 'SNKWORK';
const VERSION = '1';
const DIVIDER = 'U';
const END = 'SNKOUT';
const CHECK_BYTES = 6;

/** The most that one hand-in unpacks to, and the most text that is read at a time. */
export const MAX_BYTES = 1_000_000;
export const MAX_TEXT = 10_000_000;
/** Each piece unpacks to at most 1 MB, so a code that is too large is noticed early. */
const PIECE_BYTES = 1000;

const HandIn = v.object({
  name: v.pipe(v.string(), v.transform(cleanName)),
  /** The pupil's id, which is the same on every computer that she has restored her work to. */
  token: v.optional(v.string()),
  /** The other ids that she has said are hers, by joining their work to this. */
  joined: v.optional(listOf(v.string(), 100)),
  lessons: listOf(v.object({ name: v.string(), ...Work.entries }), 200),
});
export type HandIn = v.InferOutput<typeof HandIn>;

type RefusalCause = 'codeCut' | 'codeHeadless' | 'codeAltered' | 'codeLater' | 'codeTooLarge';

/** `pupil` is her name, if that much of the code is whole. */
export interface RefusedCode {
  cause: RefusalCause;
  pupil?: string;
  /** The bytes that were unpacked before it was refused. */
  size?: number;
}

/** `text` is the code in its one spelling. */
export interface Accepted {
  handIn: HandIn;
  text: string;
  size: number;
}

const checkOf = (bytes: Uint8Array) => sha256(bytes).subarray(0, CHECK_BYTES);

function seal(bytes: Uint8Array): string {
  const sealed = new Uint8Array(bytes.length + CHECK_BYTES);
  sealed.set(bytes);
  sealed.set(checkOf(bytes), bytes.length);
  return base32.encode(sealed);
}

function unseal(text: string): Uint8Array | undefined {
  try {
    const bytes = base32.decode(text).subarray(0, -CHECK_BYTES);
    return seal(bytes) === text ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** There is none for work that is too large to be read back. */
export function formatCode(handIn: HandIn): string | undefined {
  const json = strToU8(toJson(handIn));
  if (json.length > MAX_BYTES) return undefined;
  return `${START}${VERSION}-${seal(strToU8(handIn.name))}${DIVIDER}${seal(deflateSync(json, { level: 9 }))}-${END}`;
}

interface Unpacked {
  json: string;
  size: number;
}

/** A class has thousands of short codes, and making room for each takes longer than unpacking it. */
let room: Uint8Array | undefined;

function unpackPiece(packed: Uint8Array): Unpacked {
  room ??= new Uint8Array(2 * MAX_BYTES);
  const bytes = inflateSync(packed, { out: room });
  return { json: strFromU8(bytes), size: bytes.length };
}

/** Stops as soon as there is too much. */
function unpackInPieces(packed: Uint8Array): Unpacked {
  const decoder = new TextDecoder();
  const unpacked = { json: '', size: 0 };
  const inflater = new Inflate((bytes) => {
    unpacked.size += bytes.length;
    unpacked.json += decoder.decode(bytes, { stream: true });
  });
  for (let start = 0; start < packed.length && unpacked.size <= MAX_BYTES; start += PIECE_BYTES) {
    inflater.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
  }
  return unpacked;
}

/** What cannot be unpacked gives nothing. */
function unpack(packed: Uint8Array): Unpacked {
  try {
    return packed.length > PIECE_BYTES ? unpackInPieces(packed) : unpackPiece(packed);
  } catch {
    return { json: '', size: 0 };
  }
}

/** `inside` lies between the marks. Without an end mark, it runs on into whatever followed. */
function readCode(inside: string, hasEnd: boolean): Accepted | RefusedCode {
  const version = inside.charAt(0);
  if (version !== VERSION && hasEnd) return { cause: /[2-9]/.test(version) ? 'codeLater' : 'codeAltered' };

  const [label = '', body = '', ...extra] = inside.slice(1).split(DIVIDER, 3);
  const nameBytes = label.length < PIECE_BYTES ? unseal(label) : undefined;
  const pupil = nameBytes && cleanName(strFromU8(nameBytes));
  if (!hasEnd) return { cause: 'codeCut', pupil };
  if (body.length > 2 * MAX_BYTES) return { cause: 'codeTooLarge', pupil };

  const packed = extra.length === 0 ? unseal(body) : undefined;
  if (!packed) return { cause: 'codeAltered', pupil };
  const { json, size } = unpack(packed);
  if (size > MAX_BYTES) return { cause: 'codeTooLarge', pupil, size };
  const handIn = fromJson(HandIn, json);
  if (!handIn || handIn.name !== pupil) return { cause: 'codeAltered', pupil, size };
  return { handIn, text: `${START}${inside}${END}`, size };
}

/** A tag whose attributes all have values. Plain text between angle brackets, such as a code, is none. */
const TAG = /<\/?(?!SNK)([a-z][\w:]{0,30})(?:\s+[\w:-]+=(?:3D)?(?:"[^"<]*"|'[^'<]*'|[^\s"'<>]+)){0,30}\s*\/?>/gi;
const TAG_ENDS_LINE = /^(?:\w+:)?(?:br|p|div|li|tr|pre|blockquote)$/i;
/** Some mail programs start each quoted line with its author's initials, as in "BP> " or "AK> BP> ". */
const INITIALS = /(?<![^\s>])[\p{L}.]{1,24}>/gu;
/** Wrapping can leave "OUT>" at the start of a line, where it would pass for initials. */
const END_IN_BRACKETS = new RegExp(`${[...END].join('[\\s>]*')}>`, 'gi');

/** What is left of a message once its wrapping, quoting and markup are gone. */
const lettersAndDigits = (text: string) =>
  text
    // UTF-16, read as UTF-8, has a NUL beside each letter.
    .replaceAll('\0', '')
    .replace(TAG, (_, name: string) => (TAG_ENDS_LINE.test(name) ? '\n' : ''))
    .replace(/&(?:gt|#62|#x3e);/gi, '>')
    .replace(/&#?\w{1,8};/g, '')
    .replace(/[０-ｚ]/g, (wide) => wide.normalize('NFKC'))
    .replace(END_IN_BRACKETS, END)
    .replace(INITIALS, '')
    .replace(/[^a-z\d]+/gi, '')
    .toUpperCase();

/** An end mark with no start of its own. */
function* headless(afterEnds: string[]): Generator<RefusedCode> {
  for (let left = afterEnds.length; left > 0; left--) yield { cause: 'codeHeadless' };
}

/** Each code in a text of up to MAX_TEXT characters, one at a time, as it is asked for. */
export function* codesIn(text: string): Generator<Accepted | RefusedCode> {
  const [before = '', ...starts] = lettersAndDigits(text).split(START);

  yield* headless(before.split(END).slice(1));
  for (const rest of starts) {
    const [inside = '', ...after] = rest.split(END);
    yield readCode(inside, after.length > 0);
    yield* headless(after.slice(1));
  }
}
