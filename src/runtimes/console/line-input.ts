// A line as it is typed at a console, with its echo, its backspaces and the end of the input.
import { bytesOf, type CodePage, encode, UTF_8 } from '../source/code-pages.js';
import type { Waiting } from './clock.js';
import { END_OF_INPUT } from './keys.js';
import type { Pc } from './pc.js';

const MAX_LINE_LENGTH = 4094;
/** They have the same lines and blocks, so a program's frames are drawn alike in each. */
const DOS_PAGES: CodePage[] = [437, 852, 866];

/** A program whose own texts are plain ASCII has no code page of its own, so it takes one that holds what is typed. */
function makeRoomFor(char: string, { terminal, config }: Pc): void {
  if (char < '\x80' || !config.takesAnyPage) return;
  const pages: CodePage[] = terminal.hasOwnUpperHalf || config.drawsScreen ? [terminal.page, ...DOS_PAGES] : [UTF_8];
  terminal.page = pages.find((page) => bytesOf(char, page)) ?? terminal.page;
}

function echoOf(char: string): string {
  if (char === '\t') return ' ';
  return char === END_OF_INPUT.windows ? '^Z' : char;
}

/** No bytes at all are the end of the input. Ctrl+D ends it at once, and Ctrl+Z when Enter follows. */
export function* readLine(pc: Pc): Waiting<Uint8Array> {
  const { terminal } = pc;
  const chars: string[] = [];
  for (;;) {
    const { char } = yield* pc.readKey(chars);
    if (char === END_OF_INPUT.unix) return encode(chars.join(''), terminal.page);
    if (char === '\r') break;
    const erased = char === '\b' && chars.pop();
    if (erased) pc.print('\b \b'.repeat(terminal.isWide(erased) || erased === END_OF_INPUT.windows ? 2 : 1));
    if (echoOf(char) < ' ' || chars.length === MAX_LINE_LENGTH) continue;
    makeRoomFor(char, pc);
    chars.push(char);
    pc.print(echoOf(char));
  }
  pc.print('\n');
  const [line = ''] = `${chars.join('')}\n`.split(END_OF_INPUT.windows);
  return encode(line, terminal.page);
}
