// What the lab reads from a pupil's code before it runs.
import { describe, expect, test } from 'vitest';
import { classesIn, definesFunction } from '../../src/runtimes/cpp/harness/classes.js';
import { HOOKS, instrument } from '../../src/runtimes/javascript/instrument.js';
import { queueClassAmong, usualNames } from '../../src/runtimes/queue-names.js';

describe('instrumented JavaScript', () => {
  /** The code leaves its answer in `result`. */
  function outcomeOf(source) {
    let steps = 0;
    const hooks = { step: () => steps++, closure() {}, privateFields() {} };
    const { code } = instrument(source);
    expect(code.split('\n')).toHaveLength(source.split('\n').length);
    return [new Function(HOOKS, `let result;${code}\n;return result`)(hooks), steps];
  }

  test.each([
    ['result = 0; for (let i = 0; i < 3; i++) for (const j of [1, 2]) result += j', 9, 9],
    ['result = 0\ndo result++\nwhile (result < 4)', 4, 4],
    ['result = 0; outer: while (result < 2) for (;;) { result++; continue outer }', 2, 4],
    ['if (0) for (;;); else result = 1', 1, 0],
    ['const add = (a) => (b) => ({ sum: a + b }); result = add(1)(2).sum', 3, 2],
    ['let f; for (const n of [7]) f = () => n\nresult = f()', 7, 2],
    ['function f() { "use strict"\n return this } result = f() === undefined', true, 1],
    [
      'function f() {} class A extends Object { #a = 5; constructor() { super(); f(); result = this.#a } } new A()',
      5,
      2,
    ],
  ])('%s gives the same, and counts its steps', (source, result, steps) => {
    expect(outcomeOf(source)).toEqual([result, steps]);
  });

  test('is left as it is if it cannot be parsed', () => {
    expect(instrument('for (;;) {')).toEqual({ code: 'for (;;) {', names: [] });
  });
});

describe('C++', () => {
  const code = `#define MAX(a) a
namespace school {
// class Comment {};
template <class T = int> class Ring : public Base<T> {
    struct Node { void inner(); };
    int front = MAX(0), rear;
    void grow();
public:
    int count;
    explicit Ring(int n) noexcept : front(0), rear(n) { helper(); }
    ~Ring() {}
    const T &peek() const;
    vector<T> all() { return {}; }
    operator bool() const;
};
}
int main() { cell(1); }`;

  test('has its classes read, with what is public', () => {
    const [ring, ...others] = classesIn(code);
    expect(others).toEqual([]);
    expect(ring).toMatchObject({ fullName: 'school::Ring', isTemplate: true, bases: expect.arrayContaining(['Base']) });
    expect(ring.methods).toEqual(['grow', 'peek', 'all']);
    expect(ring.members.filter(({ isPublic }) => isPublic).map(({ name, line }) => `${name} ${line}`)).toEqual([
      'count 9',
      'peek 12',
      'all 13',
    ]);
  });

  test('defines only the functions of its top level', () => {
    expect(['main', 'cell', 'grow'].filter((name) => definesFunction(code, name))).toEqual(['main']);
  });
});

describe('names', () => {
  const outline = (name, methods = '', bases = []) => ({ name, isClass: true, bases, methods: methods.split(' ') });
  const queue = outline('Queue', 'enqueue dequeue size');

  test.each([
    ['Queue', [queue, outline('RingBuffer', 'push shift')]],
    ['Queue', [queue, outline('Deque', 'addFirst', ['Queue'])]],
    ['ArrayQueue', [queue, outline('ArrayQueue', 'enqueue dequeue', ['Queue']), outline('TestQueue', 'test')]],
    ['Kolejka', [outline('Kolejka', 'dodaj pobierz ile'), outline('Wezel')]],
  ])('%s is taken for the queue', (name, classes) => {
    expect(queueClassAmong(classes).name).toBe(name);
  });

  test('a usual name is a whole name', () => {
    expect(usualNames('size', ['_resize', 'max_size', '__len__', 'getSize', 'size'])).toEqual([
      'size',
      '__len__',
      'getSize',
    ]);
  });
});
