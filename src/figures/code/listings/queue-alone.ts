import { cpp } from './cpp.js';
import { javascript } from './javascript.js';
import { pseudocode } from './pseudocode.js';
import { python } from './python.js';
import type { Sources } from './sources.js';

// A queue alone is the game's queue and what a snake never needs: labels on its two tests, a check before a dequeue,
// and peek. They stand here to keep the game's script small.
// See views/listings/sources.ts for the `@@` conditions, the `@` labels and the `$` names.

/** Puts each addition after the text that is its key. */
const withAdded = (source: string, additions: Record<string, string>) =>
  Object.entries(additions).reduce((text, [place, added]) => text.replace(place, () => place + added), source);

const CPP_HEAD = `
#include <string>
#include <vector>

using Item = std::string;
`;

export const QUEUE_SOURCES: Sources = {
  pseudocode: withAdded(pseudocode.queue, {
    $isEmpty: ' @queue.look:isEmpty',
    $isFull: ' @queue.look:isFull',
    'dequeue:': `
  if queue is empty: return nothing @queue.empty`,
    'slots[0] ← item @queue.write': `
@@

peek:
  if queue is empty: return nothing @queue.empty:peek
  return slots[$first] @queue.look:peek`,
  }),

  python: withAdded(python.queue, {
    $isEmpty: ' @queue.look:isEmpty',
    $isFull: ' @queue.look:isFull',
    'def dequeue(self):': `
        if self.is_empty():
            return None @queue.empty`,
    'return item': `

    def peek(self):
        if self.is_empty():
            return None @queue.empty:peek
        return self._slots[$first] @queue.look:peek`,
  }),

  cpp: withAdded(CPP_HEAD + cpp.queue, {
    '$isEmpty; }': ' @queue.look:isEmpty',
    '$isFull; }': ' @queue.look:isFull',
    'dequeue() {': `
    if (isEmpty()) return ""; @queue.empty`,
    'return item;\n  }': `

  Item peek() {
    if (isEmpty()) return ""; @queue.empty:peek
    return slots[$first]; @queue.look:peek
  }`,
  }),

  javascript: withAdded(javascript.queue, {
    '$isEmpty; }': ' @queue.look:isEmpty',
    '$isFull; }': ' @queue.look:isFull',
    'dequeue() {': `
    if (this.isEmpty()) return null; @queue.empty`,
    'return item;\n  }': `

  peek() {
    if (this.isEmpty()) return null; @queue.empty:peek
    return this.#slots[$first]; @queue.look:peek
  }`,
  }),
};
