// A link that carries a small program, its input and a line. docs/replays.md has the format.
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Bookmark } from '../../coding/console-program/bookmark.js';
import { draftOf, programIn } from '../../coding/console-program/files/draft.js';
import { MAX_SEED } from '../../core/input/options.js';
import { MAX_PASTED } from '../../runtimes/console/protocol.js';
import { projectOf } from '../../runtimes/projects.js';
import { fromJson } from '../../work/schema.js';

const VERSION = '1';
/** Of all that follows the `#`. Mail programs and LMSs cut a longer address. */
const MAX_LINK_LENGTH = 8000;

const Packed = v.object({
  program: v.string(),
  input: v.optional(v.pipe(v.string(), v.maxLength(MAX_PASTED))),
  seed: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED))),
});

/** Undefined if it would be too long. The line stands in the open, so that a teacher can change it. */
export function formatProgramLink({ program: { files, choices }, input, seed, stopAt }: Bookmark): string | undefined {
  const json = JSON.stringify({ program: draftOf({ files, choices }), input: input || undefined, seed });
  const keys = new URLSearchParams({ program: base64urlnopad.encode(deflateSync(strToU8(json), { level: 9 })) });
  if (stopAt && stopAt.file !== projectOf(files, choices).main) keys.set('file', stopAt.file);
  if (stopAt) keys.set('line', String(stopAt.line));
  if (stopAt && stopAt.visit > 1) keys.set('visit', String(stopAt.visit));
  keys.set('v', VERSION);
  const isSmall = String(keys).length <= MAX_LINK_LENGTH && (input?.length ?? 0) <= MAX_PASTED;
  return isSmall ? `#${keys}` : undefined;
}

function unpack(text: string): v.InferOutput<typeof Packed> | undefined {
  try {
    return fromJson(Packed, strFromU8(inflateSync(base64urlnopad.decode(text))));
  } catch {
    return undefined;
  }
}

/** Undefined for an address that is no such link. */
export function readProgramLink(fragment: string): Bookmark | 'damaged' | 'later' | undefined {
  const keys = new URLSearchParams(fragment.replace(/^#/, '').replaceAll('&amp;', '&'));
  // A sentence's full stop, or a bracket, may have been taken for a part of the link.
  const countIn = (key: string) => parseInt(keys.get(key) ?? '', 10);
  const text = keys.get('program')?.replace(/\s/g, '');
  if (text === undefined) return undefined;
  if (countIn('v') > Number(VERSION)) return 'later';
  const packed = text.length <= MAX_LINK_LENGTH ? unpack(text) : undefined;
  const program = packed && programIn(packed.program);
  if (!program) return 'damaged';
  const file = keys.get('file') ?? projectOf(program.files, program.choices).main ?? '';
  const stopAt = countIn('line') > 0 ? { file, line: countIn('line'), visit: countIn('visit') || 1 } : undefined;
  return { ...packed, program, stopAt };
}
