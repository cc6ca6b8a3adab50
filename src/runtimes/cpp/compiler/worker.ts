// The worker that runs Clang. It never runs what it has compiled.
import { present } from '../../../core/structures/checked.js';
import { serve } from '../../sandbox/serve.js';
import { Builder, type Built, type Order } from './builder.js';
import { Toolchain } from './toolchain.js';

serve<Blob, Order, Built>(async (system, outlet, llvm) => {
  const builder = new Builder(new Toolchain(present(llvm), await system.arrayBuffer()));
  const asError = (error: unknown): Built => ({ errors: [{ message: String(error), notes: [] }] });
  return { answer: (order) => void builder.build(order).catch(asError).then(outlet.reply) };
});
