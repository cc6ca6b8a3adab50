// The worker that runs Clang. It never runs what it has compiled.
import { present } from '../../../core/structures/checked.js';
import type { Files } from '../../sandbox/cache.js';
import { serve } from '../../sandbox/serve.js';
import { Builder, type BuildRequest, type Built } from './builder.js';
import { type Buffers, Prebuilt } from './prebuilt.js';
import { Toolchain } from './toolchain.js';

export interface BuildReply {
  built: Built;
  /** What the page should keep. */
  made: Buffers;
}

serve<Files, BuildRequest, BuildReply>(async (files, port, llvm) => {
  const prebuilt = new Prebuilt(files);
  const builder = new Builder(new Toolchain(present(llvm), await present(files['system.tar']).arrayBuffer()), prebuilt);
  const asError = (error: unknown): Built => ({ errors: [{ message: String(error), notes: [] }] });
  const reply = (built: Built) => port.reply({ built, made: prebuilt.takeNew() });
  return { answer: (request) => void builder.build(request).catch(asError).then(reply) };
});
