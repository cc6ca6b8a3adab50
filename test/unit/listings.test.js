import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { reaches } from '../../src/core/engine/goals.js';
import { Timeline } from '../../src/core/engine/timeline.js';
import { CODE_LANGUAGES } from '../../src/core/input/look.js';
import { OPTIONS } from '../../src/core/input/options.js';
import { Log } from '../../src/core/structures/log.js';
import { identifiersOf } from '../../src/figures/code/identifiers.js';
import { lineOf } from '../../src/figures/code/listing.js';
import { stepsToSkip } from '../../src/figures/code/loops.js';
import { valuesOf } from '../../src/figures/code/values.js';
import { pseudocodeMessages } from '../../src/i18n/messages/pseudocode.js';
import { spell } from '../../src/i18n/phrase.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { lacks, useFolder } from '../support/compilers.js';
import { CONVENTIONS } from '../support/conventions.js';
import { listingOf } from '../support/listings.js';

const NAMES = [
  { pk: 'pk', kk: 'kk' },
  { pk: 'head', kk: 'tail' },
  { pk: 'in', kk: 'size' },
  { pk: 'początek', kk: '2nd-end' },
  { pk: 'isFull', kk: 'is_full' },
  { pk: 'null', kk: 'lambda' },
  { pk: 'a-b', kk: 'a_b' },
  { pk: 'next', kk: 'final', stored: 'size' },
];
const QUEUES = [
  ...['ring', 'counted-ring'].flatMap((structure) =>
    OPTIONS.overflow.choices.map((overflow) => ({ structure, overflow, capacity: 6 })),
  ),
  { structure: 'deque' },
  { structure: 'shift' },
  { structure: 'linked' },
];

/** Each textbook's ring grows from 0 and refuses from 1, or the other way round. */
const TEXTBOOKS = CONVENTIONS.map((convention, place) => ({
  convention,
  capacity: 6,
  overflow: (place + Math.floor(place / 2)) % 2 ? 'refuse' : 'grow',
}));

/** Every queue with every collision test; placing, painting, pilot and board take turns. */
const SETUPS = [
  ...QUEUES.flatMap((queue) => OPTIONS.collision.choices.map((collision) => ({ ...queue, collision }))),
  ...TEXTBOOKS,
].map((parts, place) => ({
  ...parts,
  seed: place,
  placement: place % 2 ? 'retry' : 'deal',
  paint: place % 4 < 2 ? 'ends' : 'all',
  pilot: place % 5 < 3 ? 'cycle' : 'greedy',
  cols: 5 + (place % 2),
  rows: 4,
}));

const linesOf = (language, timeline, names = NAMES[0]) => listingOf(language, gameFrame(timeline), names);

/** Plays a game, and returns its moves, its random draws and what a listing should print. */
function play(options) {
  const draws = [];
  const { step } = Log.prototype;
  Log.prototype.step = function (label, values) {
    if (label === 'random') draws.push(values.value);
    step.call(this, label, values);
  };
  const timeline = new Timeline(options);
  let moves = '';
  let printed = '';
  while (!timeline.hasEnded && timeline.tick < 250) {
    const before = timeline.heading;
    timeline.step(1);
    const { direction, status, score } = timeline.snapshot();
    // Now and then, going straight on is written as a reversal, which must be ignored.
    const isReversal = direction === before && timeline.tick % 7 === 0;
    moves += isReversal ? { up: 'D', down: 'U', left: 'R', right: 'L' }[direction] : direction[0].toUpperCase();
    printed += `${timeline.screen().toText().replace(/♦/g, '*').replace(/^|$/gm, '|')}\n${status} ${score} ${timeline.program.body.size}\n`;
  }
  Log.prototype.step = step;
  return { timeline, moves, draws, printed };
}

const GAMES = SETUPS.map(play);

/** The listing as a pupil copies it, with two changes: these moves, and these draws for random ones. */
function sourceOf(language, { timeline, moves }, place, randomness, scripted) {
  const source = linesOf(language, timeline, NAMES[place % NAMES.length])
    .map(({ text }) => text)
    .join('\n');
  expect(source).toContain(randomness);
  return source.replace('RRUULL', moves).replace(randomness, scripted);
}

