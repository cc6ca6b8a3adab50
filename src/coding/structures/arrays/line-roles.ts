// A line does one job. What its text says, or what a design has once taken it for, holds every time that it runs.
import type { Assignments } from '../assignments.js';
import { lastNameIn } from '../names.js';
import { type Design, modulo, type Role, ROLES } from './design.js';
import { distanceOf, type Event } from './events.js';
import type { Move } from './move.js';
import type { Operation } from './occupancy.js';

/** A step and the line that wraps it have at most a test between them. */
const WRAP_LINES = 2;
/** A line that writes more slots than this, before any item goes in, is filling the array. */
const MAX_MISSED_WRITES = 3;

/** What one line has done to one variable, or to the array. */
class Job {
  /** How often it ran before the first addition. */
  setUpRuns = 0;
  isInOperation = false;
  /** Whether it has moved a front on from where that marks an empty queue; and whether it has taken an item out. */
  leavesReset = false;
  removes = false;
}

export class LineRoles {
  /** Whether the design has had to take some line for two things, and so is not the program's. */
  isContradicted = false;
  /** Whether the latest move before the first addition has given a variable its first value. */
  isInitialising = false;
  #names: Record<Role, string>;
  #jobs = {
    front: new Map<number, Job>(),
    rear: new Map<number, Job>(),
    count: new Map<number, Job>(),
    slot: new Map<number, Job>(),
  };
  #latestMoves: Partial<Record<Role, Event>> = {};
  #hasAdded = false;

  constructor(
    { front, rear, count }: Design,
    private assignments: Assignments,
  ) {
    const nameOf = (path = '') => lastNameIn(path);
    this.#names = { front: nameOf(front?.path), rear: nameOf(rear?.path), count: nameOf(count?.path) };
  }

  /** Whether it sets the structure up afresh. */
  restarts({ place }: Event, role: Role): boolean {
    const { assignments } = this;
    const { [role]: name, ...others } = this.#names;
    return (
      assignments.restarts(place, name, Object.values(others)) ||
      assignments.isBesideConstant(place, name, this.#names.count)
    );
  }

  /** Whether it is known to step a variable, or to wrap it. */
  steps(event: Event, role: Role): boolean {
    return this.#jobOf(event, role).isInOperation || this.#setsConstant(event, role);
  }

  removes(event: Event): boolean {
    return this.#jobOf(event, 'front').removes;
  }

  writesAtFront({ place }: Event): boolean {
    return this.assignments.writesAt(place, this.#names.front);
  }

  writesItems(event: Event): boolean {
    return this.#jobOf(event, 'slot').isInOperation;
  }

  /** A step takes a pointer to the next slot of `n`. The line that wraps it just afterwards leaves it there. */
  isMisstep(event: Event, role: Role, n: number): boolean {
    const by = modulo(distanceOf(event, role), n);
    if (role === 'count' || Number.isNaN(by)) return false;
    if (this.#jobOf(event, role).isInOperation && by !== 1 && by !== n - 1) return true;
    const previous = this.#latestMoves[role];
    const isJustStepped =
      !!previous && event.time - previous.time <= WRAP_LINES && this.#jobOf(previous, role).isInOperation;
    return by !== 0 && isJustStepped && this.#setsConstant(event, role) && !this.restarts(event, role);
  }

  /** Once the pointers have marked an empty queue from outside the array, setting them is part of an addition. */
  noteMove(event: Event, { changed, moved, wasReset }: Move, hasLeftReset: boolean): void {
    for (const role of moved) this.#latestMoves[role] = event;
    if (wasReset && distanceOf(event, 'front') === 1) this.#jobOf(event, 'front').leavesReset = true;
    if (this.#hasAdded) return;
    const isFirstValue = (role: Role) => Number.isNaN(distanceOf(event, role)) || this.restarts(event, role);
    if (moved.length > 0) this.isInitialising = !hasLeftReset && moved.some(isFirstValue);
    if (event.slot !== undefined) this.#jobOf(event, 'slot').setUpRuns++;
    for (const role of changed)
      if (!Number.isNaN(distanceOf(event, role)) && !this.#setsConstant(event, role))
        this.#jobOf(event, role).setUpRuns++;
  }

  /** `write` is that of the item, if one is added. */
  noteOperation({ front, rear }: Operation, roles: Set<Role>, write?: Event): void {
    for (const role of roles) {
      const move = this.#latestMoves[role];
      if (move && !this.restarts(move, role)) this.#jobOf(move, role).isInOperation = true;
    }
    if (front > 0 && rear === 0 && roles.has('front')) {
      const job = this.#jobOf(this.#latestMoves.front, 'front');
      job.removes = true;
      this.isContradicted ||= job.leavesReset;
    }
    if (write) this.#noteAddition(roles, write);
  }

  /** A design that passed over these lines at first runs an item behind the program. */
  #noteAddition(roles: Set<Role>, write: Event): void {
    const writing = this.#jobOf(write, 'slot');
    const moves = ROLES.filter((role) => role !== 'front' || roles.has(role));
    const jobs = moves.map((role) => this.#jobOf(this.#latestMoves[role], role));
    for (const job of writing.setUpRuns > MAX_MISSED_WRITES ? jobs : [writing, ...jobs]) {
      this.isContradicted ||= job.setUpRuns > Number(!this.#hasAdded);
      job.setUpRuns = 0;
    }
    // A rear's first value may go with the first item. The line that wrote that one then writes no others.
    if (!this.#hasAdded && this.isInitialising) writing.setUpRuns = 1;
    writing.isInOperation = true;
    this.#hasAdded = true;
  }

  #setsConstant({ place }: Event, role: Role): boolean {
    return this.assignments.isConstant(place, this.#names[role]);
  }

  /** Nothing is remembered of a change that no line is known for. */
  #jobOf(event: Event | undefined, subject: Role | 'slot'): Job {
    const jobs = this.#jobs[subject];
    const job = jobs.get(event?.place ?? 0) ?? new Job();
    if (event?.place) jobs.set(event.place, job);
    return job;
  }
}
