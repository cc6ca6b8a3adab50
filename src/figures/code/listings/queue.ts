import { linesOf, type Listing } from '../listing.js';
import { cppQueue } from './cpp/queue.js';
import { javascriptQueue } from './javascript/queue.js';
import { pseudocodeQueue } from './pseudocode/queue.js';
import { pythonQueue } from './python/queue.js';
import { queueSpec } from './spec.js';

const TEMPLATES = { pseudocode: pseudocodeQueue, python: pythonQueue, cpp: cppQueue, javascript: javascriptQueue };

export const queueListing: Listing = (frame, options) => {
  const spec = queueSpec(frame, options.language, options.names);
  return linesOf(TEMPLATES[options.language](spec), options, spec.formulas);
};
