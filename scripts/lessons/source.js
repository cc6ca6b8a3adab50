// From a file as an editor saved it to its settings and its Markdown.
import { isUtf8 } from 'node:buffer';
import { parse as parseYaml } from 'yaml';

const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const UTF_16 = { fffe: 'utf-16le', feff: 'utf-16be' };

const lineAt = (text, offset) => text.slice(0, offset).split('\n').length;

/** Other encodings cannot be told apart, and a wrong guess would garble the lesson in silence. */
export function decode(bytes) {
  const encoding = UTF_16[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  const flaw = text.indexOf(encoding === 'utf-8' && !isUtf8(bytes) ? '\uFFFD' : '\0');
  if (flaw < 0) return text;
  throw new Error(
    `line ${lineAt(text, flaw)} has a character that is not UTF-8. Save the file again, with UTF-8 as its encoding.`,
  );
}

function readSettings(yaml) {
  try {
    const pairs = Object.entries(Object(parseYaml(yaml)));
    return Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value]));
  } catch (error) {
    throw new Error(`the settings between the two lines of --- are not YAML: ${error.message}`, { cause: error });
  }
}

/** Blank lines stand in for the front matter, so that a message's line number is the file's. */
export function splitFrontMatter(text) {
  const [matter = '', yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  return { settings: readSettings(yaml), body: matter.replace(/.+/g, '') + text.slice(matter.length) };
}
