// Whole programs, written in many styles and with the usual bugs, are never drawn with other items than they hold.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUGS, styles } from '../support/ring-programs.js';
import { RingRun } from '../support/ring-run.js';

const LETTERS = { p: 'put', t: 'take', c: 'clear' };
const scripts = fc.string({ unit: fc.constantFrom(...'pppppppptttttc'), minLength: 8, maxLength: 36 });
const operationsOf = (script, { clear }) =>
  [...`p${script}`].map((letter) => LETTERS[letter]).filter((name) => name !== 'clear' || clear !== 'never');

test('a right program is known after every operation, and no line is blamed', () => {
  fc.assert(
    fc.property(styles, scripts, (style, script) => {
      const run = new RingRun(style);
      const moments = operationsOf(script, style).map((operation) => {
        const moment = run.perform(operation);
        const { items = moment.items, fault } = run.read(moment);
        expect({ items, fault }).toEqual({ items: moment.items, fault: undefined });
        return moment;
      });
      // A full ring may be cleared before it has shown where in a longer array it ends.
      const mayBeOpen = style.unused > 0 && style.clear !== 'never';
      for (const moment of moments) expect(run.read(moment).items ?? (mayBeOpen && moment.items)).toEqual(moment.items);
    }),
    { numRuns: 200 },
  );
});

test.each(BUGS)('with %s, nothing untrue is drawn of the time before the bug', (bug) => {
  fc.assert(
    fc.property(styles, scripts, (style, script) => {
      const [run, right] = [new RingRun({ ...style, bug }), new RingRun(style)];
      const operations = operationsOf(script, style);
      const moments = [];
      for (const operation of operations) if (!run.hasOverrun) moments.push(run.perform(operation));
      for (const [place, moment] of moments.entries()) {
        const { slots, pointers } = right.perform(operations[place]);
        if (String([slots, pointers]) !== String([moment.slots, moment.pointers])) break;
        expect(run.read(moment).items ?? moment.items).toEqual(moment.items);
      }
    }),
    { numRuns: 40 },
  );
});

const PLAIN = {
  slots: 5,
  unused: 0,
  count: 'last',
  clear: 'never',
  hasNames: true,
  startsAt: 0,
  within: 0,
  between: 2,
};
const ROUND = 'ppp' + 'tp'.repeat(5);

test.each([
  // With the front before the first item, that would be a ring counted from 1.
  ['a rear that wraps to 1', ROUND, 'skipped', /rear =/, 'next last reset'],
  ['a front that wraps to 1', ROUND, 'skipped', /front =/],
  ['a rear that wraps early', ROUND, 'skipped', /rear =/],
  ['a front that wraps early', ROUND, 'skipped', /front =/],
  ['a front that moves by 2', 'ppptp', 'skipped', /front =/],
  ['no test for full', 'pppppptt', 'overwritten', /q\[rear\] = x/],
  ['no test for empty', 'pptttp', 'underflow', /front =/, 'next last before'],
  ['a count that never falls', 'pptttp', 'underflow', /front =/, 'next last before'],
])('%s is named on its line', (bug, script, kind, line, conventions = 'next last before reset') => {
  for (const marks of conventions.split(' '))
    for (const wrap of ['%', '?', 'helper below'])
      for (const blanks of [false, true]) {
        const run = new RingRun({ ...PLAIN, marks, wrap, blanks, bug });
        const { fault } = run.read([...script].map((letter) => run.perform(LETTERS[letter])).at(-1));
        const named = [fault?.kind, run.lines[fault?.place - 1]];
        expect(named, `${marks} ${wrap} ${blanks}`).toEqual([kind, expect.stringMatching(line)]);
      }
});
