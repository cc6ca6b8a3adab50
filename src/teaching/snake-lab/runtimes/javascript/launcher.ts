import type { Launcher } from '../runtime.js';
import { Sandbox } from '../sandbox/sandbox.js';
import program from './worker.ts?script';

export const javascriptLauncher: Launcher = {
  async launch() {
    const { line } = await new Sandbox().start({ program });
    return line;
  },
};
