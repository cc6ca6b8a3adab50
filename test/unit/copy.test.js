import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runTick } from '../../src/core/engine/recording.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { OPTIONS } from '../../src/core/input/options.js';
import { copyOf } from '../../src/core/structures/copy.js';

const SETUPS = ['preset', 'structure', 'placement', 'bug'].flatMap((name) =>
  OPTIONS[name].choices.map((value) => ({ [name]: value })),
);

/** Every value that can be reached from a program, through fields and arrays. */
function valuesIn(value, found = new Set()) {
  if (found.has(value)) return found;
  found.add(value);
  if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) {
    for (const field of Object.values(value)) valuesIn(field, found);
  }
  return found;
}

const isObject = (value) => typeof value === 'object' && value !== null;
const summaryOf = ({ head, food, score, body, log }) => [head, food, score, body.size, log.writes, log.draws];

describe('the convention that lets a program be copied', () => {
  test.each(['src/core/structures', 'src/core/programs'])(
    '%s has no #private field, which a copy would lack',
    (folder) => {
      const files = readdirSync(folder);
      expect(files.length).toBeGreaterThan(5);
      expect(files.filter((file) => /this\.#/.test(readFileSync(`${folder}/${file}`, 'utf8')))).toEqual([]);
    },
  );

  test.each(SETUPS)('%j keeps no function, Map or Set in a field', (setup) => {
    const values = [...valuesIn(new Timeline(setup).program)];
    expect(
      values.filter((value) => typeof value === 'function' || value instanceof Map || value instanceof Set),
    ).toEqual([]);
  });

  test.each(SETUPS)('%j never changes what its copies share, and a copy plays as the original does', (setup) => {
    const timeline = new Timeline({ ...setup, seed: 3, pilot: 'greedy' });
    while (!timeline.hasEnded && timeline.tick < 150) {
      const copy = copyOf(timeline.program);
      const inOriginal = valuesIn(timeline.program);
      // A write to anything frozen throws.
      for (const value of valuesIn(copy)) if (isObject(value) && inOriginal.has(value)) Object.freeze(value);
      timeline.step(1);
      runTick(copy, timeline.heading);
      expect(summaryOf(copy)).toEqual(summaryOf(timeline.program));
    }
    expect(timeline.tick).toBeGreaterThan(0);
  });
});
