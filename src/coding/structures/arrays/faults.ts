// Names what went wrong, where a design's pointers have done what no operation does.
import type { Fault } from '../found.js';
import { type Design, modulo } from './design.js';
import type { Event } from './events.js';
import type { Occupancy } from './occupancy.js';
import type { Unfinished } from './unfinished.js';
import type { Write } from './writes.js';

/** Where two pointers have moved, the program may only be setting its queue up again, and nothing is said. */
export function faultOf(
  { event, pointers, roles, isJump }: Unfinished,
  now: Occupancy,
  design: Design,
  write?: Write,
): Fault | undefined {
  const [role] = roles;
  if (!role || roles.size > 1) return undefined;
  const value = pointers[role] ?? 0;
  const by = value - (event.before[role] ?? 0);
  const about = ({ time, place }: Event) => ({ time, place, name: design[role]?.path ?? '' });

  const isFull = now.size === now.n;
  if (isFull && role !== 'front' && write?.slot === now.first)
    return { kind: 'overwritten', ...about(write.event), n: write.slot + design.base };
  const isPast = role !== 'count' && value >= design.base + now.n + Number(design.rearIsFree);
  if (isJump && !isPast) return undefined;
  const back = role === 'count' ? -1 : -design.direction;
  const isTaking = role === 'front' ? modulo(by - design.direction, now.n) === 0 : by === back;
  const isInside = role !== 'front' || (event.before.front ?? 0) >= design.base || design.frontIsBefore;
  if (now.size === 0 && isTaking && isInside) return { kind: 'underflow', ...about(event), n: value };
  return { kind: isPast ? 'pastEnd' : 'skipped', ...about(event), n: value };
}
