// The fourteen queues, written out from their definitions and with none of the kit's code.

const TELLS = {
  next: 'spare count flag linear',
  last: 'spare count reset linear',
  before: 'spare count flag linear',
  outside: 'count',
  'front-only': 'count',
};

export const FROM_ZERO = Object.entries(TELLS).flatMap(([marks, all]) =>
  all.split(' ').map((fullTest) => `${marks} ${fullTest}`),
);
export const CONVENTIONS = FROM_ZERO.flatMap((words) => [words, `${words} 1-based`]);

/** A plain list, with the pointers that a book would give it. It counts what has gone in and out, and no more. */
export function modelOf(convention, n) {
  const [marks, fullTest, isFromOne] = convention.split(' ');
  const base = isFromOne ? 1 : 0;
  const list = [];
  let [added, removed, flag] = [0, 0, 0];
  const [front, rear] = {
    next: [0, 0],
    outside: [n - 1, 0],
    // It has no rear, but the next free slot is where that would be.
    'front-only': [0, 0],
    last: [0, fullTest === 'spare' ? n - 1 : -1],
    before: fullTest === 'linear' ? [-1, -1] : [0, 0],
  }[marks];
  const moved = (from, steps) => base + (fullTest === 'linear' || steps === 0 ? from + steps : (from + steps) % n);
  const isFull = () => (fullTest === 'linear' ? added === n : list.length === n - Number(fullTest === 'spare'));

  return {
    list,
    enqueue(item) {
      if (isFull()) return;
      list.push(item);
      added++;
      flag = 1;
    },
    dequeue() {
      if (list.length === 0) return undefined;
      removed++;
      flag = 0;
      if (fullTest === 'reset' && list.length === 1) [added, removed] = [0, 0];
      return list.shift();
    },
    state: () => ({
      pk: fullTest === 'reset' && list.length === 0 ? base - 1 : moved(front, removed),
      kk: moved(rear, added),
      size: list.length,
      isFull: isFull(),
      stored: { count: list.length, flag }[fullTest],
    }),
  };
}
