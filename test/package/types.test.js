// The declarations, as an application's type checker reads them. Each @ts-expect-error fails if its line is accepted.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { OPTIONS } from '../../src/core/input/options.js';
import { inProject } from '../support/app.js';
import { root } from '../support/pages.js';

const OPTIONS_OF_TSC = { strict: true, noEmit: true, module: 'preserve', target: 'es2022', types: [] };

const errorsOf = (checker, files, options) =>
  inProject(
    { ...files, 'tsconfig.json': JSON.stringify({ compilerOptions: { ...OPTIONS_OF_TSC, ...options } }) },
    (cwd) => {
      const { stdout, stderr } = spawnSync(join(root, 'node_modules/.bin', checker), { cwd, encoding: 'utf8' });
      return stdout + stderr;
    },
  );

it('knows the options, the events and the tags of React', async () => {
  const source = `
    import type {} from 'snake-classroom/types/jsx';
    import 'snake-classroom/elements/snake-game';
    import 'snake-classroom/locales/pl';
    import { createGame } from 'snake-classroom/engine';

    const game = document.createElement('snake-game');
    game.convention = 'last count 1-based';
    // @ts-expect-error: these two do not go together
    game.convention = 'last flag';
    // @ts-expect-error: no such convention
    createGame({ convention: 'sideways' });

    document.addEventListener('snake-over', ({ detail }) => detail.score.toFixed());
    // @ts-expect-error: a tick has no score
    game.addEventListener('snake-tick', ({ detail }) => detail.score);

    export const right = <snake-game preset="worm" tickMs={200} onsnake-eat={({ detail }) => detail.x.toFixed()} />;
    // @ts-expect-error: no such preset
    export const wrong = <snake-game preset="python" />;`;
  expect(await errorsOf('tsc', { 'app.tsx': source }, { jsx: 'react-jsx' })).toBe('');
});

it('knows the tags of Vue', async () => {
  const source = `
    <script setup lang="ts">
    import type {} from 'snake-classroom/types/vue';
    </script>
    <template>
      <snake-game preset="worm" @snake-tick="({ detail }) => detail.tick.toFixed()" />
      <!-- @vue-expect-error: no such preset -->
      <snake-game preset="python" />
      <!-- @vue-expect-error: a tick has no score -->
      <snake-game @snake-tick="({ detail }) => detail.score" />
    </template>`;
  expect(await errorsOf('vue-tsc', { 'App.vue': source })).toBe('');
});

it('gives an editor the values of each attribute', () => {
  const read = (name) => JSON.parse(readFileSync(join(root, 'dist/types', name), 'utf8'));
  const named = (items, name) => items.find((item) => item.name === name);
  const { attributes } = named(read('vscode.html-data.json').tags, 'snake-game');
  const valuesOf = (name) => named(attributes, name).values.map((value) => value.name);
  expect(valuesOf('preset').sort()).toEqual([...OPTIONS.preset.choices].sort());
  expect(valuesOf('convention')).toEqual(expect.arrayContaining(['next spare', 'last count 1-based', 'linear']));
  const game = named(read('web-types.json').contributions.html.elements, 'snake-game');
  expect(named(game.attributes, 'overflow').value.type).toContain("'refuse'");
});
