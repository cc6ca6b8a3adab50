// From the designs that fit a run, to what may be said of an array at one moment of it.
import { frontIsBefore, rearIsFree } from '../../../core/structures/convention.js';
import { type Fault, faultAt, type FoundArray, type FoundPointer, type FoundSpan } from '../found.js';
import type { SourceUsage } from '../usage.js';
import { castingsFor, type Given } from './candidates.js';
import { type Design, isFrontless, modulo } from './design.js';
import type { Fit } from './fit.js';
import type { ArrayInference } from './inference.js';
import { Occupancy } from './occupancy.js';
import { type ArrayTrace, type NumberTrace, type Placement, slotAt } from './trace.js';

export type ArrayReading = Omit<FoundArray, 'name' | 'variablesAt'>;

export interface Moment {
  time: number;
  placement: Placement;
  usage: SourceUsage;
  /** Whether the run ends with an index or a write outside an array. */
  hasOverrun?: boolean;
}

type Cast = Pick<Design, 'front' | 'rear' | 'count'>;

/** A lone pointer that only goes up may be a loop's, or the rear of a queue whose front we have missed. */
function kindOf({ design, score, strays }: Fit, usage: SourceUsage): FoundArray['kind'] | undefined {
  if (!isFrontless(design)) return 'ring';
  // Something else writes to the array too, as a second stack would.
  if (strays > 0 && score.failures === 0) return undefined;
  const { named, isSteppedBack } = usage.of(design.rear?.path ?? '');
  if (!score.isRewritten && (named === 'top' || score.ends.hasRemovedLast)) return 'stack';
  return design.direction > 0 && (isSteppedBack || named === 'rear') ? 'array' : undefined;
}

function agreedSpan(leaders: Fit[], { time, placement: { length } }: Moment): FoundSpan | undefined {
  const spans = leaders.map((fit) => {
    const { direction, base, slots } = fit.design;
    const span = fit.spanAt(time);
    return (
      span && {
        ...span,
        direction,
        key: [
          span.size,
          span.size > 0 && span.first + base,
          span.size > 1 && modulo(direction, slots ?? length - base),
        ].join(),
      }
    );
  });
  const [first] = spans;
  return first && spans.every((span) => span?.key === first.key) ? first : undefined;
}

/** The slot after the last item, if it has been written since the rear or the count last moved. */
function inTransitOf(
  { writes }: ArrayTrace,
  { rear, count }: Cast,
  reading: ArrayReading,
  time: number,
): number | undefined {
  const { inUse, length, base } = reading;
  const moves = (rear ?? count)?.values;
  if (!inUse || !moves || inUse.size === length) return undefined;
  const next = modulo(inUse.first + inUse.size * inUse.direction, length);
  const isNew = writes.timeOf(writes.indexAt(time)) > moves.timeOf(moves.indexAt(time));
  return isNew && writes.at(time) === next + base ? next : undefined;
}

function pointerOf(
  number: NumberTrace | undefined,
  { time, placement }: Moment,
  base: number,
  n: number,
  isCounter: boolean,
): FoundPointer | undefined {
  const index = number?.values.indexAt(time) ?? -1;
  const [raw, earlier] = [number?.values.valueOf(index), number?.values.valueOf(index - 1)];
  if (!number || raw === undefined || Number.isNaN(raw)) return undefined;
  const value = slotAt(number, raw, placement);
  const previous = earlier === undefined ? undefined : slotAt(number, earlier, placement);
  return {
    name: number.path,
    value,
    previous,
    slot: isCounter && value >= base ? modulo(value - base, n) : value - base,
  };
}

/** A pointer may stand just past a linear queue's end. It is a fault once the program has crashed by it. */
function pastEnd({ front, rear }: Cast, { placement, hasOverrun }: Moment): Fault | undefined {
  const isPast = (number?: NumberTrace) =>
    number && slotAt(number, number.values.latest ?? 0, placement) === placement.length;
  const number = hasOverrun ? [rear, front].find(isPast) : undefined;
  if (!number) return undefined;
  const { values, path } = number;
  return {
    kind: 'pastEnd',
    time: values.timeOf(values.end - 1),
    place: values.placeOf(values.end - 1),
    name: path,
    n: placement.length,
  };
}

/** With no design to go by, the names put the pointers in order. */
function evidentCast({ candidates }: ArrayInference, usage: SourceUsage): Cast | undefined {
  const [first, second] = candidates?.evident ?? [];
  if (!first || !second) return first && { rear: first };
  const isSwapped = usage.of(first.path).named === 'rear' || usage.of(second.path).named === 'front';
  return isSwapped ? { front: second, rear: first } : { front: first, rear: second };
}

/** The user has said what the pointers mark, so they are taken at their word. */
function givenSpan(cast: Cast, { convention }: Given, reading: ArrayReading): FoundSpan | undefined {
  if (!convention) return undefined;
  const marks = { frontIsBefore: frontIsBefore(convention), rearIsFree: rearIsFree(convention) };
  const occupancy = new Occupancy({ ...cast, ...marks, direction: 1, base: reading.base }, reading.length);
  const span = occupancy.spanFor({
    front: reading.front?.value,
    rear: reading.rear?.value,
    count: reading.count?.value,
  });
  return span && { ...span, direction: 1 };
}

/** Undefined if nothing shows that the array is more than an array. */
export function readArray(inference: ArrayInference, moment: Moment, given: Given = {}): ArrayReading | undefined {
  const { time, placement, usage } = moment;
  const [leader] = inference.leaders;
  const kind = leader && (kindOf(leader, usage) ?? (given.pointers && 'stack'));
  const fit = kind && leader;
  const cast = fit?.design ?? (given.pointers ? castingsFor(given)[0] : evidentCast(inference, usage));
  if (!cast) return undefined;

  const base = fit?.design.base ?? given.convention?.base ?? 0;
  const length = Math.min(placement.length - base, fit?.design.slots ?? given.capacity ?? Infinity);
  const hasRunOn = (number?: NumberTrace) => !!number && !number.step && (number.values.latest ?? 0) > base + length;
  const isCounter = !!fit && fit.score.failures === 0 && !fit.pendingFault && hasRunOn(cast.rear ?? cast.front);
  const [front, rear] = [cast.front, cast.rear].map((number) => pointerOf(number, moment, base, length, isCounter));
  const reading: ArrayReading = {
    kind: kind ?? (given.convention ? 'ring' : 'array'),
    length,
    base,
    front,
    rear,
    count: pointerOf(cast.count, moment, base, length, false),
    hasSpare: given.convention?.fullTest === 'spare',
    wraps:
      isCounter ||
      fit?.score.hasWrapped ||
      [cast.front, cast.rear].some((each) => each && usage.of(each.path).isWrapped),
    fault: faultAt([...(fit?.faults ?? []), pastEnd(cast, moment)], time),
  };
  if (!fit) return { ...reading, inUse: givenSpan(cast, given, reading) };

  const { design, score } = fit;
  const isAgreed = inference.leaders.every(({ design: other }) =>
    (['front', 'rear', 'frontIsBefore', 'rearIsFree'] as const).every((part) => other[part] === design[part]),
  );
  const hasBothEnds = kind === 'ring' && (score.ends.hasAddedFirst || score.ends.hasRemovedLast);
  const settled = { ...reading, inUse: agreedSpan(inference.leaders, moment) };
  return {
    ...settled,
    inTransit: inTransitOf(inference.array, cast, settled, time),
    marks: isAgreed ? design : undefined,
    hasBothEnds,
  };
}
