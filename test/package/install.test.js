import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { filePage, root, useBrowser } from '../support/pages.js';

const scratch = mkdtempSync(join(tmpdir(), 'snake-package-'));
const repository = join(scratch, 'repository');
const open = useBrowser();
let tarball;

async function run(cwd, command, ...args) {
  const { stdout } = await promisify(execFile)(command, args, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

/** A repository of the working tree, so that changes not yet committed are tested too. */
async function commitWorkingTree() {
  const listing = await run(root, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const path of listing.split('\0').filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, path), join(repository, path));
  }
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Test');
}

beforeAll(async () => {
  const packed = await run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  tarball = join(scratch, packed.split('\n').at(-1));
  await commitWorkingTree();
});

afterAll(() => rmSync(scratch, { recursive: true }));

describe('the tarball', () => {
  it.each([
    ['publint', '--strict'],
    ['attw', '--profile', 'esm-only', '--exclude-entrypoints', 'dist/snake-game.js', 'dist/snake-teaching.js'],
  ])('satisfies %s', async (tool, ...options) => {
    await expect(run(root, join(root, 'node_modules/.bin', tool), tarball, ...options)).resolves.not.toBe('');
  });
});

describe.each([
  ['tarball', () => tarball],
  ['git', () => `git+${pathToFileURL(repository)}`],
])('installed from %s', (name, specifier) => {
  const app = join(scratch, name);
  const installed = join(app, 'node_modules/snake-classroom');
  const evaluate = (source) => run(app, process.execPath, '--input-type=module', '--eval', source);

  beforeAll(async () => {
    mkdirSync(app);
    writeFileSync(join(app, 'package.json'), '{ "private": true, "type": "module" }');
    await run(app, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', specifier());
  });

  it('runs a game in Node', async () => {
    const tick = await evaluate(`
      import { createGame } from 'snake-classroom/engine';
      const game = createGame({ seed: 7, moves: 'R3' });
      game.step(3);
      console.log(JSON.stringify(game.snapshot().tick));`);
    expect(tick).toBe('3');
  });

  it('imports the elements in Node, as a server renderer does', async () => {
    const names = await evaluate("console.log(Object.keys(await import('snake-classroom')).join())");
    expect(names.split(',')).toContain('SnakeGame');
  });

  it('has types that a strict project accepts', async () => {
    writeFileSync(
      join(app, 'app.ts'),
      `
      import { SnakeGame } from 'snake-classroom';
      import { createGame } from 'snake-classroom/engine';
      export const ticks: number[] = [createGame({ seed: 7 }).snapshot().tick, new SnakeGame().currentTick];
      // @ts-expect-error: not a direction
      createGame({ seed: 7 }).turn('sideways');`,
    );
    const tsc = join(root, 'node_modules/.bin/tsc');
    expect(await run(app, tsc, '--strict', '--noEmit', '--module', 'nodenext', 'app.ts')).toBe('');
  });

  it('runs a game on a file:// page', async () => {
    const { page, problems } = await open(
      filePage(`<!doctype html>
      <script src="${pathToFileURL(join(installed, 'dist/snake-game.js'))}"></script>
      <snake-game seed="7" moves="R3"></snake-game>`),
    );
    const tick = await page.locator('snake-game').evaluate(async (game) => {
      game.step(3);
      await game.updateComplete;
      return game.snapshot().tick;
    });
    expect(tick).toBe(3);
    expect(problems).toEqual([]);
  });

  it('holds the licences, and a manifest of modules that exist', () => {
    const { modules } = JSON.parse(readFileSync(join(installed, 'custom-elements.json'), 'utf8'));
    expect(modules.flatMap(({ exports }) => exports.map(({ name }) => name))).toContain('snake-game');
    const paths = ['LICENSE', 'licenses/lit.txt', 'licenses/console-font.txt', ...modules.map(({ path }) => path)];
    expect(paths.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });
});
