// A program's own array and two of its numbers, as a frame that the queue's pictures can draw.
import { range } from '../../../core/structures/bounds.js';
import {
  type Convention,
  conventionOf,
  frontIsBefore,
  hasRear,
  rearIsFree,
  sizeOffset,
} from '../../../core/structures/convention.js';
import { Log } from '../../../core/structures/log.js';
import type { Step } from '../../../core/structures/steps.js';
import { TextbookQueue } from '../../../core/structures/textbook-queue.js';
import type { Tick } from '../../../runtimes/cpp/machine/protocol.js';
import { allOf, find, isValue, partsIn } from '../../../runtimes/cpp/paths.js';
import type { Value, ValueParts, Variables } from '../../../runtimes/cpp/variables.js';
import type { QueueFrame } from '../../../ui/frames/frame.js';
import { queueFrame } from '../../../ui/frames/make-frame.js';
import type { RunningProgram } from '../run.js';
import { RingInference, type RingSample } from './ring-inference.js';

const MAX_SLOTS = 65_536;
/** More numbers than this would not fit a slot. */
const MAX_IN_A_SLOT = 3;
const MAX_NAME_LENGTH = 12;

export interface RingNames {
  arrays: string[];
  pointers: [front: string, rear: string];
  /** If absent, it is told from what the program does. */
  convention?: Convention;
  /** Likewise. */
  capacity?: number;
}

export interface RingFault {
  key: 'ringNoVariable' | 'ringNoArray' | 'ringNoNumber' | 'ringOutside';
  name: string;
  n?: number;
}

/** The numbers in an item: itself, or its fields, or the items of a short array. */
export function numbersIn(variables: Variables, item: Value, depth = 0): number[] {
  const number = variables.numberOf(variables.followed(item));
  if (number !== undefined) return [number];
  const parts = depth < 2 ? variables.partsOf(item) : undefined;
  const first = parts ? allOf({ ...parts, length: Math.min(parts.length, MAX_IN_A_SLOT) }) : [];
  return first.flatMap((part) => numbersIn(variables, part, depth + 1)).slice(0, MAX_IN_A_SLOT);
}

function itemOf(numbers: number[]): unknown {
  const [x, y] = numbers;
  return numbers.length === 2 ? { x, y } : numbers.join() || undefined;
}

function readRing(variables: Variables, { arrays, pointers, convention }: RingNames): RingSample | RingFault {
  // A program that counts from 1 leaves its array's first item unused.
  const base = convention?.base ?? 0;
  const columns: ValueParts[] = [];
  for (const name of arrays) {
    const found = find(variables, name);
    const parts = found && partsIn(variables, found);
    if (!parts?.isList) return { key: found ? 'ringNoArray' : 'ringNoVariable', name };
    columns.push(parts);
  }
  const ends: number[] = [];
  for (const name of pointers) {
    const found = find(variables, name);
    const number = found && isValue(found) ? variables.numberOf(variables.followed(found)) : undefined;
    if (!Number.isInteger(number)) return { key: found ? 'ringNoNumber' : 'ringNoVariable', name };
    if (Number(number) - base < -1) return { key: 'ringOutside', name, n: number };
    ends.push(Number(number) - base);
  }
  const [front = 0, second = 0] = ends;
  // With no rear, the second variable is the count.
  const rear = hasRear(convention) ? second : front + second + base;
  const length = Math.min(MAX_SLOTS, ...columns.map((column) => column.length)) - base;
  if (length < 1) return { key: 'ringNoArray', name: arrays.join(' ') };
  const itemAt = (slot: number) => itemOf(columns.flatMap((column) => numbersIn(variables, column.at(slot + base))));
  return { length, itemAt, front, rear };
}

const isFault = (read: RingSample | RingFault): read is RingFault => 'key' in read;

/** A counter that is never wrapped marks the slot of its remainder. */
const slotOf = (pointer: number, n: number) => (pointer > n ? pointer % n : pointer);

/** Draws one choice of names, tick after tick. */
export class RingReader {
  #inference = new RingInference();
  #observed = new WeakSet<Tick>();

