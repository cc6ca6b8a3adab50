import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatProgramLink, readProgramLink } from '../../src/site/pages/program-link.js';
import released from '../fixtures/program-links/v1.json';

const [{ link }] = released;

describe('a link to a program', () => {
  test.each(released)('of version 1 still opens: $bookmark.stopAt', ({ link, bookmark }) => {
    expect(readProgramLink(link)).toEqual(bookmark);
  });

  test('gives back any text, input and line', () => {
    const text = fc.string({ unit: 'grapheme' });
    const count = fc.integer({ min: 1, max: 1e6 });
    fc.assert(
      fc.property(text, text, count, count, (code, typed, line, visit) => {
        const program = { files: { 'ä &.py': code, 'main.py': '', data: Uint8Array.of(0, 255) }, choices: {} };
        const bookmark = { program, input: `${typed}\n`, seed: line, stopAt: { file: 'ä &.py', line, visit } };
        expect(readProgramLink(formatProgramLink(bookmark))).toEqual(bookmark);
      }),
    );
  });

  test.each([`${link}.`, `${link})`, link.replaceAll('&', '&amp;'), `${link.slice(0, 30)}%20${link.slice(30)}`])(
    'survives a message: %s',
    (pasted) => {
      expect(readProgramLink(pasted)).toEqual(readProgramLink(link));
    },
  );

  test('is called damaged wherever its program is cut', () => {
    for (let end = '#program='.length; end < link.indexOf('&') - 2; end++)
      expect(readProgramLink(link.slice(0, end))).toBe('damaged');
  });

  test('of a later version is told apart, and an anchor is none', () => {
    expect([link.replace('v=1', 'v=2'), '#main', ''].map(readProgramLink)).toEqual(['later', undefined, undefined]);
  });

  test('is not made for a program that is too long', () => {
    const noise = fc.sample(fc.nat(), 3000).join();
    expect(formatProgramLink({ program: { files: { 'main.py': noise }, choices: {} } })).toBeUndefined();
  });
});
