// A line does one job. What its text says, or what a design has once taken it for, holds every time that it runs.
import type { Assignments, Effect } from '../assignments.js';
import { lastNameIn } from '../names.js';
import { type Design, isFrontless, modulo, type Role, ROLES } from './design.js';
import { distanceOf, type Event, type Move } from './events.js';
import type { Operation } from './occupancy.js';

/** A step and the line that wraps it have at most a test between them. */
const WRAP_LINES = 2;
/** A line that writes more slots than this, before any item goes in, is filling the array. */
const MAX_MISSED_WRITES = 3;

/** One of a design's variables, or its array. */
type Subject = Role | 'slot';

/** What one line does to one subject. */
interface Job extends Effect {
  /** How often it ran before the first addition. */
  setUpRuns: number;
  isInOperation?: boolean;
  /** Whether it has moved a front on from where that marks an empty queue; and whether it has taken an item out. */
  leavesReset?: boolean;
  removes?: boolean;
}

export class LineRoles {
  /** Whether the design has had to take some line for two things, and so is not the program's. */
  isContradicted = false;
  /** Whether the latest move before the first addition has given a variable its first value. */
  isInitialising = false;
  #jobs: Record<Subject, Map<number, Job>> = { front: new Map(), rear: new Map(), count: new Map(), slot: new Map() };
  #latestMoves: Partial<Record<Role, Event>> = {};
  #hasAdded = false;

  constructor(
    private design: Design,
    private assignments: Assignments,
  ) {}

  /** Nothing is remembered of a change that no line is known for. */
  jobOf(event: Event | undefined, subject: Subject): Job {
    const place = event?.place ?? 0;
    const known = this.#jobs[subject].get(place);
    if (known) return known;
    const namesOf = (subjects: readonly Subject[]) =>
      ROLES.flatMap((role) => (subjects.includes(role) && this.design[role]) || []).map(({ path }) => lastNameIn(path));
    // A stack's top is its count.
    const [[name = ''], [count]] = [namesOf([subject]), namesOf([isFrontless(this.design) ? 'rear' : 'count'])];
    const fellows = namesOf(ROLES.filter((role) => role !== subject));
    const job = { ...this.assignments.effectOf(place, name, fellows, count), setUpRuns: 0 };
    if (place) this.#jobs[subject].set(place, job);
    return job;
  }

  /** Whether it may go any distance: it steps that far, or takes a variable's value and has never made a step of that. */
  jumps(event: Event, role: Role): boolean {
    const { stepsFar, copiesVariable, isInOperation } = this.jobOf(event, role);
    return stepsFar || (copiesVariable && !isInOperation);
  }

  writesItems(event: Event): boolean {
    return !!this.jobOf(event, 'slot').isInOperation;
  }

  /** A step takes a pointer to the next slot of `n`. The line that wraps it just afterwards leaves it there. */
  isMisstep(event: Event, role: Role, n: number): boolean {
    const by = modulo(distanceOf(event, role), n);
    if (role === 'count' || Number.isNaN(by) || this.jumps(event, role)) return false;
    const { isInOperation = false, setsConstant, restarts } = this.jobOf(event, role);
    const previous = this.#latestMoves[role];
    if (by === 0) return isInOperation && previous?.time !== event.time;
    if (isInOperation) return !setsConstant && by !== 1 && by !== n - 1;
    if (!previous || !setsConstant || restarts || event.pointers[role] === previous.before[role]) return false;
    return event.time - previous.time <= WRAP_LINES && !!this.jobOf(previous, role).isInOperation;
  }

  /** Once the pointers have marked an empty queue from outside the array, setting them is part of an addition. */
  noteMove(event: Event, { changed, moved, wasReset }: Move, hasLeftReset: boolean): void {
    for (const role of moved) this.#latestMoves[role] = event;
    if (wasReset && distanceOf(event, 'front') === 1) this.jobOf(event, 'front').leavesReset = true;
    if (this.#hasAdded) return;
    const isNew = (role: Role) => Number.isNaN(distanceOf(event, role));
    if (moved.length > 0)
      this.isInitialising = !hasLeftReset && moved.some((role) => isNew(role) || this.jobOf(event, role).restarts);
    if (event.slot !== undefined) this.jobOf(event, 'slot').setUpRuns++;
    for (const role of changed) {
      const job = this.jobOf(event, role);
      job.setUpRuns += Number(!isNew(role) && !job.setsConstant);
    }
  }

  /** `write` is that of the item, if one is added. */
  noteOperation({ front, rear }: Operation, roles: Set<Role>, write?: Event): void {
    for (const role of roles) {
      const job = this.jobOf(this.#latestMoves[role], role);
      job.isInOperation ||= !job.restarts;
      if (role !== 'front' || front <= 0 || rear !== 0) continue;
      job.removes = true;
      // A constant may wrap a front. It steps one only to bring it into the array, as in `if (front == -1) front = 0`.
      const move = this.#latestMoves.front;
      const isSetOn =
        job.setsConstant && !job.steps && !job.restarts && !!move && distanceOf(move, role) === this.design.direction;
      this.isContradicted ||= !!job.leavesReset || isSetOn;
    }
    if (write) this.#noteAddition(write, front <= 0 && roles.has('front'));
  }

  /** A design that passed over these lines at first runs an item behind the program. */
  #noteAddition(write: Event, isAtFront: boolean): void {
    const writing = this.jobOf(write, 'slot');
    const roles = ROLES.filter((role) => this.#latestMoves[role] && (role !== 'front' || isAtFront));
    const moving = roles.map((role) => this.jobOf(this.#latestMoves[role], role));
    for (const job of writing.setUpRuns > MAX_MISSED_WRITES ? moving : [writing, ...moving]) {
      this.isContradicted ||= job.setUpRuns > Number(!this.#hasAdded);
      job.setUpRuns = 0;
    }
    // A rear's first value may go with the first item. The line that wrote that one then writes no others.
    if (!this.#hasAdded && this.isInitialising) writing.setUpRuns = 1;
    writing.isInOperation = true;
    this.#hasAdded = true;
  }
}
