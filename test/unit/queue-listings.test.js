import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { rethrow } from '../../src/core/input/input-error.js';
import { CODE_LANGUAGES } from '../../src/core/input/look.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { frontOf } from '../../src/core/structures/queue.js';
import { QUERIES } from '../../src/core/structures/steps.js';
import { lineOf } from '../../src/figures/code/listing.js';
import { StandaloneQueue } from '../../src/figures/queue/standalone-queue.js';
import { ask } from '../../src/figures/queue/tools/queries.js';
import { lacks, useFolder } from '../support/compilers.js';
import { CONVENTIONS } from '../support/conventions.js';
import { listingOf } from '../support/listings.js';

const { folder, run } = useFolder();
/** It empties, fills, is refused, wraps, and empties again. A letter is enqueued. */
const OPS = '-A-BC-DEFG--HI-JKLMNOP------------Q';
const SETUPS = [
  ...CONVENTIONS.flatMap((convention) => ['refuse', 'grow'].map((overflow) => ({ convention, overflow }))),
  { overflow: 'overwrite' },
];

const benchOf = (setup) => new StandaloneQueue(readQueueSetup({ capacity: 4, ...setup }, rethrow));
const linesOf = (language, setup) => listingOf(language, benchOf(setup).frame, { pk: 'front', kk: 'rear' });
const sourceOf = (language, setup) =>
  linesOf(language, setup)
    .map(({ text }) => text)
    .join('\n');

/** After each operation: the item taken, the pointers, the size, the two tests and the front item. */
function printedBy(setup) {
  const { queue } = benchOf(setup);
  const lines = [...OPS].map((op) => {
    const item = op === '-' ? queue.dequeue() : queue.enqueue(op);
    return `${item ?? ''},${queue.pk},${queue.kk},${queue.size},${+(queue.size === 0)},${+queue.isFull},${frontOf(queue) ?? ''}\n`;
  });
  return lines.join('');
}
const ALL_PRINTED = SETUPS.map(printedBy).join('');

describe('the listing of a queue alone does what the engine does, in every convention', () => {
  test('JavaScript', () => {
    for (const setup of SETUPS) {
      const source = sourceOf('javascript', setup).replace(
        'class Queue {',
        '$& ends() { return [this.#front, this.#rear]; }',
      );
      const queue = runInNewContext(`${source}; new Queue()`);
      const lines = [...OPS].map((op) => {
        const item = op === '-' ? queue.dequeue() : queue.enqueue(op);
        return `${[item, ...queue.ends(), queue.size(), +queue.isEmpty(), +queue.isFull(), queue.peek()].join()}\n`;
      });
      expect(lines.join(''), JSON.stringify(setup)).toBe(printedBy(setup));
    }
  });

  test.skipIf(lacks('python3'))('Python', () => {
    const driver = `
q = Queue()
for op in "${OPS}":
    item = q.dequeue() if op == "-" else q.enqueue(op)
    print(item or "", q._front, q._rear, q.size(), int(q.is_empty()), int(q.is_full()), q.peek() or "", sep=",")`;
    const sources = SETUPS.map((setup) => sourceOf('python', setup) + driver);
    const runEach = 'import json, sys\nfor source in json.load(sys.stdin): exec(source, {})';
    expect(run('python3', ['-c', runEach], JSON.stringify(sources))).toBe(ALL_PRINTED);
  });

  test.skipIf(lacks('g++'))('C++', { timeout: 120_000 }, () => {
    const classes = SETUPS.map(
      (setup, place) => `namespace q${place} {\n${sourceOf('cpp', setup).replace(/^#include.*/gm, '')}\n}`,
    );
    const driver = `template <class Q> void drive() {
      Q q;
      for (char op : std::string("${OPS}")) {
        std::string item;
        if (op == '-') item = q.dequeue(); else q.enqueue(std::string(1, op));
        printf("%s,%d,%d,%d,%d,%d,%s\\n", item.c_str(), q.front, q.rear, q.size(), q.isEmpty(), q.isFull(), q.peek().c_str());
      }
    }
    int main() { ${SETUPS.map((_, place) => `drive<q${place}::Queue>();`).join(' ')} }`;
    const includes = sourceOf('cpp', {}).match(/^#include.*/gm);
    writeFileSync(join(folder, 'all.cpp'), ['#include <cstdio>', ...includes, ...classes, driver].join('\n'));
    run('g++', [
      '-std=c++11',
      '-Wall',
      '-Werror',
      '-fno-access-control',
      '-D_GLIBCXX_ASSERTIONS',
      'all.cpp',
      '-o',
      'all',
    ]);
    expect(run(join(folder, 'all'), [])).toBe(ALL_PRINTED);
  });
});

describe('the pointers are private', () => {
  test.skipIf(lacks('g++'))('in C++', () => {
    writeFileSync(join(folder, 'peeking.cpp'), `${sourceOf('cpp', {})}\nint main() { return Queue().front; }`);
    expect(() => run('g++', ['-fsyntax-only', 'peeking.cpp'])).toThrow(/front.* is private/);
  });

  test('in JavaScript', () => {
    expect(Object.keys(runInNewContext(`${sourceOf('javascript', { convention: 'count' })}; new Queue()`))).toEqual([]);
  });

  test('in Python, by its custom', () => {
    expect(
      sourceOf('python', {})
        .match(/\S*(front|rear)/g)
        .filter((name) => !/self\._\w+$/.test(name)),
    ).toEqual([]);
  });
});

test.each(SETUPS)('in %j, an operation’s steps light lines that run downwards', (setup) => {
  const listings = CODE_LANGUAGES.map((language) => linesOf(language, setup));
  const bench = benchOf(setup);
  const check = () => {
    // A doubling is a method of its own.
    const steps = bench.steps.filter(({ label }) => !/copy|grow/.test(label));
    for (const lines of listings) {
      const places = steps.map((step) => lineOf(lines, step));
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(bench.steps.filter((step) => lineOf(lines, step) < 0)).toEqual([]);
    }
  };
  for (const op of OPS.slice(0, 12)) {
    if (op === '-') bench.dequeue();
    else bench.enqueue(op);
    check();
    for (const topic of QUERIES) {
      ask(bench, topic);
      check();
    }
  }
  expect(listings.flat().filter(({ text }) => /undefined|\$|@[a-z]/.test(text))).toEqual([]);
});
