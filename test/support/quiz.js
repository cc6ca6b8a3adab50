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
