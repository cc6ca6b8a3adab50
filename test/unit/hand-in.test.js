import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { base32crockford } from '@scure/base';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { csvOf } from '../../src/site/class/csv.js';
import { remark } from '../../src/site/class/remarking/remark.js';
import { ClassResults } from '../../src/site/class/results.js';
import { codesIn, formatCode, MAX_BYTES } from '../../src/work/hand-in/code.js';
import { cleanName } from '../../src/work/pupils/pupils.js';
import { toJson } from '../../src/work/schema.js';
import { codeOf, lessonWith } from './hand-ins.js';
import { checkProperty, floorForEach } from './property.js';
import { remarkAtOnce } from './remark-at-once.js';

const read = (text) => [...codesIn(text)];
const CODE = codeOf('Żaneta 李', [lessonWith('3-queue', '1001', { code: 'class Queue:\n    pass\n' })]);
const [{ handIn: HAND_IN }] = read(CODE);

/** A code round any bytes, made from the manual's description of the format alone. */
function codeAround(json, name = 'A') {
  const seal = (bytes) =>
    base32crockford.encode(Buffer.concat([bytes, createHash('sha256').update(bytes).digest().subarray(0, 6)]));
  return `SNKWORK1-${seal(Buffer.from(name))}U${seal(deflateRawSync(json))}-SNKOUT`;
}

describe('version 1', () => {
  const [{ handIn }, ...others] = read(readFileSync('test/fixtures/hand-ins/v1.txt', 'utf8'));

  test('opens whole', () => {
    expect(others).toEqual([]);
    expect(JSON.parse(toJson(handIn))).toEqual(JSON.parse(readFileSync('test/fixtures/hand-ins/v1.json', 'utf8')));
  });

  test('earns the same marks from its seeds', () => {
    const answers = handIn.lessons.flatMap(({ entries }) =>
      [...entries.values()].flatMap(({ answers = [] }) => answers),
    );
    expect(new Set(answers.map(({ ask }) => ask)).size).toBe(13);
    expect(answers.map(remark)).toEqual(answers);
  });
});

test.each([
  ['wrapped', (code) => code.replace(/.{7}/g, '$&\r\n')],
  ['quoted twice', (code) => code.replace(/.{1,60}/g, '> > $&\n')],
  ['quoted with initials', (code) => code.replace(/.{1,60}/g, 'BP> $&\n')],
  ['quoted twice with initials', (code) => code.replace(/.{1,60}/g, ' > A.K.> Żb>$&\r\n> BP>\r\n')],
  ['quoted with a name, and run into one line', (code) => code.replace(/.{1,60}/g, 'Barbara> $& ')],
  ['quoted with initials in HTML', (code) => code.replace(/.{1,60}/g, '<div>BP&gt;&nbsp;$&</div>')],
  ['quoted with initials in UTF-16', (code) => Buffer.from(code.replace(/.{1,60}/g, 'BP> $&\n'), 'utf16le').toString()],
  [
    'in an editor’s styled lines',
    (code) => code.replace(/.{1,60}/g, `<p dir="ltr"><span style='color: red'>$&</span></p>`),
  ],
  ['between a less-than and a greater-than sign', (code) => `a <b and ${code} so c > d`],
  ['in a letter', (code) => `Here is my snake work 1, over and out: “${code}”.\n-- \nSent from my phone`],
  ['in the source of an HTML mail', (code) => `<p>${code.replace(/.{1,50}/g, '&gt;&nbsp;$&<br />')}</p>`],
  ['in quoted-printable', (code) => code.replace(/.{75}/g, '$&=\r\n')],
  ['in lower case, with soft hyphens', (code) => code.toLowerCase().replace(/.{9}/g, '$&\u00ad\u200b')],
  ['in full-width letters', (code) => code.replace(/./g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0))],
  ['saved as UTF-16', (code) => Buffer.from(`\ufeff${code}`, 'utf16le').toString()],
])('a code is read when it is %s', (_, mangle) => {
  expect(read(mangle(CODE))).toEqual(read(CODE));
});

test('a code is read at any width of line, in angle brackets or quoted with initials', () => {
  for (let width = 1; width <= 80; width++) {
    const lines = new RegExp(`.{1,${width}}`, 'g');
    expect(read(`<${CODE}>`.replace(lines, '$&\n'))).toEqual(read(CODE));
    expect(read(CODE.replace(lines, 'BP> $&\n'))).toEqual(read(CODE));
  }
});

