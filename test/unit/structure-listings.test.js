import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { CODE_LANGUAGES } from '../../src/core/input/look.js';
import { actionOf, parseOps } from '../../src/core/input/ops.js';
import { numberOf } from '../../src/core/structures/queue.js';
import { QUERIES } from '../../src/core/structures/steps.js';
import { isAddition } from '../../src/core/structures/structure.js';
import { lineOf } from '../../src/figures/code/listing.js';
import { litLine } from '../../src/figures/code/lit-line.js';
import { ask } from '../../src/figures/structure/tools/queries.js';
import { pseudocodeMessages } from '../../src/i18n/messages/pseudocode.js';
import { spell } from '../../src/i18n/phrase.js';
import { lacks, useFolder } from '../support/compilers.js';
import { CONVENTIONS } from '../support/conventions.js';
import { listingOf } from '../support/listings.js';
import { DEQUES, LISTS, press, STACKS, standaloneOf } from '../support/structures.js';

const { folder, run } = useFolder();
const NAMES = { pk: 'front', kk: 'rear' };

// Each empties, fills, is refused, wraps, and empties again.
const PLAIN = '- +A - +B +C - +D +E +F +G - - +H +I - +J +K +L +M +N +O +P - - - - - - - - - - - - +Q';
const AT_ENDS = `front+A rear- rear- front+B +C front+D front+E front+F +G rear- - front+H front+I +J +K front+L +M
  rear- rear- - rear- rear- rear- - rear- rear- rear- - +N rear- front+O`;
const AT_PLACES =
  '0- rear- 0+A 0- +B 0+C 2+D 1+E 9+X front+F +G 9- 2- rear- 1+H 3- - 1- rear- 0- 0- 0- +I front+J rear-';

const SETUPS = [
  ...CONVENTIONS.flatMap((convention) => ['refuse', 'grow'].map((overflow) => ({ convention, overflow }))),
  ...DEQUES.flatMap((deque, place) =>
    [place % 2 ? 'refuse' : 'grow', 'resize'].map((overflow) => ({ ...deque, overflow })),
  ),
  { overflow: 'overwrite' },
  { overflow: 'resize' },
  { overflow: 'overwrite', ends: 'both' },
  ...STACKS,
]
  .map((setup) => ({ capacity: 4, ...setup }))
  .concat(LISTS);

const opsOf = ({ kind, ends }) => ((kind === 'list' && AT_PLACES) || (ends && AT_ENDS) || PLAIN).split(/\s+/);
const linesOf = (language, setup) => listingOf(language, standaloneOf(setup).frame, NAMES);
const sourceOf = (language, setup) =>
  linesOf(language, setup)
    .map(({ text }) => text)
    .join('\n');

/** What is compared after each operation, by its name in the listing: a call, a field, or an element of one. */
function probesOf({ kind, storage, convention = '' }) {
  const size = { 'size()': (structure) => structure.size };
  if (kind === 'list' && !storage) return size;
  if (kind === 'list') {
    const links = [0, 1, 2, 3, 4].map((slot) => [
      `next[${slot + Number(!!convention)}]`,
      (list) => numberOf(list, list.nodes[slot].next),
    ]);
    return {
      ...size,
      front: (list) => numberOf(list, list.front),
      rear: (list) => numberOf(list, list.free),
      ...Object.fromEntries(links),
    };
  }
  return {
    ...size,
    ...(kind !== 'stack' && { front: (queue) => queue.pk }),
    ...(!convention.startsWith('front-only') && { rear: (queue) => queue.kk }),
    n: (queue) => queue.slots.length,
    'isEmpty()': (queue) => queue.size === 0,
    'isFull()': (queue) => queue.isFull,
    'peek()': (queue) => (queue.size > 0 ? queue.at(kind === 'stack' ? queue.size - 1 : 0) : ''),
  };
}

/** The calls to make, each with whether it gives an item; and what the engine gives for them. */
function scriptOf(setup) {
  const standalone = standaloneOf(setup);
  const probes = probesOf(setup);
  const calls = [];
  let printed = '';
  for (const word of opsOf(setup)) {
    const { operation, item, place } = actionOf(parseOps(word)[0], standalone.queue);
    const gives = !isAddition(operation);
    calls.push({ call: `${operation}(${[place ?? [], item ? `"${item}"` : []].flat()})`, gives });
    const result = press(standalone, word);
    const values = [...(gives ? [result ?? ''] : []), ...Object.values(probes).map((probe) => probe(standalone.queue))];
    printed += values.map((value) => `${value}\n`).join('');
  }
  const name = { list: 'LinkedList', stack: 'Stack' }[setup.kind] ?? (setup.ends ? 'Deque' : 'Queue');
  return { name, calls, probes: Object.keys(probes), printed };
}

const SCRIPTS = SETUPS.map(scriptOf);
const ALL_PRINTED = SCRIPTS.map(({ printed }) => printed).join('');

/** One statement a line. `member` spells a call or a field of `q`. */
const statementsOf = ({ calls }, member, end = ';') =>
  calls
    .flatMap(({ call, gives }) => [gives ? `show(${member(call)})${end}` : member(call) + end, `probe(q)${end}`])
    .join('\n');
const probing = ({ probes }, member) => probes.map((probe) => `show(${member(probe)});`).join(' ');
const plainly = (name) => `q.${name}`;