  constructor(
    private running: RunningProgram,
    private names: RingNames,
  ) {}

  frame(): QueueFrame | RingFault {
    this.#observeNewTicks();
    const read = this.#read();
    if ('key' in read) return read;
    const n = Math.min(read.now.length, this.names.capacity ?? this.#inference.slots ?? Infinity);
    const [before, now] = [read.before, read.now].map((reading) => ({ ...reading, length: n })) as [
      RingSample,
      RingSample,
    ];

    const queue = this.#queueOf(now);
    const label = (name: string, pointer: number) => {
      const short = name.length > MAX_NAME_LENGTH ? name.replace(/^.*(\.|->|::)/, '') : name;
      return pointer > n ? `${short}%${n}` : short;
    };
    const [frontName, rearName] = this.names.pointers;
    const stored = hasRear(queue.convention) ? undefined : label(rearName, 0);
    const names = { pk: label(frontName, now.front), kk: label(rearName, now.rear), stored };
    const holdsSnake = typeof queue.slots[0] === 'object';
    return { ...queueFrame(queue, stepsBetween(before, now, queue)), names, holdsSnake };
  }

  #read(): { before: RingSample; now: RingSample } | RingFault {
    const now = readRing(this.running.now, this.names);
    if (isFault(now)) return now;
    const earlier = readRing(this.running.before, this.names);
    return { before: isFault(earlier) || earlier.length !== now.length ? now : earlier, now };
  }

  /** Looks once at every tick, however it was passed, so that a picture does not depend on the way to it. */
  #observeNewTicks(): void {
    const { history } = this.running.session;
    let from = history.last + 1;
    while (from > history.first && !this.#observed.has(history.tickAt(from - 1))) from--;
    history.visit(from, () => {
      const { tick, position, first } = history;
      const read = this.#read();
      this.#observed.add(tick);
      if (!('key' in read))
        this.#inference.observe(read.before, read.now, history.tickAt(Math.max(first, position - 1)), tick);
    });
  }

  #queueOf(now: RingSample): TextbookQueue<unknown> {
    const n = now.length;
    const marks = this.names.convention?.marks ?? this.#inference.marks ?? (now.rear < 0 ? 'last' : 'next');
    const span = now.rear + sizeOffset(conventionOf(marks)) - now.front;
    const isFull =
      span % n === 0 &&
      ((span === n && marks !== 'last') || this.#inference.hadCaughtUp(this.running.session.history.tick));
    // Only a program that counts its items can fill every slot.
    const seen = now.front < 0 ? 'reset' : `${marks} ${isFull ? 'count' : 'spare'}`;
    const queue = new TextbookQueue(n, 'overwrite', new Log(), this.names.convention ?? conventionOf(seen));
    const [front, rear] = [slotOf(now.front, n), slotOf(now.rear, n)];
    queue.standAt(front, rear, isFull ? [undefined] : []);
    queue.standAt(front, rear, range(0, Math.max(0, queue.size)));
    queue.slots = range(0, n).map(now.itemAt);
    return queue;
  }
}

/** Only a pointer that has gone on by one slot is told of. Of any other move we do not know the arithmetic. */
function stepsBetween(before: RingSample, now: RingSample, queue: TextbookQueue<unknown>): Step[] {
  const n = now.length;
  const { convention } = queue;
  const moveOf = (end: 'front' | 'rear') => {
    const [from, to] = [slotOf(before[end], n), slotOf(now[end], n)];
    return queue.after(from) === to ? { from, to } : undefined;
  };
  const [front, rear] = [moveOf('front'), moveOf('rear')];
  const { log } = queue;
  return log.record(() => {
    const written = rearIsFree(convention) ? rear?.from : rear?.to;
    const read = frontIsBefore(convention) ? front?.to : front?.from;
    if (written !== undefined) log.step('queue.write', { slot: written, item: queue.slots[written] });
    if (rear && hasRear(convention)) log.step('queue.rear', rear);
    if (read !== undefined) log.step('queue.read', { slot: read, item: queue.slots[read] });
    if (front) log.step('queue.front', front);
  });
}
