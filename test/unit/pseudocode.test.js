import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { OPTIONS } from '../../src/core/input/options.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { lineOf } from '../../src/figures/code/listing.js';
import { litLine } from '../../src/figures/code/lit-line.js';
import { valuesOf } from '../../src/figures/code/values.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { gameMessages } from '../../src/i18n/messages/game.js';
import { pseudocodeMessages } from '../../src/i18n/messages/pseudocode.js';
import { toolsMessages } from '../../src/i18n/messages/tools.js';
import { spell } from '../../src/i18n/phrase.js';
import { gameFrame } from '../../src/ui/frames/make-frame.js';
import { CONVENTIONS } from '../support/conventions.js';
import { LANGUAGES } from '../support/languages.js';
import { listingOf } from '../support/listings.js';
import { DEQUES, LISTS, STACKS, standaloneOf } from '../support/structures.js';
import { SOURCES } from './catalogues.js';

const NAMES = { pk: 'pk', kk: 'kk' };
/** The names that other panels show too, and so are the same in every language. */
const SHARED = ['pk', 'kk', 'n', 'count', 'flag', 'i', 'j', 'x', 'y', 'map', 'deck', 'slots', 'random', 'min'];

/** The same, in lines that are put together from constructs. */
const OF_CONSTRUCTS = ['m', 'data', 'next', 'prev', 'null'];

const wordsIn = (text) => text.replace(/\{\w+\}|".?"/g, ' ').match(/\p{L}+/gu) ?? [];
const ownWordsIn = (text) => wordsIn(text).filter((word) => !SHARED.includes(word));
/** What a translation must keep: blanks, quoted characters, arithmetic and shared names. */
const fixedPartsOf = (line) => ({
  blanks: line.match(/\{\w+\}/g),
  signs: line.match(/".?"|[←×%≠≤≥<>+[\]()]/g),
  // In "a random face" it is only an adjective.
  names: wordsIn(line.replace('a random', '')).filter((word) => SHARED.includes(word)),
});

const benchOf = (setup) => new Standalone(readQueueSetup(setup, rethrow));
const queueLines = (frame, t) => listingOf('pseudocode', frame, NAMES, t);

const GAMES = [
  ...OPTIONS.preset.choices.map((preset) => ({ preset, pilot: 'greedy' })),
  ...OPTIONS.structure.choices.map((structure) => ({ structure, pilot: 'greedy' })),
  { pilot: 'greedy', capacity: 5, collision: 'scan', placement: 'retry', paint: 'all' },
];

const VARIANTS = ['bug', 'collision', 'overflow', 'placement'].flatMap((name) =>
  OPTIONS[name].choices.flatMap((value) => [{ [name]: value }, { placement: 'retry', [name]: value }]),
);

const ALONE = [
  ...CONVENTIONS.map((convention) => ({ convention })),
  ...DEQUES.flatMap((deque) => ['grow', 'resize'].map((overflow) => ({ ...deque, overflow }))),
  ...STACKS,
  ...LISTS,
];

/** Every line and construct, of any listing, that has words to translate; and every name that is asked for. */
const [ENGLISH, NAMES_USED] = [new Set(), new Set()];
for (const frame of [
  ...[...GAMES, ...VARIANTS, { convention: 'linear' }].map((options) => gameFrame(new Timeline(options))),
  ...ALONE.map((attributes) => standaloneOf(attributes).frame),
]) {
  // A line that is put together from constructs is in the reader's language already, which the mark stands for.
  const translate = (key, args) => {
    const isBuilt = key.includes('§') || wordsIn(key).every((word) => [...SHARED, ...OF_CONSTRUCTS].includes(word));
    if (/^\w+$/.test(key) && key !== 'return') NAMES_USED.add(key);
    else if (!isBuilt) ENGLISH.add(key);
    return ['§', ...pseudocodeMessages('en').phrase(key, args)];
  };
  listingOf(
    'pseudocode',
    frame,
    NAMES,
    Object.assign((key) => translate(key).join(''), { phrase: translate }),
  );
}

