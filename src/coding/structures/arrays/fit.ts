// Follows a run under one design. An operation may take several lines, in any order: a slot is in use only once a
// pointer has taken it in *and* it has been written.
import type { Fault } from '../found.js';
import { Series } from '../series.js';
import { type Design, type Pointers, type Role, ROLES, type Span } from './design.js';
import { type Event, EventReader } from './events.js';
import { faultOf, type Unfinished, type Write } from './faults.js';
import { Occupancy, type Operation } from './occupancy.js';
import { Score } from './score.js';
import { CLEARING, judgeStart, type SetUp } from './set-up.js';
import { type ArrayTrace, MANY_SLOTS } from './trace.js';

/** Pointers that move so often, and never take in an item, are not this array's. */
const MAX_IDLE_MOVES = 50;
/** A design must have explained so many operations before a line that it cannot explain is blamed. */
const MIN_FOR_BLAME = 2;

export class Fit {
  /** The slots in use at each time; undefined where that is not known. */
  readonly spans = new Series<Span | undefined>();
  readonly faults: Fault[] = [];
  readonly score = new Score();
  unfinished?: Unfinished;
  eventsRead = 0;

  #events: EventReader;
  #now: Occupancy;
  #setUp?: SetUp = { since: 0, length: 0, moves: 0, missed: 0 };
  #start: Pointers = {};
  /** After a failure, nothing is claimed until the structure is seen to be empty, or to be filled afresh. */
  #isInDoubt = false;
  /** Since the last operation: the slots that have been written, the last write that is no item yet, and an item's. */
  #filled = new Set<number>();
  #write?: Write;
  #changedItem?: number;
  #latest?: Operation & { time: number; roles: Set<Role>; endsBefore: Score['ends'] };
  /** For the rear, and for the other end: whether its pointer moved before the write, when an item was last added there. */
  #movesFirst = new Map<boolean, boolean>();

  constructor(
    readonly design: Design,
    array: ArrayTrace,
  ) {
    this.#events = new EventReader(design, array);
    this.#now = new Occupancy(design, 1);
  }

