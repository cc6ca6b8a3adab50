// Follows a run under one design. An operation may take several lines, in any order: a slot is in use only once a
// pointer has taken it in *and* it has been written.
import type { Assignments } from '../assignments.js';
import type { Fault } from '../found.js';
import { Claims } from './claims.js';
import { type Design, type Pointers, type Role, ROLES, type Span } from './design.js';
import { distanceOf, type Event, EventReader, type Move } from './events.js';
import { faultOf } from './faults.js';
import { LineRoles } from './line-roles.js';
import { addsByFront, moveOf } from './move.js';
import { Occupancy, type Operation } from './occupancy.js';
import { Score } from './score.js';
import { CLEARING, judgeStart, type SetUp } from './set-up.js';
import type { Signs } from './signs.js';
import { type ArrayTrace, MANY_SLOTS } from './trace.js';
import { type Finished, isPutBack, joinHalves, mayCatchUp, type Unfinished, withMove } from './unfinished.js';
import { Writes } from './writes.js';

/** Pointers that move so often, and never take in an item, are not this array's. */
const MAX_IDLE_MOVES = 50;
/** Unless the text vouches for it, a design must have explained so many operations before it blames a line. */
const MIN_FOR_BLAME = 2;

export class Fit {
  readonly score = new Score();
  unfinished?: Unfinished;
  eventsRead = 0;

  #events: EventReader;
  #lines: LineRoles;
  #now: Occupancy;
  #claims = new Claims();
  #writes = new Writes();
  #setUp?: SetUp = { since: 0, length: 0, moves: 0, missed: 0 };
  #start: Pointers = {};
  /** Whether it supposes a ring that is shorter than its array, and the program has used a slot beyond that. */
  #isTooShort = false;
  #latest?: Finished & { endsBefore: Score['ends'] };
  /** For the rear, and for the other end: whether its pointer moved before the write, when an item was last added there. */
  #movesFirst = new Map<boolean, boolean>();

  constructor(
    readonly design: Design,
    readonly signs: Signs,
    array: ArrayTrace,
    assignments: Assignments,
  ) {
    this.#events = new EventReader(design, array);
    this.#lines = new LineRoles(design, assignments);
    this.#now = new Occupancy(design, 1);
  }

  /** Whether it cannot be the program's design, whatever bugs that has. */
  get isRuledOut(): boolean {
    // That is only another design, seen in a mirror.
    const isMirrored = this.design.direction < 0 && this.score.ends.hasAddedFirst;
    return isMirrored || this.#isTooShort || this.#lines.isContradicted;
  }

  /** Whether it is plainly what the program means, however often that goes wrong. */
  get isEstablished(): boolean {
    return this.signs.isEvident && this.score.hasBegunWell;
  }

