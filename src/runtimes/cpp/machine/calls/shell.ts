// system(): the commands of cmd.exe that games use.
import { codePageOf } from '../../source/code-pages.js';
import { COST } from '../clock.js';
import type { Pc, SystemCalls } from '../pc.js';
import { GREY_ON_BLACK } from '../screen.js';

const SILENCED = /\s*[12]?>\s*nul\b/gi;
const MAX_TITLE_LENGTH = 200;

export function shellCalls(pc: Pc): SystemCalls {
  const { terminal, clock } = pc;
  const screen = terminal.standard;

  /** Each is given the rest of its line, and a way to print. */
  const commands: Record<string, (rest: string, print: (text: string) => void) => unknown> = {
    async cls() {
      await pc.poll('clear');
      clock.spend(COST.clear);
      screen.clear();
    },
    async pause(_, print) {
      print('Press any key to continue . . . ');
      await pc.readKey();
      print('\n');
    },
    color(rest) {
      const attr = /^[\da-f]{1,2}$/i.test(rest) ? parseInt(rest, 16) : GREY_ON_BLACK;
      if (attr >> 4 === (attr & 15)) return;
      screen.attr = attr;
      screen.cells = screen.cells.map((cell) => (cell & ~0xff) | attr);
    },
    title(rest) {
      terminal.title = rest.slice(0, MAX_TITLE_LENGTH);
    },
    mode(rest) {
      const [, bareCols, bareRows] = /(\d+)(?:\s*,\s*(\d+))?$/.exec(rest.includes('=') ? '' : rest) ?? [];
      const cols = /cols\s*=\s*(\d+)/i.exec(rest)?.[1] ?? bareCols;
      const rows = /lines\s*=\s*(\d+)/i.exec(rest)?.[1] ?? bareRows;
      screen.resize(Number(cols ?? screen.cols), Number(rows ?? screen.rows));
      screen.isElastic &&= !rows;
      screen.clear();
    },
    chcp(rest) {
      terminal.page = codePageOf(Number(rest)) ?? terminal.page;
    },
    echo: (rest, print) => /^(on|off)$/i.test(rest) || print(`${rest.replace(/^\./, '')}\n`),
    timeout: (rest) => pc.sleep(1000 * Number(/\d+/.exec(rest))),
    exit: () => undefined,
  };

  /** Gives its exit status. */
  async function execute(line: string): Promise<number> {
    const [, name = '', rest = ''] = /^[\s@]*([^\s:.]*)\s*(.*?)\s*$/s.exec(line.replace(SILENCED, '')) ?? [];
    const print = (text: string) => (line.search(SILENCED) < 0 ? pc.print(text) : undefined);
    const isKnown = Object.hasOwn(commands, name.toLowerCase());
    if (isKnown) await commands[name.toLowerCase()]?.(rest, print);
    else if (name) print(`'${name}' is not a command that this console has.\n`);
    return Number(!isKnown);
  }

  async function system(address: number): Promise<number> {
    let status = 1;
    const lines = address ? pc.textAt(address).split(/[&|]+/) : [];
    for (const line of lines) status = await execute(line);
    return status;
  }

  return { waiting: { system } };
}
