// The last release, built from git with its own lockfile, and kept for later runs.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from './measure.js';

const COMMIT = '83230850a94d8fe8d40cc376f6a664fd631494ea';
export const RELEASE = COMMIT.slice(0, 7);

const cache = join(root, 'node_modules/.cache/snake-bench', RELEASE);

function requireCommit() {
  const { status } = spawnSync('git', ['cat-file', '-e', COMMIT], { cwd: root });
  if (status === 0) return;
  throw new Error(
    `This benchmark compares with commit ${RELEASE}, which git cannot find here. ` +
      'Run it in a full clone; "git fetch --unshallow" completes a shallow one.',
  );
}

function buildIntoCache() {
  console.error(`Building commit ${RELEASE} to compare with. This takes a few minutes, once.`);
  // Not in the cache itself: compilers treat whatever is under node_modules as a library.
  const checkout = mkdtempSync(join(tmpdir(), 'snake-release-'));
  const there = { cwd: checkout, stdio: ['ignore', 'ignore', 'inherit'] };
  try {
    execFileSync('git', ['clone', '--quiet', '--shared', '--no-checkout', root, '.'], there);
    execFileSync('git', ['checkout', '--quiet', COMMIT], there);
    execSync('npm ci --ignore-scripts --no-audit --no-fund', there);
    execSync('npm run build:lessons', there);

    // The cache gets its name last, so that a copy cut short is never taken for a whole one.
    const unfinished = `${cache}.unfinished`;
    for (const folder of ['dist', 'site']) {
      cpSync(join(checkout, folder), join(unfinished, folder), { recursive: true });
    }
    renameSync(unfinished, cache);
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}

/** The folder that holds the release's dist/ and site/. */
export function releaseFolder() {
  if (!existsSync(cache)) {
    requireCommit();
    buildIntoCache();
  }
  return cache;
}
