import { nextTask } from '../../ui/controllers/connection.js';

const SLICE_MS = 30;

/** Gives the items in turn, and now and then lets the browser draw and hear the teacher. */
export async function* inSlices<T>(items: Iterable<T>): AsyncGenerator<T> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    yield item;
    if (performance.now() < sliceEnd) continue;
    await nextTask();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
