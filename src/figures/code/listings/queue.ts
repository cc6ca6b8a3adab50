import { linesOf, type Listing } from '../listing.js';
import { countedRing, deque, linkedQueue, shiftedArray } from './bodies.js';
import { openingOf } from './languages/all.js';
import { pseudocodeQueue } from './pseudocode/queue.js';
import { ring } from './ring.js';
import { type QueueSpec, queueSpec, spelledFormulas } from './spec.js';
import { spaced } from './syntax.js';

const BY_STORAGE = { ring, 'counted-ring': countedRing, deque, shift: shiftedArray };

export function queueCode(spec: QueueSpec): string {
  if (spec.storage === 'linked') return linkedQueue(spec);
  return spec.language === 'pseudocode' ? pseudocodeQueue(spec, spec.storage) : BY_STORAGE[spec.storage](spec);
}

export const queueListing: Listing = (frame, options) => {
  const spec = queueSpec(frame, options);
  return linesOf(spaced([openingOf(options.language), queueCode(spec)]), options, spelledFormulas(spec));
};
