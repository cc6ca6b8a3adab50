// Works out a quiz's answers from its English wording alone, as a pupil who cannot see the picture must.

/** `cardAt(place)` reads the deck on display. */
export function solve(prompt, cardAt) {
  const text = prompt.replace(/\s+/g, ' ');
  const numbers = text.match(/\d+/g).map(Number);
  const says = (words) => text.includes(words);
  if (says('The ring has')) {
    const [n, pk, kk] = numbers;
    const size = (kk - pk + n) % n;
    const keepsTail = says('keeps its tail') || (says('and eats') && !says('tail leaves'));
    if (says('How many items')) return size;
    if (says('full, empty')) return { 0: 'empty', [n - 1]: 'full' }[size] ?? 'neither';
    if (says('Where is pk') && says('doubles')) return 0;
    if (says('Where is pk')) return keepsTail ? pk : (pk + 1) % n;
    if (says('Where is kk')) return says('doubles') ? size + 1 : (kk + 1) % n;
    if (says('Which slot')) return says('doubles') ? size : kk;
  }
  if (says('slots are written')) return says('shifted') ? numbers[0] + Number(says('and eats')) : 1;
  if (says('is erased')) return `${numbers[0]},${numbers[1]}`;
  if (says('index of cell')) return numbers[3] * numbers[0] + numbers[2];
  if (says('has index')) return `${numbers[2] % numbers[0]},${Math.floor(numbers[2] / numbers[0])}`;
  if (says('is dealt')) return cardAt(numbers[2]);
  if (says('after the swap')) return cardAt(numbers[0] - 1);
  if (says('next draw')) return numbers[0] - 1;
  throw new Error(`No rule for "${text}"`);
}

/** The same for a queue alone, whose pointers are called front and rear and whose full queue refuses. */
export function solveQueue(prompt) {
  const text = prompt.replace(/\s+/g, ' ').replaceAll('−', '-');
  const says = (words) => text.includes(words);
  const [n, first, , frontGiven, rearGiven] = text.match(/-?\d+/g).map(Number);
  // With no rear, the count stands in its place.
  const hasRear = !says('no pointer to the rear');
  let [front, rear] = [frontGiven - first, hasRear ? rearGiven - first : (frontGiven - first + rearGiven) % n];
  const [isLinear, resets, movesFirst] = ['never wrap', 'Whenever it is empty', 'the last item'].map(says);
  const next = (slot) => (isLinear ? slot + 1 : (slot + 1) % n);

  const span = rear - front + Number(movesFirst) - Number(says('slot before'));
  const metAsFull = /count = [1-9]|flag = 1|not empty/.test(text) || resets;
  let size = isLinear ? span : (span + n) % n || (metAsFull ? n : 0);
  if (resets && front < 0) size = 0;
  const isFull = () => (isLinear ? rear + Number(movesFirst) === n : size === n - Number(says('stays spare')));

  let written;
  for (const op of text.match(/(en|de)queue(?=\()/g) ?? []) {
    if (op === 'enqueue' && !isFull()) {
      if (resets && size === 0) front = 0;
      written = movesFirst ? next(rear) : rear;
      rear = next(rear);
      size++;
    } else if (op === 'dequeue' && size > 0) {
      size--;
      [front, rear] = resets && size === 0 ? [-1, -1] : [next(front), rear];
    }
  }
  if (says('Where is front')) return front + first;
  if (says('Where is rear')) return rear + first;
  if (says('Which slot')) return written + first;
  if (says('How many')) return size;
  if (size === 0) return isFull() ? 'both' : 'empty';
  return isFull() ? 'full' : 'neither';
}

/** The same for a question on the search, from its prompt and its board in words. */
export function solveSearch(prompt, board) {
  const cellsIn = (text = '') => text.match(/\d+,\d+/g) ?? [];
  const [cols, rows] = board.match(/\d+/g).map(Number);
  const closed = new Set([...cellsIn(board), ...cellsIn(prompt.includes('waiting') ? prompt : '')]);
  const newNeighbours = (cell) => {
    const [x, y] = cell.split(',').map(Number);
    const around = [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ];
    return around
      .filter(([x, y]) => x >= 0 && x < cols && y >= 0 && y < rows)
      .map(String)
      .filter((each) => !closed.has(each));
  };
  const [first, ...rest] = cellsIn(prompt);
  if (prompt.includes('waiting')) return rest.length + newNeighbours(first).length;

  let moves = 0;
  for (let ring = [first]; !ring.includes(rest[0]); moves++) {
    if (ring.length === 0) throw new Error(`No way to the food in "${prompt}"`);
    ring = [...new Set(ring.flatMap(newNeighbours))];
    for (const cell of ring) closed.add(cell);
  }
  return moves;
}
