// The worker holds the packages in licenses/acorn.txt.
import type { Question } from '../protocol.js';
import { type Launcher, runtimeOn } from '../runtime.js';
import { Sandbox } from '../sandbox/sandbox.js';
import program from './worker.ts?script';

export const javascriptLauncher: Launcher = {
  async launch() {
    const { line } = await new Sandbox().start<Question, string>({ program });
    return runtimeOn(line);
  },
};