  get isHopeless(): boolean {
    const { score, design } = this;
    // That is only another design, seen in a mirror.
    const isMirrored = design.direction < 0 && score.ends.hasAddedFirst;
    return score.isHopeless || isMirrored || (this.#setUp?.moves ?? 0) > MAX_IDLE_MOVES;
  }

  /** The writes that it leaves unexplained. */
  get strays(): number {
    return this.score.strays + Number(this.#isStray(this.#write));
  }

  /** What is wrong, if the pointers stay as they are. */
  get pendingFault(): Fault | undefined {
    const fault = this.unfinished?.operation ? undefined : this.#fault;
    // It may have wrapped, in a ring that is shorter than its array, and be about to write.
    return fault?.kind === 'skipped' && fault.n === this.design.base ? undefined : fault;
  }

  /** Reads on, to the end or until it has read `maxEvents` in all. */
  advance(maxEvents = Infinity): void {
    while (this.eventsRead < maxEvents && !this.isHopeless) {
      if (this.#setUp) this.#events.skipWrites(CLEARING);
      const event = this.#events.next();
      if (!event) return;
      this.eventsRead++;
      if (event.newLength === undefined) this.#take(event);
      else this.#takeArray(event, event.newLength);
    }
  }

  get #fault(): Fault | undefined {
    const isRearranging = this.#filled.size > 1;
    const isBlamed = !this.#setUp && !this.#isInDoubt && !isRearranging && this.score.operations >= MIN_FOR_BLAME;
    return this.unfinished && isBlamed ? faultOf(this.unfinished, this.#now, this.design, this.#write) : undefined;
  }

  #takeArray({ time, pointers }: Event, length: number): void {
    const { slots = Infinity, base } = this.design;
    const carried = this.#setUp ? this.#setUp.carried : this.#now.size;
    this.#now = new Occupancy(this.design, Math.max(1, Math.min(slots, length - base)));
    this.#filled.clear();
    this.#write = undefined;
    this.#latest = undefined;
    this.#standAt(time, pointers, { since: time, length, moves: 0, missed: 0, carried: carried || undefined });
  }

  #take(event: Event): void {
    const { pointers, before } = event;
    const now = this.#now;
    // From n to 0 is the second half of one step.
    const hasMoved = (role: Role) => {
      const by = (pointers[role] ?? 0) - (before[role] ?? 0);
      return by !== 0 && (role === 'count' || by % now.n !== 0 || now.isReset(pointers) || now.isReset(before));
    };
    const moved = ROLES.filter(hasMoved);
    const span = now.spanFor(pointers);
    const operation = span && now.operationTo(span);
    // A pointer may be moved, found to be in the way, and put back.
    const isPutBack = operation?.front === 0 && operation.rear === 0;
    if (!isPutBack && moved.some((role) => this.unfinished?.roles.has(role))) return this.#giveUp(event);
    const fault =
      this.unfinished?.fault ?? (event.slot === undefined || this.unfinished?.operation ? undefined : this.#fault);
    if (event.slot !== undefined) this.#noteWrite(event, event.slot);

    const roles = new Set([...(this.unfinished?.roles ?? []), ...moved]);
    const unfinished = { event: this.unfinished?.event ?? event, pointers, roles, operation, fault };
    if (this.#setUp) return this.#takeInSetUp(event, unfinished, span, this.#setUp);
    if (operation && this.#takeSecondHalf(event, operation, unfinished)) return;
    if (operation && this.#isComplete(operation, unfinished)) return this.#commit(event, operation, unfinished);
    if (!operation && span?.size === 0) {
      // The pointers may go anywhere to clear it, but it is likeliest that both go back to where they began.
      const isRestart = roles.size > 1 && ROLES.every((role) => pointers[role] === this.#start[role]);
      this.score.clearings += Number(!now.isReset(pointers) && !isRestart);
      return this.#commit(event, { front: 0, rear: 0, span }, unfinished);
    }
    if (!operation && span && this.#isRefilled(span)) {
      this.#write = undefined;
      this.#filled.clear();
      return this.#commit(event, { front: 0, rear: 0, span }, unfinished);
    }
    this.unfinished = unfinished;
    if (!operation) this.#claim(event.time, undefined);
  }

  /** Whether several items have just been written, which are all that a span holds: they have been moved down, say. */
  #isRefilled({ first, size }: Span): boolean {
    const next = Object.assign(new Occupancy(this.design, this.#now.n), { first, size });
    return size > 1 && size === this.#filled.size && [...this.#filled].every((slot) => next.holds(slot));
  }

  /** A pointer has moved again, and its last move is still not explained. */
  #giveUp(event: Event): void {
    const fault = this.unfinished?.fault ?? this.#fault;
    if (fault) this.faults.push(fault);
    const since = this.unfinished?.event.time ?? event.time;
    if (!this.#setUp) this.score.blemish('failures', since);
    this.#isInDoubt ||= !this.#setUp;
    this.#standAt(since, event.before, this.#setUp ?? { since, length: this.#now.n, moves: 0, missed: 0 });
    this.#take(event);
  }

  #takeInSetUp(event: Event, unfinished: Unfinished, span: Span | undefined, setUp: SetUp): void {
    const { operation, roles } = unfinished;
    const now = this.#now;
    // A front that is given its first value may seem to step back.
    const isAdding =
      operation?.added !== undefined && span?.size !== 0 && (operation.front >= 0 || now.size === setUp.carried);
    setUp.moves += Number(event.pointers !== event.before);
    // The items have been copied to the start of a new array, and the front follows them.
    if (span && span.size === setUp.carried && this.#isRefilled(span))
      return this.#standAt(event.time, event.pointers, setUp);
    if (isAdding && operation.added === this.#write?.slot) {
      this.#begin(event.time, setUp, operation);
      this.#commit(event, operation, unfinished);
    } else if (isAdding) this.unfinished = unfinished;
    else if (roles.size > 0 || now.holds(this.#write?.slot ?? -1)) this.#standAt(event.time, event.pointers, setUp);
  }

  /** Takes the pointers as they are, while the structure is set up. */
  #standAt(time: number, pointers: Pointers, setUp: SetUp): void {
    const now = this.#now;
    now.size = 0;
    now.resets ||= pointers.front === this.design.base - 1;
    const { first = 0, size = 0 } = now.spanFor(pointers) ?? {};
    Object.assign(now, { first, size });
    this.#start = pointers;
    this.unfinished = undefined;
    this.spans.dropFrom(setUp.since);
    this.#claim(setUp.since, undefined);
    const written = this.#write?.event;
    const hasMissed =
      !!written && written.time > setUp.since && (time > written.time || written.pointers !== written.before);
    this.#setUp = { ...setUp, since: time, missed: setUp.missed + Number(hasMissed) };
    if (size === setUp.carried) this.#claim(time, { first, size });
  }

  /** The first item has gone in, so what the pointers said just before was true. */
  #begin(time: number, setUp: SetUp, { added }: Operation): void {
    const { score } = this;
    const { first, size } = this.#now;
    // In Python, a write through a rear that is still −1 goes to the last slot, and does no harm.
    if (this.#start.rear === -1 && added !== setUp.length - 1 && this.#filled.size === 2)
      this.#filled.delete(setUp.length - 1);
    const { trust, hasStray } = judgeStart(this.#now, setUp, this.#filled, added);
    if (score.operations === 0) Object.assign(score, { trust, beganAt: time });
    // What it has missed lies before it began.
    const missedAt = score.operations === 0 ? 0 : time;
    score.blemish('strays', missedAt, Number(hasStray));
    score.blemish('failures', missedAt, Math.max(0, setUp.missed - 1));
    this.#isInDoubt &&= trust === 2;
    this.#claim(setUp.since, { first, size });
    this.#setUp = undefined;
  }

  #noteWrite(event: Event, index: number): void {
    const now = this.#now;
    const slot = index - this.design.base;
    if (index === MANY_SLOTS) {
      this.#write = undefined;
      this.#changedItem = -1;
      return;
    }
    this.#filled.add(slot);
    if (!this.#setUp && (slot < 0 || slot >= now.n)) this.score.blemish('failures', event.time);
    // The next item of a full queue has nowhere to go but over the first.
    const isItem = !this.#setUp && now.holds(slot) && !(now.size === now.n && slot === now.first);
    if (isItem && slot !== this.#latest?.added) this.#changedItem = slot;
    if (isItem) return;
    if (this.#write?.slot !== slot && this.#isStray(this.#write)) this.score.blemish('strays', event.time);
    this.#write = { slot, event, mayBeBlank: slot === this.#latest?.freed || now.holds(slot) };
  }

  #isStray(write?: Write): boolean {
    return !this.#setUp && !!write && !write.mayBeBlank;
  }

  /**
   * A pointer and a count change on two lines, and the first of them may seem to drop an item. If the second takes that
   * slot in again, they were one operation. So they were if the first seemed to take in a slot that had just been
   * blanked, and the next line gives it up.
   */
  #takeSecondHalf(event: Event, second: Operation, unfinished: Unfinished): boolean {
    const first = this.#latest;
    if (!this.design.count || !first) return false;
    const isRetaken = second.added !== undefined && second.added === first.freed && this.#write?.slot !== second.added;
    const wasBlanked = first.added === first.freed && second.freed === first.added && event.time <= first.time + 1;
    if (!isRetaken && !wasBlanked) return false;
    if (first.roles.size !== 1 || [...unfinished.roles].some((role) => first.roles.has(role))) return false;
    const [front, rear] = [first.front + second.front, first.rear + second.rear];
    if (Math.abs(front) + Math.abs(rear) !== 1) return false;
    this.spans.replaceLatest(undefined);
    this.score.ends = first.endsBefore;
    const roles = new Set([...first.roles, ...unfinished.roles]);
    this.#commit(event, { front, rear, span: second.span, freed: second.freed }, { ...unfinished, roles });
    return true;
  }

  #isComplete({ added }: Operation, { event, roles }: Unfinished): boolean {
    if (added === undefined) return true;
    const wasJustFreed = added === this.#latest?.freed;
    const isBlank =
      wasJustFreed && this.#movesFirst.get(roles.has('rear')) && (this.#write?.event.time ?? 0) < event.time;
    return added === this.#write?.slot && !isBlank;
  }

  /** The halves of one addition run down the program's text. Here they run up it, with a removal between them. */
  #isLagging(move: Event, { added, freed }: Operation): boolean {
    const write = this.#write?.event;
    if (added === undefined || !write || !this.score.isClean) return false;
    return write.time < move.time
      ? move.place < write.place && write.time < (this.#latest?.time ?? 0)
      : write.place < move.place && freed !== undefined;
  }

  #commit({ time }: Event, operation: Operation, { event, roles }: Unfinished): void {
    const now = this.#now;
    const { front, rear, span, added, freed } = operation;
    if (front !== 0 || rear !== 0) {
      const endsBefore = this.score.ends;
      if (added !== undefined) this.#movesFirst.set(roles.has('rear'), event.time < (this.#write?.event.time ?? 0));
      this.score.lags ||= this.#isLagging(event, operation);
      this.score.note(
        operation,
        now,
        this.design,
        added === undefined ? 0 : event.time - (this.#write?.event.time ?? 0),
      );
      this.score.isRewritten ||= now.size > 0 && this.#changedItem !== undefined && this.#changedItem !== freed;
      this.#latest = { ...operation, time, roles, endsBefore };
      if (added !== undefined) this.#write = undefined;
      this.#changedItem = undefined;
      this.#filled.clear();
    }
    now.first = span.first;
    now.size = span.size;
    this.unfinished = undefined;
    this.#isInDoubt &&= span.size > 0;
    this.#claim(time, span);
  }

  #claim(time: number, span: Span | undefined): void {
    const claimed = this.#isInDoubt ? undefined : span;
    const { latest } = this.spans;
    if (claimed?.size !== latest?.size || claimed?.first !== latest?.first) this.spans.push(time, claimed);
  }
}
