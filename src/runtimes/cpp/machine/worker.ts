// The worker that runs a compiled program.
import type { MachineAnswer, MachineRequest } from '../../console/protocol.js';
import { programServer } from '../../console/serve.js';
import { serve } from '../../sandbox/serve.js';
import { type CppConfig, CppMachine } from './machine.js';

async function loaderOf(config: CppConfig): Promise<() => Promise<CppMachine>> {
  const module = await WebAssembly.compile(config.wasm);
  return () => CppMachine.load(module, config);
}

serve<undefined, MachineRequest<CppConfig>, MachineAnswer>((_, port) => ({ answer: programServer(port, loaderOf) }));
