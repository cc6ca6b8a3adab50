import type { Timeline } from '../../engine/timeline.js';
import { textOf, type Key } from '../../locales/say.js';
import type { Step } from '../../structures/log.js';
import { POINTER_WORDS } from '../shared/narration.js';

/** How many steps lead out of the loop that the game is halted in; 0 if it is in none. */
export function stepsToSkip({ allSteps, line }: Timeline): number {
  const topic = allSteps[line - 1]?.topic;
  const seen = new Set<string>([allSteps[line - 1]?.label ?? '']);
  let count = 0;
  // Within one topic, only a loop repeats a label.
  for (let place = line; topic && allSteps[place]?.topic === topic; place++) {
    const { label } = allSteps[place]!;
    if (seen.has(label)) count = place - line + 1;
    seen.add(label);
  }
  return count;
}

export const GOALS = ['untilWrap', 'untilMeal', 'untilDeal', 'untilFull', 'untilEnd'] satisfies Key[];
export type Goal = (typeof GOALS)[number];

/** A test for "the goal has just been reached", to be asked after every tick. */
export function reaches(goal: Goal, timeline: Timeline): () => boolean {
  const measure = () => {
    const { log, body } = timeline.program;
    return {
      untilWrap: log.wraps,
      untilMeal: log.meals,
      untilDeal: log.deals,
      untilFull: Number(body.isFull),
      untilEnd: 0,
    }[goal];
  };
  let before = measure();
  return () => before < (before = measure());
}

/** What a step's `from` and `to` describe. */
const CHANGED: Partial<Record<Step['label'], string>> = {
  'queue.front': POINTER_WORDS.pk,
  'queue.rear': POINTER_WORDS.kk,
  'queue.length': 'length',
  'queue.grow': 'n',
  'queue.copy': 'slot',
  'deck.front': 'i',
  'deck.back': 'j',
  'deck.shrink': 'live',
  'map.write': 'value',
  pending: 'pending',
};

/** The values that a step used, in the listing's words. */
export function valuesOf({ label, topic: _topic, from, to, below, value, ...rest }: Step): string {
  const named = Object.entries(rest).map(([name, used]) => `${name} = ${textOf(used)}`);
  if (from !== undefined)
    named.push(CHANGED[label] ? `${CHANGED[label]}: ${textOf(from)} → ${to}` : `deck[${from}] ↔ deck[${to}]`);
  if (below) named.push(`random(${below}) = ${value}`);
  else if (value !== undefined && label !== 'crash')
    named.push(typeof value === 'string' ? `"${value}"` : `${MEASURED[label] ?? 'value'} = ${value}`);
  return named.join(', ');
}

const MEASURED: typeof CHANGED = {
  'queue.full': 'size',
  'queue.rear': 'length',
  'deck.fill': 'cells',
  'deck.count': 'live',
  'deck.swap': 'card',
};
