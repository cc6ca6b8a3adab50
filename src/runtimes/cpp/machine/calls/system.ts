// What the C library asks of the system: the standard streams, files, time and chance.
import { ConsoleStdout, WASI } from '@bjorn3/browser_wasi_shim';
import { COST } from '../../../console/clock.js';
import { readLine } from '../../../console/line-input.js';
import { encode } from '../../../source/code-pages.js';
import { joined } from '../../wasm/bytes.js';
import type { CppPc, SystemCall, SystemCalls } from '../cpp-pc.js';
import { programsDisk } from '../files.js';

const STDIN = 0;
const FIRST_FILE = 3;
const BAD_FILE = 8;
const REAL_TIME = 0;
const NS_PER_MS = 1e6;
/** Where a subscription has its time, and how large the event is that answers it. */
const SUBSCRIPTION_TIME = 24;
const EVENT_BYTES = 32;
const BORLAND_TICKS_PER_MS = 0.0182;

/** The calls of WASI, and those of the C library that WASI has no way to do. */
export function systemCalls(pc: CppPc): SystemCalls {
  const { memory, clock, config } = pc;
  const terminal = new ConsoleStdout((bytes) => pc.write(bytes, pc.printers.standard));
  const wasi = new WASI(['snake'], [], [terminal, terminal, terminal, programsDisk(config)], { debug: false });
  wasi.inst = {
    exports: {
      get memory() {
        return memory.source;
      },
    },
  };
  const shim: Record<string, SystemCall> = wasi.wasiImport;

  /** A program that uses a file is not idle, whatever its memory says. */
  function useFile(file: number) {
    if (file < FIRST_FILE) return;
    clock.spend(COST.call);
    clock.did.lookOutside = true;
  }
  const onFile =
    (call: SystemCall): SystemCall =>
    (file = 0, ...args) => {
      useFile(file);
      return call(file, ...args);
    };
  const onFiles = Object.entries(shim).map(([name, call]) => [name, /^(fd|path)_/.test(name) ? onFile(call) : call]);
  const instant: Record<string, SystemCall> = Object.fromEntries(onFiles);

  /** What is left of the line that was typed. */
  let typed: Uint8Array = new Uint8Array();
  let chance = config.seed;

  function takeTyped(wanted: number) {
    const data = typed.subarray(0, wanted);
    typed = typed.subarray(data.length);
    return { ret: 0, data };
  }

  /** The shim's own call would write to the program's memory unseen. */
  function readFile(file: number, wanted: number) {
    useFile(file);
    return wasi.fds[file]?.fd_read(wanted) ?? { ret: BAD_FILE, data: new Uint8Array() };
  }

  return {
    instant: {
      ...instant,
      fd_write(file, pieces, count, done) {
        if (file >= FIRST_FILE) return instant.fd_write?.(file, pieces, count, done);
        // All its pieces are one write, and cost as one.
        const spans = Array.from({ length: count }, (_, place) => pieces + 8 * place);
        const bytes = joined(spans.map((span) => memory.bytes(memory.int(span), memory.int(span + 4))));
        if (bytes.length > 0) pc.write(bytes, pc.printers.standard);
        memory.setInts(done, bytes.length);
        return 0;
      },
      random_get(address, length) {
        clock.did.lookOutside = true;
        const bytes = memory.writable(address, length);
        for (let place = 0; place < length; place++) {
          chance = Math.imul(chance, 1664525) + 1013904223;
          bytes[place] = chance >>> 24;
        }
        return 0;
      },
      __encode(address, code) {
        const bytes = encode(String.fromCodePoint(code & 0xfffff), pc.terminal.page);
        memory.writable(address, bytes.length).set(bytes);
        return bytes.length;
      },
    },
    waiting: {
      *fd_read(file, pieces, count, done) {
        if (file === STDIN && typed.length === 0) typed = yield* readLine(pc);
        let total = 0;
        for (let span = pieces; span < pieces + 8 * count; span += 8) {
          const wanted = memory.int(span + 4);
          const { ret, data: part } = file === STDIN ? takeTyped(wanted) : readFile(file, wanted);
          if (ret !== 0) return ret;
          memory.writable(memory.int(span), part.length).set(part);
          total += part.length;
        }
        memory.setInts(done, total);
        return 0;
      },
      *clock_time_get(kind, _, address) {
        const ms = kind === REAL_TIME ? yield* pc.readDate() : yield* pc.readUptime();
        memory.setLong(address, BigInt(Math.round(ms * 1000)) * 1000n);
        return 0;
      },
      *poll_oneoff(subscription, event, _, count) {
        yield* pc.sleep(Number(memory.view.getBigUint64(subscription + SUBSCRIPTION_TIME, true)) / NS_PER_MS);
        memory.bytes(event, EVENT_BYTES).fill(0);
        memory.setInts(count, 1);
        return 0;
      },
      *clock() {
        return Math.floor((yield* pc.readClock()) * (config.dialect === 'turbo' ? BORLAND_TICKS_PER_MS : 1));
      },
      _sleep: (ms) => pc.sleep(ms >>> 0),
    },
  };
}
