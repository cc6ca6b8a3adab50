import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../src/coding/console-program/playback/history.js';
import { KIND } from '../../src/runtimes/console/line-log.js';
import { Mirror } from '../../src/runtimes/console/mirror.js';

const BYTES = 16;
const tagOf = (address, size, kind) => (address | (size << 27) | (kind << 30)) >>> 0;
const NOBODY = { write() {}, reach() {}, skip() {} };

const write = fc.record({
  address: fc.integer({ min: 4, max: BYTES - 4 }),
  size: fc.integer({ min: 1, max: 4 }),
  byte: fc.nat(255),
});
const runs = fc.array(fc.array(fc.array(write, { maxLength: 3 }), { minLength: 1, maxLength: 4 }), {
  minLength: 2,
  maxLength: 5,
});

/** Records ticks of lines of writes as the machine does. The first word holds the line's number. */
function record(run) {
  const bytes = new Uint8Array(BYTES);
  const view = new DataView(bytes.buffer);
  const [mirror, history] = [new Mirror(), new History()];
  const states = { lines: [], ticks: [], writes: [] };
  for (const lines of run) {
    const entries = [];
    for (const writes of lines) {
      entries.push(tagOf(0, 4, KIND.line), view.getUint32(0, true));
      view.setUint32(0, states.lines.length + 1, true);
      states.lines.push([...bytes]);
      states.writes.push(writes);
      for (const { address, size, byte } of writes) {
        entries.push(tagOf(address, size, KIND.written), view.getUint32(address, true));
        bytes.fill(byte, address, address + size);
      }
    }
    states.ticks.push([...bytes]);
    const memory = mirror.compare(new Uint32Array(bytes.buffer));
    mirror.apply(memory);
    const log = { entries: new Uint32Array(entries), cells: new Uint32Array(), displays: [], isCut: false };
    history.append(
      [{ wait: { kind: 'spin' }, display: {}, memory, cells: new Uint32Array(), lines: lines.length, log }],
      NOBODY,
    );
  }
  return { history, states, now: () => Array.from(bytes, (_, address) => history.byteAt(address)) };
}

test('a history gives the memory at any tick and at any line, in any order', () => {
  fc.assert(
    fc.property(runs, fc.array(fc.tuple(fc.boolean(), fc.nat())), (run, visits) => {
      const { history, states, now } = record(run);
      for (const [isLine, number] of visits) {
        const place = number % (isLine ? states.lines : states.ticks).length;
        if (isLine) history.seekLine(place + 1);
        else history.seek(place);
        expect(now()).toEqual((isLine ? states.lines : states.ticks)[place]);
        const before = states.ticks[Math.max(0, place - 1)];
        if (!isLine) expect(history.hasChanged(5, 2)).toBe(now()[5] !== before[5] || now()[6] !== before[6]);
      }
    }),
  );
});

test('steps by line pass every line, back and forth across ticks', () => {
  fc.assert(
    fc.property(runs, (run) => {
      const { history, states, now } = record(run);
      const seen = [];
      const look = () => void seen.push(now());
      history.seek(Infinity);
      history.moveUntil(-1, look);
      history.moveUntil(1, look);
      expect(seen).toEqual([...[...states.lines].reverse(), ...states.lines.slice(1)]);
      expect(now()).toEqual(states.ticks.at(-1));
    }),
  );
});

test('the last line to write a byte is found, even if it wrote what was there', () => {
  fc.assert(
    fc.property(runs, (run) => {
      const { history, states } = record(run);
      const line = states.writes.findLastIndex((writes) =>
        writes.some(({ address, size }) => address <= 8 && address + size > 8),
      );
      history.seek(Infinity);
      const time = history.timeOfLastWrite(8, 1);
      if (time !== undefined) history.seekTime(time);
      expect(time && history.line).toBe(line < 0 ? undefined : line + 1);
    }),
  );
});
