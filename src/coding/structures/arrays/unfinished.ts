// How the moves of several lines add up to one operation, or fail to.
import type { Fault } from '../found.js';
import type { Design, Pointers, Role } from './design.js';
import type { Event, Move } from './events.js';
import type { LineRoles } from './line-roles.js';
import type { Occupancy, Operation } from './occupancy.js';
import type { Write } from './writes.js';

/** A ring that drops its oldest item for a new one does so within this many lines. */
const MAX_DROP_LINES = 2;

/** An operation that some pointers have begun. */
export interface Unfinished {
  /** The first of their moves, and where they stand now. */
  event: Event;
  pointers: Pointers;
  roles: Set<Role>;
  /** What it would come to, once its slot is written. Absent if they stand where no operation leaves them. */
  operation?: Operation;
  /** What was wrong when the program went on to write a slot. */
  fault?: Fault;
  /** Whether one of their moves was wrong in itself. */
  hasMisstep: boolean;
  /** Whether the first was by a line that may go any distance. */
  isJump: boolean;
  latestTime: number;
}

export interface Finished extends Operation {
  time: number;
  roles: Set<Role>;
}

export function withMove(earlier: Unfinished | undefined, event: Event, move: Move, fault?: Fault): Unfinished {
  const hasMisstep = move.isMisstep || !!earlier?.hasMisstep;
  return {
    event: earlier?.event ?? event,
    pointers: event.pointers,
    roles: new Set([...(earlier?.roles ?? []), ...move.moved]),
    operation: hasMisstep ? undefined : move.operation,
    fault,
    hasMisstep,
    isJump: earlier?.isJump ?? move.isJump,
    latestTime: event.time,
  };
}

/** A pointer may be moved, found to be in the way, and put back. An ordinary step does not do that. */
export function isPutBack(unfinished: Unfinished, event: Event, { moved, operation }: Move, lines: LineRoles): boolean {
  const isBack = operation?.front === 0 && operation.rear === 0 && moved.every((role) => unfinished.roles.has(role));
  const isSameLine = !!event.place && event.place === unfinished.event.place;
  const isStep = isSameLine || moved.some((role) => lines.jobOf(event, role).isInOperation);
  return isBack && !unfinished.hasMisstep && !(isStep && event.time > unfinished.event.time);
}

/** A count catches up with its pointer a line later, and so does the front of a ring that drops its oldest item. */
export function mayCatchUp(
  { latestTime }: Unfinished,
  event: Event,
  { count }: Design,
  { size, n }: Occupancy,
  lines: LineRoles,
): boolean {
  return !!count || (size === n && event.time - latestTime <= MAX_DROP_LINES && !lines.jobOf(event, 'front').removes);
}

/**
 * A pointer and a count change on two lines, and the first of them may seem to drop an item. If the second takes that
 * slot in again, they were one operation. So they were if the first seemed to take in a slot that had just been
 * blanked, and the next line gives it up.
 */
export function joinHalves(first: Finished, second: Finished, write?: Write): Operation | undefined {
  const isRetaken = second.added !== undefined && second.added === first.freed && write?.slot !== second.added;
  const wasBlanked = first.added === first.freed && second.freed === first.added && second.time <= first.time + 1;
  if (!isRetaken && !wasBlanked) return undefined;
  if (first.roles.size !== 1 || [...second.roles].some((role) => first.roles.has(role))) return undefined;
  const [front, rear] = [first.front + second.front, first.rear + second.rear];
  return Math.abs(front) + Math.abs(rear) === 1 ? { front, rear, span: second.span, freed: second.freed } : undefined;
}