test('a code cut anywhere is refused as cut short, and the next one is still read', () => {
  for (let length = 'SNKWORK'.length; length < CODE.length; length++) {
    const [cut, next, ...others] = read(`${CODE.slice(0, length)} and mine is ${CODE}`);
    expect([cut.cause, next.handIn.name, others]).toEqual(['codeCut', 'Żaneta 李', []]);
    if (length > CODE.indexOf('U')) expect(cut.pupil).toBe('Żaneta 李');
  }
  expect(read(CODE.slice(3))).toEqual([{ cause: 'codeHeadless' }]);
});

test('a code with any one character changed or lost is refused', () => {
  for (const { index, 0: char } of CODE.matchAll(/\w/g)) {
    for (const other of ['', char === '0' ? '7' : '0']) {
      const codes = read(CODE.slice(0, index) + other + CODE.slice(index + 1));
      expect(codes).toEqual([expect.objectContaining({ cause: expect.any(String) })]);
    }
  }
});

test('a later version, and a name put on another’s work, are refused', () => {
  expect(read(CODE.replace('SNKWORK1', 'SNKWORK2'))).toEqual([{ cause: 'codeLater' }]);
  const [label] = codeOf('Other', []).split('U');
  expect(read(label + CODE.slice(CODE.indexOf('U')))).toMatchObject([{ cause: 'codeAltered', pupil: 'Other' }]);
});

test('work past the limit gets no code, and a small code that unpacks past it is given up early', () => {
  expect(formatCode({ ...HAND_IN, token: 'x'.repeat(MAX_BYTES) })).toBeUndefined();
  const [{ cause, size }] = read(codeAround(Buffer.alloc(100 * MAX_BYTES)));
  expect(cause).toBe('codeTooLarge');
  expect(size).toBeLessThan(3 * MAX_BYTES);
});

describe('fuzzing', () => {
  const anyText = fc.string({ unit: 'binary' });

  test('any name and any program come back as they were', () => {
    checkProperty({ given: [anyText, anyText], floors: { named: 50 } }, (typed, code, reach) => {
      const name = cleanName(typed);
      const drafts = new Map([[code, { versions: [{ language: 'python', code, at: 1 }] }]]);
      const handIn = { name, lessons: [{ name: typed, outline: [], entries: new Map(), drafts }] };
      expect(read(formatCode(handIn))[0].handIn).toEqual(handIn);
      reach('named', name !== '');
    });
  });

  test('a damaged code is read rightly, or refused', () => {
    const insert = fc.oneof(anyText, fc.constantFrom('', '\n> ', 'U', 'SNKOUT', 'SNKWORK1', CODE.slice(20, 60)));
    const edits = fc.array(fc.tuple(fc.nat(CODE.length), fc.constantFrom(0, 0, 1, 60, 9999), insert), { maxLength: 3 });
    const floors = floorForEach(['read', 'codeCut', 'codeHeadless', 'codeAltered'], 20);
    checkProperty({ given: [edits], runs: 2000, floors }, (all, reach) => {
      const damaged = all.reduce((text, [at, lost, put]) => text.slice(0, at) + put + text.slice(at + lost), CODE);
      for (const { handIn, cause = 'read' } of read(damaged)) {
        if (handIn) expect(handIn).toEqual(HAND_IN);
        reach(cause);
      }
    });
  });

  test('a well-sealed code with any value in any field is refused, or else gives a class page and a CSV', async () => {
    const { handIn } = read(readFileSync('test/fixtures/hand-ins/v1.txt', 'utf8'))[0];
    const lessons = handIn.lessons.slice(-2);
    const pathsIn = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const json = toJson({ ...handIn, name: 'A', lessons });
    const odd = fc.constantFrom(-1, 0, 49, 2 ** 20, 1e99, '', '__proto__', 'constructor', 'trace', [], {}, null);
    const outcomes = [0, 0];
    const check = async (path, value) => {
      const forged = JSON.parse(json);
      path.slice(0, -1).reduce((part, key) => part[key], forged)[path.at(-1)] = value;
      const classroom = new ClassResults(remarkAtOnce);
      const { added, refusals } = await classroom.add([{ label: 'Text', text: codeAround(JSON.stringify(forged)) }]);
      await classroom.check();
      expect(added + refusals.length).toBe(1);
      expect(csvOf(classroom.pupils, classroom.lessons, ',').includes('\r\n"A",')).toBe(added === 1);
      outcomes[added]++;
    };
    const paths = fc.constantFrom(...pathsIn(JSON.parse(json)));
    await fc.assert(fc.asyncProperty(paths, fc.oneof(odd, fc.jsonValue()), check), { numRuns: 400 });
    expect(Math.min(...outcomes)).toBeGreaterThan(30);
  });
});
