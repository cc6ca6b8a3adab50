// The kit's own course, in English.
import { readFileSync } from 'node:fs';
import { parse } from 'node-html-parser';
import { describe, expect, test } from 'vitest';
import { Timeline } from '../../src/core/engine/timeline.js';
import { rethrow } from '../../src/core/input/input-error.js';
import { readQueueSetup } from '../../src/core/input/queue-setup.js';
import { Lane } from '../../src/figures/race/lane.js';
import { countOrders, positionChances, SHUFFLES } from '../../src/figures/shuffle-bias/shuffles.js';
import { Standalone } from '../../src/figures/structure/standalone.js';
import { readCourse } from '../../src/site/generator/course.js';
import { factsAbout } from '../../src/site/generator/facts.js';
import { pageMessages } from '../../src/site/generator/messages.js';
import { TEXTBOOKS } from '../../src/site/textbooks.js';
import { htmlOf } from '../support/site.js';

const TEXTBOOK_NAMES = Object.keys(TEXTBOOKS);
const { lessons } = readCourse('lessons');
const english = lessons.filter(({ path }) => /[\\/]en[\\/]/.test(path));
const released = readCourse('test/fixtures/lessons').lessons;
/** With its listings read as HTML too. */
const parsed = (html) => parse(html, { blockTextElements: { script: true } });
const source = (number) => readFileSync(english[number - 1].path, 'utf8').replace(/\s+/g, ' ');

test('there are nine lessons', () => expect(english.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]));

describe.each(english)('$name', (lesson) => {
  const page = parse(htmlOf(lesson));

  test('has aims, notes, a worksheet and a key, and ends with a quiz and then a lab', () => {
    expect(page.text).toContain('By the end you can');
    expect(
      page
        .querySelectorAll('.figure > *')
        .slice(-2)
        .map(({ localName, id }) => `${localName}#${id}`),
    ).toEqual(['snake-quiz#exit', 'snake-lab#lab']);
    expect(htmlOf(lesson, 'notes')).toContain('Usual mistakes');
    expect(htmlOf(lesson, 'worksheet')).toContain('worksheet="questions"');
    expect(htmlOf(lesson, 'key')).toContain('worksheet="key"');
    expect(htmlOf(lesson, 'key').match(/<li>/g)).toHaveLength(htmlOf(lesson, 'worksheet').match(/<li>/g).length);
  });

  test('takes 45 minutes', () => {
    const minutes = Array.from(htmlOf(lesson, 'notes').matchAll(/<tr>\n<td>(\d+)</g), ([, length]) => Number(length));
    expect(minutes.reduce((sum, length) => sum + length)).toBe(45);
  });

  test('has an instruction right before each figure, which chooses what it shows', () => {
    const figures = page.querySelectorAll('.figure').slice(0, -2);
    expect(figures.length).toBeGreaterThan(1);
    expect(figures.filter((figure) => figure.previousElementSibling.localName !== 'blockquote')).toEqual([]);
    const isChosen = (name) =>
      `.figure > :is(snake-game, ${name === 'show' ? 'queue-visualizer, shuffle-bias' : 'snake-race'}):not([${name}])`;
    expect(['show', 'controls'].flatMap((name) => page.querySelectorAll(isChosen(name))).map(({ id }) => id)).toEqual(
      [],
    );
  });

  test.each(['spare', 'count'])('in the textbook “%s”, never says pk or kk', (textbook) => {
    const text = ['lesson', ...lesson.companions].map((kind) => parsed(htmlOf(lesson, kind, textbook)).text).join();
    expect(text.match(/.*\b(pk|kk)\b.*/g)).toBe(null);
  });
});

test.each(released)('$name keeps the games, quizzes and labs that links and saved work name', (old) => {
  const described = (lesson) =>
    parse(htmlOf(lesson))
      .querySelectorAll('snake-game[id], snake-quiz, snake-lab')
      .map(({ localName, attrs: { id, ask, questions, exercise } }) =>
        [localName, id, ask, questions, exercise].join(),
      );
  expect(described(english.find(({ name }) => name === old.name))).toEqual(expect.arrayContaining(described(old)));
});

