// No driver that we have speaks to Firefox 115, so the page itself posts what it finds.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { findOldestFirefox } from './find-browser.js';
import { firefoxProfile } from './firefox-profile.js';

const COLOUR_SCHEMES = { dark: 0, light: 1 };

/** Opens an address until the test ends. */
export function openInOldestFirefox(url, colorScheme) {
  const program = findOldestFirefox();
  if (!program) throw new Error('Set OLDEST_FIREFOX_PATH to a Firefox 115; .ci/run shows how to install one.');

  const profile = firefoxProfile({ 'layout.css.prefers-color-scheme.content-override': COLOUR_SCHEMES[colorScheme] });

  // In a process group of its own, so that its helpers end with it.
  const options = { detached: true, stdio: 'ignore' };
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], options);
  const exited = once(firefox, 'exit');
  onTestFinished(async () => {
    if (firefox.exitCode === null) process.kill(-firefox.pid, 'SIGKILL');
    await exited;
  });
}