  get isHopeless(): boolean {
    const isIdle = (this.#setUp?.moves ?? 0) > MAX_IDLE_MOVES;
    return this.isRuledOut || isIdle || (this.score.isHopeless && !this.isEstablished);
  }

  /** The writes that it leaves unexplained. */
  get strays(): number {
    return this.score.strays + Number(this.#hasStray);
  }

  /** What is wrong, if the pointers stay as they are. */
  get pendingFault(): Fault | undefined {
    const { unfinished, design } = this;
    const fault = unfinished?.operation ? undefined : (unfinished?.fault ?? this.#fault);
    // It may have wrapped, in a ring that is shorter than its array, and be about to write.
    const mayHaveWrapped = fault?.kind === 'skipped' && fault.n === design.base && unfinished?.roles.has('rear');
    return mayHaveWrapped ? undefined : fault;
  }

  get faults(): (Fault | undefined)[] {
    const mayBlame = this.score.operations >= MIN_FOR_BLAME || this.isEstablished;
    return mayBlame ? [...this.#claims.faults, this.pendingFault] : [];
  }

  /** The slots in use, if that is known. */
  spanAt(time: number): Span | undefined {
    return this.#claims.spans.at(time);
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
    const { unfinished } = this;
    const isBlamed =
      !this.#setUp &&
      !this.#claims.isBroken &&
      !this.#claims.isInDoubt &&
      !this.#writes.areSeveral(this.#latest?.freed);
    return unfinished && isBlamed ? faultOf(unfinished, this.#now, this.design, this.#writes.pending) : undefined;
  }

  get #hasStray(): boolean {
    return !this.#setUp && this.#writes.pending?.mayBeBlank === false;
  }

  /** A write that is no item yet, by a line that writes items. */
  get #lostItem(): Event | undefined {
    const event = this.#writes.pending?.event;
    return event && this.#hasStray && this.#lines.writesItems(event) ? event : undefined;
  }

  /** Whether an item has been written over the first of a full ring. */
  get #isOverwriting(): boolean {
    const [{ first, size, n }, write] = [this.#now, this.#writes.pending];
    return size === n && write?.slot === first && this.#lines.writesItems(write.event);
  }

  #take(event: Event): void {
    const now = this.#now;
    const move = moveOf(event, now, this.#lines);
    if (!this.unfinished && this.signs.isFrontOneWay && addsByFront(move, now)) move.operation = undefined;
    if (move.isMisstep && move.changed.every((role) => distanceOf(event, role) % now.n === 0)) this.#noteBeyondRing();
    if (this.unfinished && this.#abandons(event, move, this.unfinished)) return this.#giveUp(event, this.unfinished);
    this.score.hasLeftReset ||= move.wasReset;
    this.#lines.noteMove(event, move, this.score.hasLeftReset);
    if (this.#restarts(event, move)) return this.#restart(event, move);

    const earlier = this.unfinished;
    const fault = event.slot === undefined ? earlier?.fault : this.#takeWrite(event, event.slot);
    const unfinished = withMove(earlier, event, move, fault);
    if (this.#setUp) return this.#takeInSetUp(event, unfinished, move.span, this.#setUp);
    if (!unfinished.hasMisstep && this.#finishes(event, move, unfinished)) return;
    this.unfinished = unfinished;
    // An addition may wait for its write, but not once the item has gone elsewhere.
    if (!unfinished.operation || this.#lostItem) this.#claims.claim(event.time, undefined);
  }

  /** Whether the pointers move on, and so show that what they had begun will not be finished. */
  #abandons(event: Event, move: Move, unfinished: Unfinished): boolean {
    const { moved, span, operation, isRestart } = move;
    if ((moved.length === 0 && !isRestart) || isPutBack(unfinished, event, move, this.#lines)) return false;
    if (moved.some((role) => unfinished.roles.has(role))) return true;
    if (unfinished.operation || this.#setUp) return false;
    const catchesUp = !!operation && mayCatchUp(unfinished, event, this.design, this.#now, this.#lines);
    return unfinished.hasMisstep || !(catchesUp || this.#writes.fill(span, this.#now));
  }

  /** A pointer has moved again, and its last move is still not explained. */
  #giveUp(event: Event, { event: { time: since }, roles, fault = this.#fault }: Unfinished): void {
    if (fault) this.#claims.faults.push(fault);
    if (!this.#setUp) {
      this.score.blemish('failures', since);
      this.#claims.isInDoubt = true;
      if (roles.size === 1) this.#claims.noteBreak(since);
    }
    this.#standAt(since, event.before, this.#setUp ?? { since, length: this.#now.n, moves: 0, missed: 0 });
    this.#take(event);
  }

  /** Many books set a queue up again as its last item leaves or its first comes, and that is part of the operation. */
  #restarts({ clearedCount }: Event, { isRestart, operation, moved }: Move): boolean {
    const { size } = this.#now;
    const mayBePart = size === 0 || (size === 1 && moved.length > 0) || !!this.unfinished;
    const isPart = !!operation && mayBePart && !clearedCount && !this.#setUp;
    return isRestart && !isPart && !this.#setUp?.carried && this.score.operations > 0;
  }

  #restart({ time, pointers }: Event, { span }: Move): void {
    this.#writes.pending = undefined;
    this.#latest = undefined;
    this.#claims.isBroken = false;
    this.#standAt(time, pointers, { since: time, length: this.#now.n, moves: 0, missed: 0 });
    if (span?.size !== 0) return;
    this.#setUp = undefined;
    this.#claims.noteOperation(time, { front: 0, span });
  }

  /** Commits what the pointers have done, if it comes to anything. */
  #finishes(event: Event, { operation, span, moved, isJump }: Move, unfinished: Unfinished): boolean {
    if (operation) {
      if (this.#takeSecondHalf(event, operation, unfinished)) return true;
      if (!this.#isComplete(operation, unfinished)) return false;
      this.#commit(event, operation, unfinished);
      if (this.#isOverwriting) this.#claims.claim(event.time, undefined);
      return true;
    }
    if (!span) return false;
    const [now, writes] = [this.#now, this.#writes];
    const hasDroppedSeveral = isJump && !writes.areSeveral() && now.encloses(span);
    if (writes.fill(span, now)) {
      writes.clear();
      this.#claims.isBroken = false;
    } else if (!hasDroppedSeveral && (span.size > 0 || !this.#isEmptied(event, moved, unfinished))) return false;
    this.#commit(event, { front: 0, rear: 0, span }, unfinished);
    return true;
  }

  /** A line whose text tells nothing may still clear a queue, if it puts the pointers back where they began. */
  #isEmptied(event: Event, moved: Role[], { pointers, roles }: Unfinished): boolean {
    if (this.#now.isReset(pointers)) return true;
    const jobs = [...roles].map((role) => this.#lines.jobOf(event, role));
    const isStep = moved.length === 0 || jobs.some((job) => job.isInOperation || job.setsConstant);
    if (isStep || ROLES.some((role) => pointers[role] !== this.#start[role])) return false;
    this.score.clearings += Number(roles.size === 1);
    return true;
  }

  #takeArray({ time, pointers }: Event, length: number): void {
    const { slots = Infinity, base } = this.design;
    const carried = this.#setUp ? this.#setUp.carried : this.#now.size;
    this.#now = new Occupancy(this.design, Math.max(1, Math.min(slots, length - base)), this.signs.isFrontOneWay);
    this.#writes.clear();
    this.#latest = undefined;
    this.#claims.isBroken = false;
    this.#standAt(time, pointers, { since: time, length, moves: 0, missed: 0, carried: carried || undefined });
  }

  #takeInSetUp(event: Event, unfinished: Unfinished, span: Span | undefined, setUp: SetUp): void {
    const { operation, roles } = unfinished;
    const [now, writes] = [this.#now, this.#writes];
    // A front that is given its first value may seem to step back.
    const mayStepBack = now.size === setUp.carried && !this.#lines.jobOf(unfinished.event, 'front').setsConstant;
    // Pointers that meet have filled the ring only if the rear was stepped there.
    const mayMeet = span?.size !== 0 || this.#lines.jobOf(event, 'rear').steps;
    const isAdding = operation?.added !== undefined && mayMeet && (operation.front >= 0 || mayStepBack);
    setUp.moves += Number(event.pointers !== event.before);
    // The items have been copied to the start of a new array, and the front follows them.
    if (span?.size === setUp.carried && writes.fill(span, now)) return this.#standAt(event.time, event.pointers, setUp);
    if (isAdding && operation.added === writes.pending?.slot) {
      this.#begin(event.time, setUp, operation);
      this.#commit(event, operation, unfinished);
    } else if (isAdding) this.unfinished = unfinished;
    else if (roles.size > 0 || now.holds(writes.pending?.slot ?? -1)) {
      // One of the items that it began with may leave before any is added.
      if (operation?.freed !== undefined && operation.added === undefined) writes.forget(operation.freed);
      this.#standAt(event.time, event.pointers, setUp);
    }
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
    this.#claims.withdrawFrom(setUp.since);
    const written = this.#writes.pending?.event;
    const hasMissed =
      !!written && written.time > setUp.since && (time > written.time || written.pointers !== written.before);
    this.#setUp = { ...setUp, since: time, missed: setUp.missed + Number(hasMissed) };
    if (size === setUp.carried) this.#claims.claim(time, { first, size });
  }

  /** The first item has gone in, so what the pointers said just before was true. */
  #begin(time: number, setUp: SetUp, { added }: Operation): void {
    const { score } = this;
    const [{ first, size }, { slots }, claims] = [this.#now, this.#writes, this.#claims];
    // In Python, a write through a rear that is still −1 goes to the last slot, and does no harm.
    if (this.#start.rear === -1 && added !== setUp.length - 1 && slots.size === 2) slots.delete(setUp.length - 1);
    const { trust, hasStray } = judgeStart(this.#now, setUp, slots, added);
    if (score.operations === 0)
      Object.assign(score, { trust: Math.max(trust, Number(this.#lines.isInitialising)), beganAt: time });
    // What it has missed lies before it began.
    const missedAt = score.operations === 0 ? 0 : time;
    score.blemish('strays', missedAt, Number(hasStray));
    score.blemish('failures', missedAt, Math.max(0, setUp.missed - 1));
    claims.isInDoubt &&= trust === 2;
    claims.unseen = trust === 2 ? size : 0;
    claims.claim(setUp.since, { first, size });
    this.#setUp = undefined;
  }

  /** It returns what is wrong with the pointers, if the program goes on to write while they fit no operation. */
  #takeWrite(event: Event, index: number): Fault | undefined {
    const { fault, operation } = this.unfinished ?? {};
    const before = this.#fault;
    this.#noteWrite(event, index);
    if (fault || operation) return fault;
    return [before, this.#fault].find((each) => each?.kind === 'overwritten') ?? before;
  }

  #noteWrite(event: Event, index: number): void {
    const [now, writes] = [this.#now, this.#writes];
    const slot = index - this.design.base;
    if (index === MANY_SLOTS) {
      writes.pending = undefined;
      writes.changedItem = MANY_SLOTS;
      return;
    }
    writes.slots.add(slot);
    if (!this.#setUp && (slot < 0 || slot >= now.n)) this.score.blemish('failures', event.time);
    if (!this.#setUp && slot >= now.n) this.#noteBeyondRing();
    // The next item of a full queue has nowhere to go but over the first.
    const isItem = !this.#setUp && now.holds(slot) && !(now.size === now.n && slot === now.first);
    if (isItem && slot !== this.#latest?.added) writes.changedItem = slot;
    if (isItem) return;
    if (writes.pending?.slot !== slot && this.#hasStray) {
      this.score.blemish('strays', event.time);
      if (this.#lostItem) this.#claims.noteBreak(this.#lostItem.time);
    }
    writes.pending = { slot, event, mayBeBlank: slot === this.#latest?.freed || now.holds(slot) };
  }

  #noteBeyondRing(): void {
    this.#isTooShort ||= this.design.slots !== undefined;
  }

  #takeSecondHalf(event: Event, second: Operation, unfinished: Unfinished): boolean {
    const first = this.design.count && this.#latest;
    const { roles } = unfinished;
    const whole = first && joinHalves(first, { ...second, time: event.time, roles }, this.#writes.pending);
    if (!whole) return false;
    this.#claims.spans.replaceLatest(undefined);
    this.score.ends = first.endsBefore;
    this.#commit(event, whole, { ...unfinished, roles: new Set([...first.roles, ...roles]) });
    return true;
  }

  #isComplete({ front, added }: Operation, { event, roles }: Unfinished): boolean {
    if (added === undefined) return true;
    const write = this.#writes.pending;
    if (added !== write?.slot || (front < 0 && this.signs.isFrontOneWay)) return false;
    if (this.signs.isFrontOneWay && this.#lines.jobOf(write.event, 'front').writesAt) return false;
    const isBlank =
      added === this.#latest?.freed && this.#movesFirst.get(roles.has('rear')) && write.event.time < event.time;
    return !isBlank;
  }

  #commit({ time }: Event, operation: Operation, { event, roles }: Unfinished): void {
    const [now, writes, { score }] = [this.#now, this.#writes, this];
    const { front, rear, span, added, freed } = operation;
    if (front !== 0 || rear !== 0) {
      const write = added === undefined ? undefined : writes.pending?.event;
      this.#latest = { ...operation, time, roles, endsBefore: score.ends };
      this.#lines.noteOperation(operation, roles, write);
      score.note(
        operation,
        now,
        this.design,
        write && !this.#lines.jobOf(event, 'front').leavesReset ? event.time - write.time : 0,
      );
      score.isRewritten ||= now.size > 0 && writes.changedItem !== undefined && writes.changedItem !== freed;
      if (write) {
        this.#movesFirst.set(roles.has('rear'), event.time < write.time);
        writes.pending = undefined;
      }
      writes.changedItem = undefined;
      writes.slots.clear();
    }
    now.first = span.first;
    now.size = span.size;
    this.unfinished = undefined;
    this.#claims.noteOperation(time, operation);
  }
}