describe.each(TEXTBOOK_NAMES)('in the textbook “%s”, in every language', (textbook) => {
  const { convention } = TEXTBOOKS[textbook];
  const scenes = (selector) =>
    lessons.flatMap((lesson) =>
      parse(htmlOf(lesson, 'lesson', textbook))
        .querySelectorAll(selector)
        .map((scene) => ({ name: `${lesson.number}#${scene.id}`, attributes: scene.attrs })),
    );

  test('a scene has another kind of queue only where its text is about that kind', () => {
    const [marks] = convention.split(' ');
    const linear = ['3#fifo', '3#first', '3#stuck', '3#bug'].map((name) => `${name}: ${marks} linear`);
    const others = textbook === 'count' ? ['4#puzzle: last spare', '4#spare: last spare'] : ['4#tally: next count'];
    const own = scenes('[convention]').map(({ name, attributes }) => `${name}: ${attributes.convention}`);
    expect(new Set(own)).toEqual(new Set([...linear, ...others]));
  });

  test('the clicker takes the queue’s code to the end of its enqueue', () => {
    const listings = scenes('queue-visualizer#class');
    expect(listings).toHaveLength(5);
    for (const { attributes } of listings) {
      const standalone = new Standalone(readQueueSetup(attributes, rethrow, convention));
      standalone.add('enqueue', 'F');
      const { steps } = standalone;
      // One cue ticks the box, and each of the others runs a line.
      expect(attributes['data-cues'].split('|')).toHaveLength(1 + steps.length);
    }
  });
});

describe('what the prose states without a placeholder', () => {
  const [fisherYates, anyIndex, neverItself] = SHUFFLES;

  test('lesson 2: a deque writes one slot and a shifted array one for each segment', () => {
    const writes = (structure) => {
      const timeline = new Timeline({ structure });
      timeline.step(1);
      return timeline.recording.steps.filter(({ label }) => /queue\.(copy|write)/.test(label)).length;
    };
    expect([writes('deque'), writes('shift')]).toEqual([1, 4]);
  });

  test.each(TEXTBOOK_NAMES)('lesson 4, in %s: the ring that grows is full, and has wrapped', (textbook) => {
    const game = parse(htmlOf(english[3], 'lesson', textbook)).querySelector('#grow');
    const { pk, kk, size, capacity } = factsAbout(game, 0, TEXTBOOKS[textbook].convention);
    expect(kk).toBeLessThan(pk);
    expect(capacity - size).toBe(textbook === 'count' ? 0 : 1);
  });

  test('lesson 5: retrying costs less on an empty board; on a crowded one it wins some games and loses some', () => {
    const endsOf = (placement, seed) => {
      const lane = new Lane({ placement }, { seed, cols: 16, rows: 10 });
      lane.seek(Infinity);
      const costs = lane.points('placing', 'all').map(({ cost }) => cost);
      return { empty: costs[0], crowded: costs.at(-1) };
    };
    const games = [1, 2, 3, 4].map((seed) => ({ retry: endsOf('retry', seed), deal: endsOf('deal', seed) }));
    expect(games.filter(({ retry, deal }) => retry.empty * 10 > deal.empty)).toEqual([]);
    expect(new Set(games.map(({ retry, deal }) => retry.crowded < deal.crowded))).toEqual(new Set([true, false]));
  });

  test('lesson 5: two cells in 48 take 72 guesses', () => expect(source(5)).toContain(`${48 / 2 + 48 / 1} in all`));

  test('lesson 6: the runs and the orders', () => {
    const runs = (n) => SHUFFLES.map((shuffle) => countOrders(shuffle, n).runs);
    expect(runs(3)).toEqual([6, 27, 2]);
    const [fair, any, never] = runs(4);
    expect(source(6)).toContain(
      `Fisher–Yates has ${fair} runs, *swap with any* has ${any}, and *never with itself* has ${never}.`,
    );
    expect(new Set(countOrders(anyIndex, 3).counts.values())).toEqual(new Set([4, 5]));
    expect([...countOrders(neverItself, 3).counts.keys()].sort()).toEqual(['BCA', 'CAB']);
    expect(countOrders(fisherYates, 4).counts.size).toBe(24);
  });

  test('lesson 6: swapping with any favours the next place along, and no less in a bigger deck', () => {
    const likeliest = positionChances(anyIndex, 16).map((row) => row.indexOf(Math.max(...row)));
    expect(likeliest.filter((end, start) => end === start + 1).length).toBeGreaterThan(8);
    const bias = (n) => Math.max(...positionChances(anyIndex, n).flat()) * n;
    expect(bias(52)).toBeGreaterThan(bias(16));
  });

  test.each(TEXTBOOK_NAMES)('lesson 9, in %s: each line that it quotes is in that stage’s program', (textbook) => {
    const stages = english[8].versions[textbook].pages.lesson.parts.filter(({ html }) =>
      html.includes('<console-program'),
    );
    const strays = stages.flatMap(({ html }) => {
      const page = parsed(html);
      const program = page.querySelector('script').rawText;
      return page
        .querySelector('pre')
        .text.split('\n')
        .filter((line) => !program.includes(line.trim()));
    });
    expect([stages.length, strays]).toEqual([4, []]);
  });

  test('the page of classics says how each places its food', () => {
    for (const preset of ['digits', 'arcade', 'turbo', 'worm']) {
      expect(pageMessages('en')(`classics.${preset}.food`)).toMatch(
        { retry: 'guessing', deal: 'dealing' }[new Timeline({ preset }).program.placer.kind],
      );
    }
  });
});
