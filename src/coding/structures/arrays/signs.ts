// What a program's text says for a design, and against it.
import type { SourceUsage, Usage } from '../usage.js';
import { type Candidates, wayOf } from './candidates.js';
import type { Design } from './design.js';

export interface Signs {
  /** Whether nothing can be added at the front. */
  isFrontOneWay: boolean;
  /** Whether it shows both ends to be a queue's; and whether it hints that one is. */
  isEvident: boolean;
  isQueuelike: boolean;
  /** Whether it wraps an end with a `%`; and whether it only moves items within the array. */
  isWrapped: boolean;
  isRearranging: boolean;
  /** Whether a pointer is only ever stepped the wrong way, or items are written anywhere but at the rear. */
  isUnlikely: boolean;
  /** How many of its variables are used, and how many are named, as if they had another role. */
  miscast: number;
  misnamed: number;
}

export function signsOf(design: Design, usage: SourceUsage, candidates: Candidates): Signs {
  const [front, rear, count] = [design.front, design.rear, design.count].map(
    (number) => number && usage.of(number.path),
  );
  const ends = [front, rear].flatMap((end) => end ?? []);
  const goesBothWays = !!front?.isSteppedOn && front.isSteppedBack;
  const isAnyWrittenAt = !!front?.isWrittenAt || candidates.pointers.some(({ path }) => usage.of(path).isWrittenAt);
  const isBackwards = (end?: Usage) => !!end && wayOf(end) === -design.direction;
  const { evident } = candidates;
  return {
    isFrontOneWay: front ? !front.isWrittenAt && !front.isPassed && !goesBothWays : !!count && !count.isWrittenAt,
    isEvident: [design.front, design.rear].every((number) => number && evident.includes(number)),
    isQueuelike: ends.some(({ isWrapped, named }) => isWrapped || named),
    isWrapped: ends.some(({ isWrapped }) => isWrapped),
    isRearranging: !!rear?.isOnlyCopiedTo,
    isUnlikely:
      isBackwards(rear) ||
      (isBackwards(front) && !front?.isWrittenAt) ||
      (isAnyWrittenAt && !(rear ?? count)?.isWrittenAt),
    // What goes both ways and is never written at is a count.
    miscast:
      Number(goesBothWays && !front?.isWrittenAt) +
      Number(!!front?.isInSum && (!!rear?.isInSum || design.direction < 0)),
    misnamed: Number(front?.named === 'rear') + Number(rear?.named === 'front'),
  };
}
