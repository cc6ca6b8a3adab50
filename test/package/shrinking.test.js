import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { cached } from '../../scripts/build/cache.js';
import { replaceFile } from '../../scripts/build/files.js';
import { ownNames } from '../../scripts/build/own-names.js';
import { packText } from '../../scripts/build/pack-text.js';
import { pack } from '../../scripts/build/pack.js';
import { createProgram } from '../../scripts/build/program.js';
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
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme' }), { minLength: 1, maxLength: 4 }), (texts) => {
        const partsOf = openBlocks(run(pack(texts)));
        expect(texts.map((_, block) => partsOf(0, block)[0])).toEqual(texts);
      }),
      { numRuns: 20 },
    );
  });

  it('keeps every string of every language, whatever the order of its keys', () => {
    const backwards = Object.fromEntries(Object.entries(LANGUAGES.pl).reverse());
    const tables = JSON.stringify([...Object.values(LANGUAGES), backwards]);
    expectSameWhenPacked(`JSON.stringify(${tables}.map((table) => Object.entries(table).sort()))`, 'WASD');
  }, 60_000);

  it('gives a tag its parts and its holes, and the same array each time', () => {
    const long = 'a rather long stretch of markup';
    expectSameWhenPacked(
      `const tag = (parts, ...holes) => [parts, parts.raw, holes];
      const view = (n) => tag\`${long}\${0, n}\${tag\`${long}\`}!\`;
      JSON.stringify([view(1), view(1)[0] === view(2)[0]])`,
      long,
    );
  });
});

describe('short names', () => {
  const owner = 'class Box { lidAngle = 1; }';

  it('spare a name that is also the whole of a message, or of any other text', () => {
    const others = Array.from({ length: 30 }, (_, place) => `key${place}: 'two words'`);
    expect(shortNames([owner], ['lidAngle']).has('lidAngle')).toBe(true);
    for (const use of [`const en = { ${others}, label: 'lidAngle' };`, "text + 'lidAngle'", '`lidAngle`']) {
      expect(shortNames([owner, use], ['lidAngle']).has('lidAngle')).toBe(false);
    }
  });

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

  it.each(['say(`deal${phase}`)', "say('deal' + phase)", '/One$/.test(key)', "key.startsWith('deal')"])(
    'replace the key of a message, but not one that %s depends on',
    (use) => {
      const keys = ['sayHello', 'dealOne', ...'abcdefghijklmnopqrst'];
      const table = `const en = { ${keys.map((key) => `${key}: ''`)} };`;
      const names = shortNames([table, "say('sayHello'); say('dealOne');", use]);
      expect([...names.keys()]).toEqual(['sayHello']);
    },
  );

  it('reach members, patterns and whole strings, but not variables', () => {
    const source = `${owner} const { lidAngle = 5 } = new Box();
      lidAngle + new Box()?.lidAngle + new Box()['lidAngle']`;
    const code = shorten(source, new Map([['lidAngle', 'q']]));
    expect(code.match(/lidAngle/g)).toHaveLength(2);
    expect(run(code)).toBe(3);
  });
});

describe('own names', () => {
  it('are the members that only our own types use', () => {
    const folder = mkdtempSync(join(tmpdir(), 'snake-names-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const sources = {
      'box.ts': `
        interface Lid { cursor: number; title: string; hidden: boolean; capture: boolean; told: number }
        interface Snapshot { shown: number }
        class Box { static made = 0; #secret = 0; saved = 0; constructor(public timeline: Lid) {} }
        declare function fire(detail: unknown): void;
        const box = new Box({ cursor: 0, title: '', hidden: false, capture: false, told: 0 });
        const { cursor } = box.timeline;
        const { hidden } = document.body;
        document.title = '';
        addEventListener('click', () => {}, { capture: true });
        fire({ told: 1 });
        export {};`,
      'src/teaching/progress/store.ts': 'export const record = { saved: 1 };',
    };
    for (const [name, text] of Object.entries(sources)) replaceFile(join(folder, name), text);
    const program = createProgram(Object.keys(sources).map((name) => join(folder, name)));
    expect(ownNames(program)).toEqual(['cursor', 'timeline']);
  }, 60_000);
});

describe('the cache', () => {
  it('computes once for the same inputs, and again for others', async () => {
    const fresh = crypto.randomUUID();
    expect(await cached([fresh, 1], async () => 'first')).toBe('first');
    expect(cached([fresh, 1], () => 'second')).toBe('first');
    expect(cached([fresh, 2], () => 'third')).toBe('third');
  });
});