const { folder, run } = useFolder();
const ALL_PRINTED = GAMES.map(({ printed }) => printed).join('');

describe('a listing prints what the engine shows, tick for tick', () => {
  test('the games end in every way', () => {
    expect(new Set(GAMES.map(({ timeline }) => timeline.program.status))).toEqual(
      new Set(['alive', 'over', 'won', 'broken']),
    );
  });

  test('JavaScript', () => {
    GAMES.forEach((game, place) => {
      const printed = [];
      const source = sourceOf('javascript', game, place, 'Math.floor(Math.random() * n)', 'draws.shift()');
      runInNewContext(source, {
        draws: [...game.draws],
        console: { log: (...words) => printed.push(`${words.join(' ')}\n`) },
      });
      expect(printed.join(''), JSON.stringify(SETUPS[place])).toBe(game.printed);
    });
  });

  test.skipIf(lacks('python3'))('Python', () => {
    const sources = GAMES.map((game, place) =>
      sourceOf(
        'python',
        game,
        place,
        'from random import randrange',
        `draws = [${game.draws}]\ndef randrange(n): return draws.pop(0)`,
      ),
    );
    const runEach = 'import json, sys\nfor source in json.load(sys.stdin): exec(source, {})';
    expect(run('python3', ['-X', 'utf8', '-c', runEach], JSON.stringify(sources))).toBe(ALL_PRINTED);
  });

  test.skipIf(lacks('g++'))('C++', { timeout: 180_000 }, () => {
    const sources = GAMES.map((game, place) =>
      sourceOf(
        'cpp',
        game,
        place,
        'return std::uniform_int_distribution<>(0, n - 1)(generator);',
        `static int draws[] = {${game.draws}}, next = 0; return draws[next++] % n;`,
      ),
    );
    // One compilation for all, each game in a namespace of its own.
    const includes = [...new Set(sources.join('\n').match(/^#include.*/gm))];
    const games = sources.map((source, place) => `namespace game${place} {\n${source.replace(/^#include.*/gm, '')}\n}`);
    writeFileSync(
      join(folder, 'all.cpp'),
      [...includes, ...games, `int main() { ${games.map((_, place) => `game${place}::main();`).join(' ')} }`].join(
        '\n',
      ),
    );
    run('g++', ['-std=c++11', '-Wall', '-Werror', '-D_GLIBCXX_ASSERTIONS', 'all.cpp', '-o', 'all']);
    expect(run(join(folder, 'all'), [])).toBe(ALL_PRINTED);
  });

  test.skipIf(lacks('javac'))('Java', { timeout: 120_000 }, () => {
    const files = GAMES.map((game, place) => {
      const scripted = `return draws[drawn++] % n; }\nstatic int[] draws = {${game.draws}}; static int drawn; {`;
      mkdirSync(join(folder, `game${place}`));
      const file = `game${place}/Snake.java`;
      writeFileSync(
        join(folder, file),
        `package game${place};\n${sourceOf('java', game, place, 'return generator.nextInt(n);', scripted)}`,
      );
      return file;
    });
    const calls = GAMES.map((_, place) => `game${place}.Snake.main(args);`).join(' ');
    writeFileSync(join(folder, 'All.java'), `class All { public static void main(String[] args) { ${calls} } }`);
    run('javac', ['-encoding', 'UTF-8', '-Xlint:all', '-Werror', 'All.java', ...files]);
    expect(run('java', ['All'])).toBe(ALL_PRINTED);
  });

  test.skipIf(lacks('javac'))('Java runs just as it is copied, with the linked snake', { timeout: 60_000 }, () => {
    const lines = linesOf('java', new Timeline({ structure: 'linked' }));
    writeFileSync(join(folder, 'Snake.java'), lines.map(({ text }) => text).join('\n'));
    expect(run('java', ['Snake.java']).match(/^alive/gm)).toHaveLength(6);
  });

  test.skipIf(lacks('g++'))('C++ builds and runs just as it is copied', { timeout: 60_000 }, () => {
    writeFileSync(
      join(folder, 'one.cpp'),
      linesOf('cpp', new Timeline({}))
        .map(({ text }) => text)
        .join('\n'),
    );
    run('g++', ['-Wall', '-Werror', 'one.cpp', '-o', 'one']);
    expect(run(join(folder, 'one'), []).match(/^alive/gm)).toHaveLength(6);
  });
});

describe('every step has its line', () => {
  const classics = OPTIONS.preset.choices
    .slice(1)
    .flatMap((preset) => [{ preset, pilot: 'greedy' }, { preset, moves: 'R5 D L U' }, { preset }]);
  const bugs = OPTIONS.bug.choices
    .slice(1)
    .flatMap((bug) =>
      ['deal', 'retry'].map((placement) => ({
        bug,
        placement,
        pilot: 'cycle',
        structure: bug === 'early-pointer' ? 'linked' : 'ring',
      })),
    );

  test.each([...SETUPS, ...classics, ...bugs, { preset: 'digits', capacity: 5 }])('%j', (options) => {
    const timeline = new Timeline(options);
    const kinds = new Map();
    while (!timeline.hasEnded && timeline.tick < 250) {
      timeline.step(1);
      for (const step of timeline.recording.steps) kinds.set(`${step.label}:${step.topic}`, step);
    }
    for (const step of kinds.values()) {
      expect(spell(valuesOf(step, '', gameFrame(timeline), pseudocodeMessages('en')), NAMES[0])).not.toMatch(
        /undefined|object/,
      );
    }
    for (const language of CODE_LANGUAGES) {
      const lines = linesOf(language, timeline);
      expect([...kinds].filter(([, step]) => lineOf(lines, step) < 0).map(([kind]) => `${language} ${kind}`)).toEqual(
        [],
      );
      expect(lines.some(({ tags }) => tags.includes('bug'))).toBe(
        'bug' in options || /linear/.test(options.convention),
      );
      expect(lines.map(({ text }) => text).join('\n')).not.toMatch(/undefined|\$|@[a-z]/);
    }
  });
});

test.each([
  ['front koniec', 'front koniec'],
  ['队尾 in', '队尾 in_'],
  ['size 1st', 'size_ _1st'],
  ['isFull b', 'isFull_ b'],
  ['a-b a_b', 'a_b a_b_'],
  ['__init__ public', '_init_ public_'],
])('the pointers “%s” are listed as “%s”', (given, listed) => {
  const [pk, kk] = given.split(' ');
  expect(Object.values(identifiersOf({ pk, kk })).join(' ')).toBe(listed);
});

test('skipping a loop stops on its last step', () => {
  const timeline = new Timeline({ structure: 'shift' });
  while (timeline.recording.steps.at(-1)?.label !== 'queue.copy') timeline.stepLine(1);
  timeline.stepLine(stepsToSkip(timeline));
  expect(timeline.recording.steps.at(-1)).toMatchObject({ label: 'queue.copy', to: 1 });
  expect(stepsToSkip(timeline)).toBe(0);
});

test('a tick with no loop has nothing to skip', () => {
  const timeline = new Timeline({});
  for (; timeline.tick === 0; timeline.stepLine(1)) expect(stepsToSkip(timeline)).toBe(0);
});

test.each([
  [
    'untilWrap',
    ({ recording }) => recording.steps.some(({ label, to }) => /queue\.(front|rear)/.test(label) && to === 0),
  ],
  ['untilMeal', ({ recording }) => recording.steps.some(({ label }) => label === 'eat')],
  ['untilDeal', ({ recording }) => recording.steps.some(({ label }) => label === 'deck.fill')],
  ['untilFull', ({ program }) => program.body.size === 15],
])('%s holds first on the tick where it happens', (goal, happens) => {
  const timeline = new Timeline({ pilot: 'cycle' });
  const isThere = reaches(goal, timeline);
  do {
    expect(happens(timeline)).toBe(false);
    timeline.step(1);
  } while (!isThere());
  expect(happens(timeline)).toBe(true);
});
