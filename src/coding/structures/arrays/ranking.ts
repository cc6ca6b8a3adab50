// Which designs may be a program's, and which of them explain its run best.
import { compareCosts } from '../costs.js';
import { isFrontless } from './design.js';
import type { Fit } from './fit.js';

/** A write and its move are seldom more lines apart than this. */
const MAX_DELAY = 2;

/** Whether it explains enough to be drawn. */
export function isCredible({ score, signs, design, isHopeless, isEstablished }: Fit): boolean {
  // A stack does not go round. Two indexes that filter an array in place would pass for a ring that began nearly full.
  const isUnnamed = !signs.isQueuelike || signs.misnamed > 0;
  const mayBeFiltering = [signs.isRearranging, score.hasBegunWrapped, isUnnamed].filter(Boolean).length > 1;
  if (signs.isWrapped ? isFrontless(design) : mayBeFiltering) return false;
  return !isHopeless && (score.operations > score.failures || isEstablished);
}

/** One that has begun well and then failed often is not drawn, but it keeps a worse one from being drawn instead. */
function isPossible(fit: Fit): boolean {
  const { score, signs } = fit;
  if (fit.isRuledOut || score.operations === 0) return false;
  // What the text speaks against, or what began badly, is not excused by a bug in the program.
  if (signs.isUnlikely && !(score.hasFrontMoved && score.isClean)) return false;
  if (!score.hasBegunWell && (score.failures > 0 || !isCredible(fit))) return false;
  // Almost any two indexes would pass for a deque that began with items.
  return (!score.ends.hasAddedFirst && score.trust < 2) || signs.isQueuelike;
}

/** The weightiest first. The design that was right for longest is the program's, and what it then fails on is a bug. */
function costsOf({ score, design, signs, strays, unfinished }: Fit): number[] {
  // After `front = rear = 0`, one that pairs each write with the next addition's move is contradicted by no line.
  const lags = design.rearIsFree && score.hasLeftReset && score.delay > MAX_DELAY;
  return [
    // A design that is wrong in one of these ways can outlast the true one by luck.
    Number(score.trust === 2),
    Number(signs.isUnlikely),
    Number(lags),
    -score.cleanUntil,
    score.failures,
    strays,
    score.clearings,
    signs.miscast,
    Number(!!unfinished),
    score.trust,
    score.beganAt,
    signs.misnamed,
    score.delay,
    Number(score.ends.hasRemovedLast) * (Number(score.ends.hasAddedFirst) + Number(score.ends.hasRemovedFirst)),
    Number(!!unfinished && !unfinished.operation),
    design.base + Number(design.slots !== undefined),
  ];
}

export function cheapestOf(fits: Fit[]): Fit[] {
  const costed = fits
    .filter(isPossible)
    .map((fit) => ({ fit, costs: costsOf(fit) }))
    .sort((a, b) => compareCosts(a.costs, b.costs));
  return costed.filter(({ costs }) => compareCosts(costs, costed[0]?.costs ?? []) === 0).map(({ fit }) => fit);
}
