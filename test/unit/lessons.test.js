import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fillFacts } from '../../scripts/lessons/facts.js';
import { readLesson, readLessons } from '../../scripts/lessons/lesson.js';
import { createGame } from '../../src/engine/index.js';
import { Timeline } from '../../src/engine/timeline.js';
import { Log } from '../../src/structures/log.js';
import { RingQueue } from '../../src/structures/ring-queue.js';
import { countOrders, positionChances, SHUFFLES } from '../../src/teaching/shuffle-bias/shuffles.js';

const lessons = readLessons('lessons');
const source = (number) => readFileSync(`lessons/${lessons[number - 1].name}.md`, 'utf8').replace(/\s+/g, ' ');

describe.each(lessons)('$name', ({ html, companions }) => {
  test('has aims, things to do, an exit quiz, notes, a worksheet and a key', () => {
    expect(html).toContain('By the end you can');
    expect(html.match(/<blockquote>/g).length).toBeGreaterThanOrEqual(3);
    expect(html).toMatch(/<snake-quiz id="exit"(?![^>]*practice)/);
    expect(companions.notes).toContain('Usual mistakes');
    expect(companions.worksheet).toContain('worksheet="questions"');
    expect(companions.key).toContain('worksheet="key"');
    expect(companions.key.match(/<li>/g)).toHaveLength(companions.worksheet.match(/<li>/g).length);
  });

  test('takes 45 minutes', () => {
    const minutes = Array.from(companions.notes.matchAll(/<tr>\n<td>(\d+)</g), ([, length]) => Number(length));
    expect(minutes.reduce((sum, length) => sum + length)).toBe(45);
  });
});

describe('facts', () => {
  const GAME = '<snake-game id="g" seed="7" moves="R2 D" tick="2"></snake-game>';

  test('come from the scene, now or some ticks on', () => {
    const game = createGame({ seed: 7, moves: 'R2 D', tick: 3 });
    expect(fillFacts(`${GAME} {{g.head}} {{ g+1.index }} {{g+1.kk = 7}}`)).toBe(
      `${GAME} (5,5) ${6 * 16 + 5} ${game.snapshot().queue.kk}`,
    );
  });

  test.each([
    [`${GAME} {{g.pk = 9}}`, '{{g.pk = 9}}: the engine gives 2'],
    [`${GAME} {{h.pk}}`, 'no game or queue has the id "h"'],
    [`${GAME} {{g.colour}}`, 'the facts here are tick,'],
    [`${GAME} {{g}}`, 'write it as {{id.fact}}'],
    ['<snake-game id="g"></snake-game> {{g.pk}}', 'needs a seed'],
    ['<snake-game id="g" seed="1" cols="2"></snake-game> {{g.pk}}', 'cols="2"'],
  ])('a mistake names its cause: %s', (text, cause) => expect(() => fillFacts(text)).toThrow(cause));
});

test('a lettered item is not turned into a symbol', () => {
  expect(readLesson('x', '# One\n\n(c) and (r)').html).toContain('(c) and (r)');
});

test('a lesson saved on Windows reads the same, and a stray title is named', () => {
  const text = readFileSync('lessons/3-circular-queue.md', 'utf8');
  expect(readLesson('x', `\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(readLesson('x', text));
  expect(() => readLesson('x', '# One\n\n# Two')).toThrow('"# Two" is not one of');
  expect(() => readLesson('x', 'Words first')).toThrow('begins with its title');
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

  test('lesson 4: the copies of four doublings', () => {
    const log = new Log();
    const queue = new RingQueue(8, 'grow', log);
    const steps = log.record(() => {
      while (queue.size < 127) queue.enqueue('x');
    });
    expect(queue.slots).toHaveLength(128);
    expect(source(4)).toContain(`= ${steps.filter(({ label }) => label === 'queue.copy').length} copies in all`);
  });

  test('lesson 4: the growing ring has wrapped, and the counted one meets a meal when full', () => {
    const { pk, kk } = createGame({ seed: 7, cols: 10, rows: 6, capacity: 8, pilot: 'greedy', tick: 14 }).snapshot()
      .queue;
    expect(kk).toBeLessThan(pk);
    expect(
      createGame({ preset: 'turbo', seed: 7, capacity: 6, pilot: 'greedy', tick: 202 }).snapshot().score,
    ).toBeGreaterThan(2);
  });

  test('lesson 5: three classics retry, and two cells in 48 take 72 guesses', () => {
    const kinds = ['digits', 'arcade', 'turbo', 'worm'].map((preset) => new Timeline({ preset }).program.placer.kind);
    expect(kinds.filter((kind) => kind === 'retry')).toHaveLength(3);
    expect(source(5)).toContain(`${48 / 2 + 48 / 1} in all`);
  });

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
});
