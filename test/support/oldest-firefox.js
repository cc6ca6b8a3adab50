// No driver that we have speaks to Firefox 115, so the page itself posts what it finds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { findOldestFirefox } from './find-browser.js';

const COLOUR_SCHEMES = { dark: 0, light: 1 };

/** Firefox calls home as it starts. With no name lookups, it can reach only the test's own address. */
const OFFLINE = { 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** Opens an address until the test ends. */
export function openInOldestFirefox(url, colorScheme) {
  const program = findOldestFirefox();
  if (!program) throw new Error('Set OLDEST_FIREFOX_PATH to a Firefox 115; .ci/run shows how to install one.');

  const profile = mkdtempSync(join(tmpdir(), 'snake-firefox-'));
  const preferences = { ...OFFLINE, 'layout.css.prefers-color-scheme.content-override': COLOUR_SCHEMES[colorScheme] };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), lines.join(''));

  // In a process group of its own, so that its helpers end with it.
  const options = { detached: true, stdio: 'ignore' };
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], options);
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    if (firefox.exitCode === null) process.kill(-firefox.pid, 'SIGKILL');
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
}
