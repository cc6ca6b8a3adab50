import { execSync } from 'node:child_process';
import { findChromium, findProgram, isRoot } from '../../test/support/find-browser.js';

const installers = [
  ...(isRoot && findProgram('apt-get') ? ['apt-get update && apt-get install -y chromium'] : []),
  'npx playwright install chromium --no-shell',
];

export function ensureChromium() {
  for (const command of installers) {
    if (findChromium()) return;
    console.log(`Found no Chrome, Chromium or Edge. Installing Chromium: ${command}`);
    try {
      execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
    } catch (error) {
      console.error(error.message);
    }
  }
  if (!findChromium()) throw new Error('Could not install Chromium. Install it, or set CHROME_PATH to a browser.');
}
