// Writes rings as students do, with or without a bug. The text is JavaScript that reads like C, one statement to a line.
import fc from 'fast-check';

/** Where the pointers start, and whether each moves before its slot is used. */
const MARKS = {
  next: { front: '0', rear: '0' },
  last: { front: '0', rear: '-1', rearFirst: true },
  lastAtEnd: { front: '0', rear: 'N - 1', rearFirst: true },
  before: { front: '0', rear: '0', rearFirst: true, frontFirst: true },
  reset: { front: '-1', rear: '-1', rearFirst: true },
};

export const BUGS = [
  'a rear that wraps to 1',
  'a front that wraps to 1',
  'a rear that wraps early',
  'a front that wraps early',
  'a rear that never wraps',
  'a rear that never moves',
  'a rear that moves by 2',
  'a front that moves by 2',
  'no test for full',
  'no test for empty',
  'a count that never falls',
];

export const styles = fc.record({
  marks: fc.constantFrom(...Object.keys(MARKS)),
  slots: fc.integer({ min: 4, max: 8 }),
  unused: fc.constantFrom(0, 0, 0, 3),
  count: fc.constantFrom('none', 'none', 'first', 'last'),
  wrap: fc.constantFrom('%', '%', 'if', '?', 'helper above', 'helper below'),
  blanks: fc.boolean(),
  clear: fc.constantFrom('never', 'never', 'front follows', 'rear follows', 'restart'),
  /** How pointers that stand at −1 are brought into the array, and sent back there. */
  entry: fc.constantFrom('front only', 'one line', 'two lines', 'rear first'),
  hasNames: fc.boolean(),
  /** What the variables hold before they are set: as globals do in C, as locals do, and in Python. */
  startsAt: fc.constantFrom(0, 0, 2, 70_000, 'nothing'),
  /** Idle lines inside an addition, and between two operations. */
  within: fc.constantFrom(0, 0, 1, 4),
  between: fc.constantFrom(0, 2, 9),
});

function stepOf(name, { wrap, bug = '' }) {
  const has = (words) => bug === `a ${name} that ${words}`;
  const by = has('moves by 2') ? 2 : 1;
  const [end, start] = [has('wraps early') ? 'N - 1' : 'N', has('wraps to 1') ? 1 : 0];
  if (has('never moves')) return [';'];
  if (has('never wraps')) return [`${name} = ${name} + 1;`];
  if (wrap === 'if') return [`${name} += ${by};`, `if (${name} >= ${end}) ${name} = ${start};`];
  if (wrap === '?' || start) return [`${name} = ${name} + ${by} >= ${end} ? ${start} : ${name} + ${by};`];
  return [`${name} = (${name} + ${by}) % (${end});`];
}

function testsOf({ marks, count }) {
  if (count !== 'none' || marks === 'last') return { full: 'count == N', empty: 'count == 0', isCounted: true };
  if (marks === 'reset') return { full: '(rear + 1) % N == front', empty: 'front == -1' };
  if (marks === 'lastAtEnd') return { full: '(rear + 2) % N == front', empty: '(rear + 1) % N == front' };
  return { full: '(rear + 1) % N == front', empty: 'front == rear' };
}

function clearingOf({ marks, clear }) {
  const { front, rear } = MARKS[marks];
  if (clear === 'restart' || marks === 'reset') return [`front = ${front};`, `rear = ${rear};`];
  const isOffset = marks.startsWith('last');
  if (clear === 'front follows') return [isOffset ? 'front = (rear + 1) % N;' : 'front = rear;'];
  return [isOffset ? 'rear = (front + N - 1) % N;' : 'rear = front;'];
}

/** The lines of a program that has `start`, `put`, `take` and `clear`. Its array is `q`. */
export function ringProgram(style) {
  const { marks, count, wrap, blanks, within, entry = 'front only', bug } = style;
  const { front, rear, frontFirst, rearFirst } = MARKS[marks];
  const { full, empty, isCounted } = testsOf(style);
  const only = (isSo, ...lines) => (isSo ? lines : []);
  const inOrder = (isSo, one, other, middle = []) => (isSo ? [one, middle, other] : [other, middle, one]).flat();
  const counted = (change, lines) => inOrder(count === 'first', only(isCounted, change), lines);
  const define = (head, ...lines) => [`function ${head} {`, ...lines.flat(), '}'];
  const move = (name) => (wrap.startsWith('helper') ? [`move_${name}();`] : stepOf(name, style));
  const helpers = ['front', 'rear'].flatMap((name) => define(`move_${name}()`, stepOf(name, style)));
  const both = (value) =>
    ({
      'two lines': [`front = ${value};`, `rear = ${value};`],
      'rear first': [`rear = ${value};`, `front = ${value};`],
    })[entry] ?? [`front = rear = ${value};`];
  const either = (test, then, otherwise) => [`if (${test}) {`, ...then, '} else {', ...otherwise, '}'];
  const leave = marks === 'reset' ? either('front == rear', both(-1), move('front')) : move('front');
  const enter =
    marks === 'reset' && entry !== 'front only' ? either('front == -1', both(0), move('rear')) : move('rear');

  const lines = [
    ...only(wrap === 'helper above', ...helpers),
    ...define('start()', `front = ${front};`, `rear = ${rear};`, only(isCounted, 'count = 0;')),
    ...define(
      'put(x)',
      only(bug !== 'no test for full', `if (${full}) return false;`),
      only(marks === 'reset' && entry === 'front only', 'if (front == -1) front = 0;'),
      counted('count++;', inOrder(rearFirst, enter, ['q[rear] = x;'], Array(within).fill(';'))),
      'return true;',
    ),
    ...define(
      'take()',
      only(bug !== 'no test for empty', `if (${empty}) return false;`),
      counted(
        bug === 'a count that never falls' ? ';' : 'count--;',
        inOrder(frontFirst, leave, ['x = q[front];', ...only(blanks, 'q[front] = 0;')]),
      ),
      'return x;',
    ),
    ...only(style.clear !== 'never', ...define('clear()', clearingOf(style), only(isCounted, 'count = 0;'))),
    ...only(wrap === 'helper below', ...helpers),
  ];
  const names = style.hasNames ? {} : { front: 'a', rear: 'b', count: 'c' };
  return {
    lines: lines.map((line) => line.replace(/\b(front|rear|count)\b/g, (name) => names[name] ?? name)),
    numbers: ['front', 'rear', ...only(isCounted, 'count')].map((name) => names[name] ?? name),
  };
}
