import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { findProgram } from './find-browser.js';

/** .ci/run installs them and sets this, so there a missing one fails. */
export const lacks = (program) => !process.env.NEEDS_COMPILERS && !findProgram(program);

/** A folder for one file of tests, and a way to run a program in it. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'snake-listings-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    run: (program, args, input) => execFileSync(program, args, { input, encoding: 'utf8', cwd: folder, stdio: 'pipe' }),
  };
}