describe('the listing of a queue, a deque, a stack or a list does what the engine does, in every design', () => {
  test('JavaScript', () => {
    for (const [place, script] of SCRIPTS.entries()) {
      const printed = [];
      const source = `${sourceOf('javascript', SETUPS[place]).replaceAll('#', '')}
        const q = new ${script.name}(); function probe() { ${probing(script, plainly)} } ${statementsOf(script, plainly)}`;
      runInNewContext(source, { show: (value) => printed.push(`${value ?? ''}\n`) });
      expect(printed.join(''), JSON.stringify(SETUPS[place])).toBe(script.printed);
    }
  });

  test.skipIf(lacks('python3'))('Python', () => {
    const member = (name) =>
      name.includes('(')
        ? `q.${name.replace(/(?<=[a-z])[A-Z]/, (capital) => `_${capital.toLowerCase()}`)}`
        : `q._${name}`;
    const sources = SCRIPTS.map((script, place) =>
      [
        sourceOf('python', SETUPS[place]),
        'def show(value): print("" if value is None else str(value).lower() if type(value) is bool else value)',
        `def probe(q): ${probing(script, member)}`,
        `q = ${script.name}()`,
        statementsOf(script, member, ''),
      ].join('\n'),
    );
    const runEach = 'import json, sys\nfor source in json.load(sys.stdin): exec(source, {})';
    expect(run('python3', ['-c', runEach], JSON.stringify(sources))).toBe(ALL_PRINTED);
  });

  test.skipIf(lacks('g++'))('C++', { timeout: 180_000 }, () => {
    const spaces = SCRIPTS.map(
      (script, place) => `namespace q${place} {
        ${sourceOf('cpp', SETUPS[place]).replace(/^#include.*/gm, '')}
        void probe(${script.name}& q) { ${probing(script, plainly)} }
        void drive() { ${script.name} q; ${statementsOf(script, plainly)} }
      }`,
    );
    const show = ['int', 'bool', 'const std::string&'].map(
      (type) => `void show(${type} value) { std::cout << std::boolalpha << value << "\\n"; }`,
    );
    const main = `int main() { ${SCRIPTS.map((_, place) => `q${place}::drive();`).join(' ')} }`;
    const includes = sourceOf('cpp', {}).match(/^#include.*/gm);
    writeFileSync(join(folder, 'all.cpp'), ['#include <iostream>', ...includes, ...show, ...spaces, main].join('\n'));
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

  test.skipIf(lacks('javac'))('Java', { timeout: 120_000 }, () => {
    // A nested class may read the private fields of another.
    const classes = SCRIPTS.map(
      (script, place) => `static class Q${place} {
        ${sourceOf('java', SETUPS[place]).replace(/^class/gm, 'static class')}
        static void probe(${script.name} q) { ${probing(script, plainly)} }
        static void drive() { ${script.name} q = new ${script.name}(); ${statementsOf(script, plainly)} }
      }`,
    );
    const show = 'static void show(Object value) { System.out.println(value == null ? "" : value); }';
    const main = `public static void main(String[] args) { ${SCRIPTS.map((_, place) => `Q${place}.drive();`).join(' ')} }`;
    writeFileSync(join(folder, 'All.java'), `class All { ${[show, main, ...classes].join('\n')} }`);
    run('javac', ['-Xlint:all', '-Werror', 'All.java']);
    expect(run('java', ['All'])).toBe(ALL_PRINTED);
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

test.each(SETUPS)('in %j, every step lights a line with its values, and a method’s lines run downwards', (setup) => {
  const listings = CODE_LANGUAGES.map((language) => linesOf(language, setup));
  const standalone = standaloneOf(setup);
  const check = () => {
    const { steps, frame } = standalone;
    // A resize is a method of its own, and so is finding the node before.
    const inOneMethod = steps.filter(({ label }) => !/copy|resize|before|walk/.test(label));
    for (const lines of listings) {
      const places = inOneMethod.map((step) => lineOf(lines, step));
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(steps.filter((step) => lineOf(lines, step) < 0)).toEqual([]);
    }
    expect(spell(litLine(listings[0], frame, pseudocodeMessages('en')).values, NAMES)).not.toMatch(
      /undefined|object|Symbol/,
    );
  };
  for (const word of opsOf(setup)) {
    press(standalone, word);
    check();
  }
  for (const topic of setup.kind === 'list' ? [] : QUERIES) {
    ask(standalone, topic);
    check();
  }
  expect(listings.flat().filter(({ text }) => /undefined|\$|@[a-z]|[‹›]/.test(text))).toEqual([]);
});

test('each of a deque’s four operations lights lines of its own method', () => {
  const setup = { ends: 'both', convention: 'next count', items: 'A B' };
  const [lines, standalone] = [linesOf('java', setup), standaloneOf(setup)];
  const methodAt = (place) =>
    /(\w+)\(/.exec(lines.slice(0, place).findLast(({ text }) => /^ {2}\w.*\{$/.test(text)).text)[1];
  for (const [word, method] of Object.entries({
    '+X': 'enqueue',
    '-': 'dequeue',
    'front+X': 'addFirst',
    'rear-': 'removeLast',
  })) {
    press(standalone, word);
    expect(standalone.steps.map((step) => methodAt(lineOf(lines, step)))).toEqual([method, method, method]);
  }
});
