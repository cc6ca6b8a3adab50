// From a file as an editor saved it to its settings and its Markdown.
import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse as parseYaml } from 'yaml';
import { errorAt } from './errors.js';

/** A lesson's front matter, with its names in lower case. */
export type FrontMatter = Record<string, unknown>;

const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** Reads UTF-8, or what a byte order mark names. A guess at any other encoding could garble the lesson in silence. */
export function decode(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  const flaw = text.indexOf(getBOMEncoding(bytes) || isUtf8(bytes) ? '\0' : '\uFFFD');
  if (flaw < 0) return text;
  const line = text.slice(0, flaw).split('\n').length;
  throw new Error(`line ${line} has a character that is not UTF-8. Save the file again, with UTF-8 as its encoding.`);
}

function readSettings(yaml: string): FrontMatter {
  try {
    const pairs = Object.entries(Object(parseYaml(yaml)));
    return Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  } catch (error) {
    throw errorAt('the settings between the two lines of --- are not YAML', error);
  }
}

/** Blank lines stand in for the front matter, so that a message's line number is the file's. */
export function splitFrontMatter(text: string): { settings: FrontMatter; body: string } {
  const [matter = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  return { settings: readSettings(yaml), body: matter.replace(/.+/g, '') + text.slice(matter.length) };
}
