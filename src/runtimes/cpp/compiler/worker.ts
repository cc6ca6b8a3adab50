// The worker that runs Clang. It never runs what it has compiled.
import { present } from '../../../core/structures/checked.js';
import { serve } from '../../sandbox/serve.js';
import { Builder, type BuildRequest, type Built } from './builder.js';
import { Toolchain } from './toolchain.js';

serve<Blob, BuildRequest, Built>(async (system, port, llvm) => {
  const builder = new Builder(new Toolchain(present(llvm), await system.arrayBuffer()));
  const asError = (error: unknown): Built => ({ errors: [{ message: String(error), notes: [] }] });
  return { answer: (request) => void builder.build(request).catch(asError).then(port.reply) };
});
