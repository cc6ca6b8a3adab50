// The worker holds the packages in licenses/acorn.txt.
import type { LabRequest } from '../protocol.js';
import { type Launcher, runtimeOn } from '../runtime.js';
import { Sandbox } from '../sandbox/sandbox.js';
import program from './worker.ts?script';

export const javascriptLauncher: Launcher = {
  async launch() {
    const { channel } = await new Sandbox().start<LabRequest, string>({ program });
    return runtimeOn(channel);
  },
};
