import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { manifest } from '../../scripts/build/manifest.js';

const SOURCE = {
  'entries/elements/shown-element.ts': "export { Shown } from '../../elements/shown.js';",
  'elements/base.ts': `
    export abstract class Base extends LitElement {
      @property() theme?: string;
      /** @internal */
      @property() inheritedinternal?: string;
      @property() protected inheritedprotected?: string;
      /** @internal */
      settle(): void {}
    }`,
  'elements/shown.ts': `
    import { Base } from './base.js';
    /** @tag shown-element */
    export class Shown extends Base {
      @property({ attribute: 'tick-ms' }) tickMs?: number;
      /** @internal */
      @property({ attribute: 'own-internal' }) ownInternal?: string;
      @property() private secret?: string;
      @state() width = 0;
      #hidden = 0;
      override settle(): void {}
      play(): void {}
    }`,
  'elements/inner.ts': `
    @customElement('inner-element')
    export class Inner extends LitElement {
      @property() frame?: string;
    }`,
};

function elementsIn(files) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-manifest-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return manifest(folder).modules.flatMap(({ declarations }) => declarations);
}

const names = (items) => items.map(({ name }) => name).sort();

it('lists only elements that have a @tag', () => {
  expect(names(elementsIn(SOURCE))).toEqual(['Shown']);
});

it('lists only public members and attributes, whether decorated or inherited', () => {
  const [{ members, attributes }] = elementsIn(SOURCE);
  expect(names(members)).toEqual(['play', 'theme', 'tickMs']);
  expect(names(attributes)).toEqual(['lang', 'theme', 'tick-ms']);
});

it('refuses an element that nobody could import', () => {
  const withoutEntry = Object.fromEntries(Object.entries(SOURCE).filter(([path]) => !path.startsWith('entries')));
  expect(() => elementsIn(withoutEntry)).toThrow('Shown has a @tag, but no entry.');
});
