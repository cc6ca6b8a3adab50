// system(): the commands of cmd.exe that games use.
import { codePageOf } from '../source/code-pages.js';
import { COST, type Waiting } from './clock.js';
import type { Pc } from './pc.js';
import { GREY_ON_BLACK } from './screen.js';

const SILENCED = /\s*[12]?>\s*nul\b/gi;
const MAX_TITLE_LENGTH = 200;

/** It is given the rest of its line, and a way to print. */
type Command<Result> = (rest: string, print: (text: string) => void) => Result;

/** The shell takes a line of commands, and gives the last one's exit status. */
export function shellOf(pc: Pc): (commands: string) => Waiting<number> {
  const { terminal, clock } = pc;
  const screen = terminal.standard;

  const waiting: Record<string, Command<Waiting>> = {
    timeout: (rest) => pc.sleep(1000 * Number(/\d+/.exec(rest))),
    *cls() {
      yield* pc.poll('clear');
      clock.spend(COST.clear);
      screen.clear();
    },
    *pause(_, print) {
      print('Press any key to continue . . . ');
      yield* pc.readKey();
      print('\n');
    },
  };
  const instant: Record<string, Command<unknown>> = {
    color(rest) {
      const attr = /^[\da-f]{1,2}$/i.test(rest) ? parseInt(rest, 16) : GREY_ON_BLACK;
      if (attr >> 4 === (attr & 15)) return;
      screen.recolour(attr);
    },
    title(rest) {
      terminal.title = rest.slice(0, MAX_TITLE_LENGTH);
    },
    mode(rest) {
      const [, bareCols, bareRows] = /(\d+)(?:\s*,\s*(\d+))?$/.exec(rest.includes('=') ? '' : rest) ?? [];
      const cols = /cols\s*=\s*(\d+)/i.exec(rest)?.[1] ?? bareCols;
      const rows = /lines\s*=\s*(\d+)/i.exec(rest)?.[1] ?? bareRows;
      screen.isElastic &&= !rows;
      screen.resize(Number(cols ?? screen.cols), Number(rows ?? screen.rows));
      screen.windowSize = [screen.cols, screen.rows];
      screen.clear();
    },
    chcp(rest) {
      terminal.page = codePageOf(Number(rest)) ?? terminal.page;
    },
    echo: (rest, print) => /^(on|off)$/i.test(rest) || print(`${rest.replace(/^\./, '')}\n`),
    exit: () => undefined,
  };

  /** Gives its exit status. */
  function* execute(line: string): Waiting<number> {
    const [, name = '', rest = ''] = /^[\s@]*([^\s:.]*)\s*(.*?)\s*$/s.exec(line.replace(SILENCED, '')) ?? [];
    const print = (text: string) => (line.search(SILENCED) < 0 ? pc.print(text) : undefined);
    const command = name.toLowerCase();
    const isKnown = Object.hasOwn(waiting, command) || Object.hasOwn(instant, command);
    if (isKnown) yield* waiting[command]?.(rest, print) ?? [];
    if (isKnown) instant[command]?.(rest, print);
    else if (name) print(`'${name}' is not a command that this console has.\n`);
    return Number(!isKnown);
  }

  /** What follows `&&` runs only after a success, and what follows `||` only after a failure. */
  return function* (commands) {
    let status = 1;
    for (const [, joint, line = ''] of commands.matchAll(/([&|]*)([^&|]+)/g)) {
      if (joint !== (status === 0 ? '||' : '&&')) status = yield* execute(line);
    }
    return status;
  };
}
