// What one line has done to a design's variables, taken by itself.
import { type Role, ROLES, type Span } from './design.js';
import { distanceOf, type Event, type Move } from './events.js';
import type { LineRoles } from './line-roles.js';
import type { Occupancy } from './occupancy.js';

export function moveOf(event: Event, now: Occupancy, lines: LineRoles): Move {
  const { pointers, before } = event;
  const changed = ROLES.filter((role) => distanceOf(event, role) !== 0);
  const isMisstep = changed.some((role) => lines.isMisstep(event, role, now.n));
  const [wasReset, isReset] = [now.isReset(before), now.isReset(pointers)];
  // From n to 0 is the second half of one step.
  const moved = changed.filter(
    (role) => role === 'count' || distanceOf(event, role) % now.n !== 0 || isMisstep || wasReset || isReset,
  );
  const span = now.spanFor(pointers);
  const operation = isMisstep ? undefined : span && now.operationTo(span);
  // One line may restart it in one branch, and step it in the other.
  const restarts = (role: Role) => {
    const job = lines.jobOf(event, role);
    return job.restarts && (!job.steps || (!operation && (span?.size === 0 || pointers.front === pointers.rear)));
  };
  return {
    changed,
    moved,
    span,
    operation,
    isMisstep,
    isRestart: event.clearedCount === now.size || changed.some(restarts),
    isJump: moved.length > 0 && moved.every((role) => lines.jumps(event, role)),
    wasReset,
  };
}

/** An empty queue may begin again anywhere, but a front that only takes items out does not add one by itself. */
export const addsByFront = ({ moved, operation, wasReset }: Move, { size }: Span): boolean =>
  size === 0 && operation?.added !== undefined && moved.join() === 'front' && !wasReset;
