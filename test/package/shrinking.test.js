import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { packText } from '../../scripts/build/pack-text.js';
import { pack } from '../../scripts/build/pack.js';
import { shorten, shortNames } from '../../scripts/build/short-names.js';
import { openBlocks } from '../../scripts/build/unpack.js';
import { LANGUAGES } from '../../src/locales/languages.ts';

const NO_EVAL = { contextCodeGeneration: { strings: false } };
const run = (code) => runInNewContext(code, { TextDecoder, TextEncoder }, NO_EVAL);

function expectSameWhenPacked(source, trace) {
  const { data, code } = packText(source);
  expect(code).not.toContain(trace);
  expect(run(data + code)).toBe(run(source));
}

describe('packing', () => {
  it('gives back any texts', () => {
    fc.assert(fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 4 }), (texts) => {
      const partsOf = openBlocks(run(pack(texts)));
      expect(texts.map((_, block) => partsOf(0, block)[0])).toEqual(texts);
    }), { numRuns: 20 });
  });

  it('keeps every string of every language, whatever the order of its keys', () => {
    const backwards = Object.fromEntries(Object.entries(LANGUAGES.pl).reverse());
    const tables = JSON.stringify([...Object.values(LANGUAGES), backwards]);
    expectSameWhenPacked(`JSON.stringify(${tables}.map((table) => Object.entries(table).sort()))`, 'WASD');
  }, 60_000);

  it('gives a tag its parts and its holes, and the same array each time', () => {
    const long = 'a rather long stretch of markup';
    expectSameWhenPacked(`const tag = (parts, ...holes) => [parts, parts.raw, holes];
      const view = (n) => tag\`${long}\${0, n}\${tag\`${long}\`}!\`;
      JSON.stringify([view(1), view(1)[0] === view(2)[0]])`, long);
  });
});

describe('short names', () => {
  const owner = 'class Box { lidAngle = 1; }';

  it.each([
    ['a member of a plain class', owner],
    ['an internal member of an element', 'class Box extends LitElement {\n/** @internal */\nlidAngle = 1; }'],
  ])('replace %s', (_, source) => {
    expect([...shortNames([source]).keys()]).toEqual(['lidAngle']);
  });

  it.each([
    ['a public member of an element', 'class Base extends LitElement {} class Box extends Base { lidAngle = 1; }'],
    ["the platform's and Lit's names", 'class Box { scrollTop = 1; hostConnected() {} }'],
    ['a placeholder', `${owner} say('at {lidAngle} degrees');`],
    ['a binding', `${owner} html\`<a .lidAngle=\${1}></a>\`;`],
    ['a key of a plain object', `${owner} fire({ lidAngle: 1 });`],
  ])('spare %s', (_, source) => {
    expect([...shortNames([source]).keys()]).toEqual([]);
  });

  it.each([
    'say(`deal${phase}`)', "say('deal' + phase)", '/One$/.test(key)', "key.startsWith('deal')",
  ])('replace the key of a message, but not one that %s depends on', (use) => {
    const keys = ['sayHello', 'dealOne', ...'abcdefghijklmnopqrst'];
    const table = `const en = { ${keys.map((key) => `${key}: ''`)} };`;
    const names = shortNames([table, "say('sayHello'); say('dealOne');", use]);
    expect([...names.keys()]).toEqual(['sayHello']);
  });

  it('reach members, patterns and whole strings, but not variables', () => {
    const source = `${owner} const { lidAngle = 5 } = new Box();
      lidAngle + new Box()?.lidAngle + new Box()['lidAngle']`;
    const code = shorten(source, new Map([['lidAngle', 'q']]));
    expect(code.match(/lidAngle/g)).toHaveLength(2);
    expect(run(code)).toBe(3);
  });
});
