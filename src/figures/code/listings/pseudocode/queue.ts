// Each line is the key to its translations in i18n/locales/, so it keeps its `{placeholders}` until it is translated.
import { frontIsBefore, hasRear, rearIsFree } from '../../../../core/structures/convention.js';
import { otherEnds, pointersAfterResize, resize, whenFull as testForFull, whenSparse } from '../ring.js';
import { hasCountOrFlag, type QueueSpec } from '../spec.js';
import { linesIn, spaced } from '../syntax.js';
import { code, on } from '../template.js';

const moveFront = ({ bug }: QueueSpec) =>
  bug === 'no-modulo' ? `{pk} ← {pk} + 1 ${on('queue.front', 'bug')}` : `{pk} ← {nextPk} ${on('queue.front')}`;

const moveRear = ({ bug }: QueueSpec) =>
  bug === 'no-modulo' ? `{kk} ← {kk} + 1 ${on('queue.rear', 'bug')}` : `{kk} ← {nextKk} ${on('queue.rear')}`;

/** A doubling that only `enqueue` needs stands in it. Any other is an operation of its own. */
const isResized = (spec: QueueSpec) =>
  spec.overflow === 'resize' || (spec.overflow === 'grow' && (spec.hasBothEnds || !hasRear(spec)));

function whenFull(spec: QueueSpec, setPointers: string): string | false {
  const { overflow } = spec;
  if (isResized(spec)) return linesIn(testForFull(spec)).join('\n');
  const grow = code`
    for each item, in order:
      copy it to an array of 2 × n ${on('queue.copy')}
    ${setPointers} ${on('queue.resize')}`;
  if (overflow === 'overwrite') return false;
  return code`
    if queue is full: ${on('queue.full')}
      ${overflow === 'grow' ? grow : 'return'}`;
}

function size({ fullTest, isUsual, bug }: QueueSpec): string {
  if (bug === 'negative-size') return `return {kk} - {pk} ${on('bug')}`;
  if (isUsual) {
    return code`
      if {kk} < {pk}: return {kk} + n - {pk}
      return {kk} - {pk}`;
  }
  return code`
    ${fullTest === 'flag' && 'if queue is full: return n'}
    ${fullTest === 'reset' && 'if queue is empty: return 0'}
    return {size}`;
}

const MOVE_OR_RESET = code`
  if {pk} = {kk}: {pk} ← {startPk}, {kk} ← {startKk} ${on('queue.reset')}
  else: {pk} ← {nextPk} ${on('queue.front')}`;

const PEEK = code`

  peek:
    if queue is empty: return nothing ${on('queue.empty:peek')}
    return slots[{first}] ${on('queue.look:peek')}`;

function ring(spec: QueueSpec): string {
  const { fullTest, isAlone } = spec;
  const [movesFirst, writesFirst] = [frontIsBefore(spec), rearIsFree(spec)];
  const others = spaced([...otherEnds(spec), isResized(spec) && resize(spec, pointersAfterResize(spec))]);
  return code`
    dequeue:
      ${isAlone && `if queue is empty: return nothing ${on('queue.empty')}`}
      ${movesFirst && moveFront(spec)}
      item ← slots[{pk}] ${on('queue.read')}
      ${!movesFirst && (fullTest === 'reset' ? MOVE_OR_RESET : moveFront(spec))}
      ${hasCountOrFlag(spec) && `{stored} ← {removed} ${on('queue.removed')}`}
      ${linesIn(whenSparse(spec))[0] ?? false}
      return item

    enqueue(item):
      ${whenFull(spec, '{kk} ← size{toRear}, n ← 2 × n, {pk} ← {grownPk}')}
      ${fullTest === 'reset' && `if queue is empty: {pk} ← {base} ${on('queue.start')}`}
      ${writesFirst && `slots[{written}] ← item ${on('queue.write', 'queue.full')}`}
      ${hasRear(spec) && moveRear(spec)}
      ${!writesFirst && `slots[{written}] ← item ${on('queue.write')}`}
      ${hasCountOrFlag(spec) && `{stored} ← {added} ${on('queue.added')}`}
    ${others !== '' && `\n${others}`}
    ${isAlone && PEEK}

    queue is empty: {isEmpty} ${on('queue.look:isEmpty')}
    queue is full: {isFull} ${on('queue.look:isFull')}

    size:
      ${size(spec)}`;
}

const countedRing = (spec: QueueSpec) => code`
  dequeue:
    {pk} ← ({kk} + n - length + 1) % n
    item ← slots[{pk}] ${on('queue.read')}
    length ← length - 1 ${on('queue.length:tail')}
    return item

  enqueue(item):
    ${whenFull(spec, '{kk} ← length - 1, n ← 2 × n')}
    length ← min(length + 1, n) ${on('queue.full')}
    ${moveRear(spec)}
    slots[{written}] ← item ${on('queue.write')}`;

const deque = () => code`
  dequeue:
    item ← take from the front ${on('queue.read')}
    return item

  enqueue(item):
    add item at the rear ${on('queue.write')}`;

const shiftedArray = () => code`
  dequeue:
    length ← length - 1 ${on('queue.length:tail')}
    item ← slots[length] ${on('queue.read')}
    return item

  enqueue(item):
    length ← length + 1 ${on('queue.length')}
    for i from length - 1 down to 1:
      slots[i] ← slots[i - 1] ${on('queue.copy')}
    slots[0] ← item ${on('queue.write')}`;

const BY_STORAGE = { ring, 'counted-ring': countedRing, deque, shift: shiftedArray };

export const pseudocodeQueue = (spec: QueueSpec, storage: keyof typeof BY_STORAGE): string => BY_STORAGE[storage](spec);