/** One step of each kind that these games take, with a frame to read it in. */
const MOMENTS = GAMES.flatMap((options) => {
  const timeline = new Timeline(options);
  const kinds = new Map();
  while (!timeline.hasEnded && timeline.tick < 100) {
    timeline.step(1);
    for (const step of timeline.recording.steps) kinds.set(`${step.label}:${step.topic}`, step);
  }
  const frame = gameFrame(timeline);
  const lines = listingOf('pseudocode', frame, NAMES);
  return [...kinds.values()].map((step) =>
    valuesOf(step, lines[lineOf(lines, step)].english, frame, pseudocodeMessages('en')),
  );
});

describe.each(LANGUAGES.filter((language) => language !== 'en'))('the pseudocode in %s', (language) => {
  const { keywords, ...words } = SOURCES[language].pseudocode;
  const lines = Object.fromEntries(Object.entries(words).filter(([key]) => ENGLISH.has(key)));
  const translation = pseudocodeMessages(language);

  test('has each English line, and no other', () => {
    const isLine = (key) => ENGLISH.has(key) || !/^\w+$/.test(key);
    expect(Object.keys(words).filter(isLine).sort()).toEqual([...ENGLISH].sort());
  });

  test('has each name that the listings use', () => {
    expect([...NAMES_USED].filter((name) => !words[name])).toEqual([]);
    expect(NAMES_USED.size).toBeGreaterThan(20);
  });

  test('keeps each line’s blanks, signs and shared names', () => {
    for (const [english, line] of Object.entries(lines))
      expect(fixedPartsOf(line), line).toEqual(fixedPartsOf(english));
  });

  test('uses each of its keywords', () => {
    const used = [...Object.values(lines), words.and, words.or].flatMap(wordsIn);
    expect(keywords.split(/\s+/).filter((keyword) => !used.includes(keyword))).toEqual([]);
  });

  test('names things as the buttons and the other panels do', () => {
    const [say, tools] = [gameMessages(language), toolsMessages(language)];
    const ours = [lines['enqueue(item):'], lines['dequeue:'], lines['peek:'], lines['size:'], words.length];
    const theirs = [
      `${say('enqueue')}(${say('item')}):`,
      `${say('dequeue')}:`,
      `${tools('peek')}:`,
      `${say('size')}:`,
      say('length'),
    ];
    expect(ours).toEqual(theirs.map((text) => text.toLowerCase()));
  });

  test('calls a variable the same in its lines and under them', () => {
    for (const name of ['item', 'length', 'head', 'tail', 'segment', 'score', 'digit', 'pending', 'live']) {
      const asVariable = new RegExp(`[([]${name}\\b|\\b${name}( ←|\\.)|← ${name}\\b`);
      const uses = Object.keys(lines).filter((english) => asVariable.test(english));
      expect(uses.length, name).toBeGreaterThan(0);
      for (const english of uses) expect(wordsIn(lines[english])).toContain(words[name]);
    }
  });

  test.each(CONVENTIONS)('has the English indents and labels, and no English "and", for %s', (convention) => {
    const { frame } = benchOf({ convention });
    const shapeOf = (listing) => listing.map(({ text, tags }) => [text.search(/\S/), tags]);
    const listing = queueLines(frame, translation);
    expect(shapeOf(listing)).toEqual(shapeOf(queueLines(frame)));
    expect(listing.map(({ text }) => text).join('\n')).not.toMatch(/\b(and|undefined|if|return)\b|\{/);
  });

  test('has a word for each name under the listing', () => {
    const names = new Set(
      MOMENTS.flatMap((values) => ownWordsIn(spell(values, NAMES).replace(/".*"|\b[A-Z]+\b|\.next/g, ''))),
    );
    expect(names.size).toBeGreaterThan(12);
    expect([...names].filter((name) => !words[name])).toEqual([]);
  });

  test.each(['head', 'cell = 1'])('leaves the item “%s” as a pupil typed it', (item) => {
    const bench = benchOf({});
    if (item === null) bench.take('dequeue');
    else bench.add('enqueue', item);
    bench.goTo(1, 'line', 1);
    const { values } = litLine(queueLines(bench.frame, translation), bench.frame, translation);
    expect(spell(values, NAMES)).toBe(`${words.slot} = 0, ${words.item} = ${item}`);
  });
});
