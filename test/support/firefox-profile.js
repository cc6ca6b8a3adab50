import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Firefox calls home as it starts. With no name lookups, it can reach only the test's own address. */
const OFFLINE = { 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** The folder of a new profile with these preferences. It lasts until the test ends. */
export function firefoxProfile(preferences) {
  const folder = mkdtempSync(join(tmpdir(), 'snake-firefox-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  const lineOf = ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`;
  const lines = Object.entries({ ...OFFLINE, ...preferences }).map(lineOf);
  writeFileSync(join(folder, 'user.js'), lines.join(''));
  return folder;
}
