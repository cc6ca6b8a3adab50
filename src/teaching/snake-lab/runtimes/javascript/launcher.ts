import type { Launcher } from '../runtime.js';
import { Sandbox } from '../sandbox/sandbox.js';
import worker from './worker.ts?script';

export const javascriptLauncher: Launcher = {
  async launch() {
    const sandbox = new Sandbox();
    await sandbox.start(worker);
    return sandbox;
  },
};
