import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatProgress, merge, parseProgress } from '../../src/teaching/progress/format.js';
import { Progress } from '../../src/teaching/progress/progress.js';

const fixture = readFileSync('test/fixtures/progress/version-1.json', 'utf8').trim();
const entries = (object) => new Map(Object.entries(object));

describe('the saved format', () => {
  test('version 1 is read, as text or as an object, and written back the same', () => {
    const expected = entries({ exit: { marks: '10', seed: 7 }, 'quiz:size:2#0': { marks: '1', seed: 12 } });
    expect(parseProgress(fixture)).toEqual(expected);
    expect(parseProgress(JSON.parse(fixture))).toEqual(expected);
    expect(formatProgress(expected)).toBe(fixture);
  });

  test.each([undefined, null, ''])('%j is no progress yet', (saved) => expect(parseProgress(saved)).toEqual(new Map()));

  test.each([
    fixture.slice(0, -1),
    fixture.replace('"v":1', '"v":2'),
    fixture.replace('"10"', '10'),
    fixture.replace('"10"', '"1x"'),
    fixture.replace(':7', ':-7'),
    'null',
    '7',
    '[]',
    '{"v":1}',
    '{"v":1,"entries":[]}',
    '{"v":1,"entries":{"a":null}}',
  ])('%s is unreadable', (saved) => expect(parseProgress(saved)).toBeUndefined());

  test('any id can be a name', () => {
    const odd = new Map([
      ['__proto__', { marks: '1' }],
      ['蛇 "1"', { marks: '0' }],
    ]);
    expect(parseProgress(formatProgress(odd))).toEqual(odd);
  });

  test('merging keeps first answers and their seed, and adds the rest', () => {
    const earlier = entries({ a: { marks: '0', seed: 1 }, b: { marks: '11' } });
    const later = entries({ a: { marks: '11', seed: 2 }, b: { marks: '0' }, c: { marks: '1' } });
    expect(merge(earlier, later)).toEqual(
      entries({ a: { marks: '01', seed: 1 }, b: { marks: '11' }, c: { marks: '1' } }),
    );
  });
});

describe('progress in local storage', () => {
  let storage, stored;
  const refuse = () => {
    throw new Error('Denied');
  };
  beforeEach(() => {
    stored = null;
    storage = {
      getItem: () => stored,
      setItem(_, text) {
        stored = text;
      },
      removeItem() {
        stored = null;
      },
    };
    const window = {};
    window.parent = window;
    const globals = { window, parent: window, top: window, localStorage: storage, addEventListener() {} };
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    vi.stubGlobal('location', { pathname: '/', search: '' });
  });
  afterEach(() => vi.unstubAllGlobals());

  test('two tabs keep each other’s work, and the first answer', () => {
    const [one, two] = [new Progress(), new Progress()];
    one.save('a', { marks: '0' });
    two.save('b', { marks: '1' });
    two.save('a', { marks: '1' });
    expect(parseProgress(stored)).toEqual(entries({ a: { marks: '0' }, b: { marks: '1' } }));
  });

  test('what one tab has cleared, another does not bring back', () => {
    stored = fixture;
    const [one, two] = [new Progress(), new Progress()];
    one.clear();
    two.save('b', { marks: '1' });
    expect(parseProgress(stored)).toEqual(entries({ b: { marks: '1' } }));
  });

  test.each(['getItem', 'setItem'])('an answer given while %s fails is saved with the next', (method) => {
    stored = fixture;
    const progress = new Progress();
    const failing = vi.spyOn(storage, method).mockImplementation(refuse);
    progress.save('a', { marks: '1' });
    expect([progress.trouble, stored, progress.entryOf('exit').marks]).toEqual(['unsaved', fixture, '10']);
    failing.mockRestore();
    progress.save('b', { marks: '0' });
    expect(progress.trouble).toBeUndefined();
    expect([...parseProgress(stored).keys()].sort()).toEqual(['a', 'b', 'exit', 'quiz:size:2#0']);
  });

  test('what a later version saves while the page is open is left alone', () => {
    const progress = new Progress();
    progress.save('a', { marks: '1' });
    stored = '{"v":2}';
    progress.save('a', { marks: '10' });
    expect([progress.trouble, progress.canClear, stored]).toEqual(['unreadable', false, '{"v":2}']);
    expect(progress.entryOf('a').marks).toBe('10');
  });
});
