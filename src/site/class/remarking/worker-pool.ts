// A question is found by playing small games, and a school has tens of thousands. So every core takes a share.
import { range } from '../../../core/structures/bounds.js';
import type { SavedAnswer } from '../../../work/entries.js';
import { type Remark, remark, type Remarker } from './remark.js';
import program from './worker.ts?script';

const MAX_WORKERS = 8;
/** About a twentieth of a second's work. */
const BATCH_SIZE = 200;

function askWorker(worker: Worker, answers: SavedAnswer[]): Promise<Remark[]> {
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage(answers);
  });
}

export const remarkInWorkers: Remarker = async (answers, take, signal) => {
  const address = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  const waiting = [...answers];
  async function work(): Promise<void> {
    let worker: Worker | undefined = new Worker(address);
    while (waiting.length > 0 && !signal.aborted) {
      const batch = waiting.splice(-BATCH_SIZE);
      const remarks: Remark[] | undefined = await (worker && askWorker(worker, batch).catch(() => undefined));
      // A host's policy may forbid workers. The page then does their work.
      if (!remarks) worker = undefined;
      take(batch, remarks ?? batch.map(remark));
    }
    worker?.terminate();
  }
  const count = Math.min(navigator.hardwareConcurrency, MAX_WORKERS, Math.ceil(answers.length / BATCH_SIZE));
  await Promise.all(range(0, count).map(work));
  URL.revokeObjectURL(address);
};
