import { html } from 'lit';
import type { Key, Say, Words } from '../../locales/say.js';
import type { Step } from '../../structures/log.js';
import type { Queue } from '../../structures/queue.js';
import type { Ends } from './pointers.js';

/** Marks that stand for the two pointers' names until they are shown, so that each can take its colour. */
export const POINTER_WORDS = { pk: '\ue000', kk: '\ue001' };

export const withNames = (text: string, { pk, kk }: Ends): string =>
  text.replace(/[\ue000\ue001]/g, (mark) => (mark === POINTER_WORDS.pk ? pk : kk));

export const withColouredNames = (text: string, ends: Ends): unknown[] =>
  text.split(/([\ue000\ue001])/).map((piece, place) => {
    const colour = piece === POINTER_WORDS.pk ? 'pk' : 'kk';
    return place % 2 === 0 ? piece : html`<code class=${colour}>${ends[colour]}</code>`;
  });

/** One plain sentence on what these steps did. `allSteps` adds those of their tick that are still to come. */
export function narrate(steps: readonly Step[], queue: Queue<unknown>, say: Say, allSteps = steps): string {
  const clauses: string[] = [];
  const add = (key: Key, words?: Words) => clauses.push(say(key, words));
  const move = (name: string, { from, to }: Step) => say(to! < from! ? 'wrapped' : 'moved', { name, to });
  const count = (label: string, topic?: string) =>
    steps.filter((step) => step.label === label && (!topic || step.topic === topic)).length;

  for (const step of steps) {
    const { label, slot } = step;
    if (label === 'eat') add('ate', { ...step });
    if (label === 'win') add('boardFull');
    if (label === 'crash') {
      add(step.value as Key, { ...step });
      // What follows is the price of the hit, or the clearing up.
      const lost = steps
        .slice(steps.indexOf(step))
        .filter(({ label, topic }) => label === 'queue.read' && topic === 'tail');
      if (lost.length > 0) add('lost', { n: lost.length });
      break;
    }
    if (label === 'queue.empty') add('wasEmpty');
    if (label === 'queue.grow') add('doubled', { n: step.to });
    if (label === 'queue.full' && queue.overflow !== 'grow')
      add(queue.overflow === 'refuse' ? 'refused' : 'overwritten');
    if (label === 'queue.read') add(slot === undefined ? 'readEnd' : 'readSlot', { ...step });
    if (label === 'queue.front') clauses.push(clauses.pop() + move(POINTER_WORDS.pk, step));
    if (label === 'queue.rear' && queue.kind === 'ring') clauses.push(clauses.pop() + move(POINTER_WORDS.kk, step));
    if (label === 'queue.write') {
      if (step.topic === 'head' && !allSteps.some(({ label }) => label === 'queue.read')) add('keptTail');
      if (queue.kind === 'shift') add('shifted', { n: count('queue.copy') });
      add(slot === undefined ? 'wroteEnd' : 'wroteSlot', { ...step });
    }
  }
  const placed = count('screen.draw', 'food');
  if (placed > 0) add('placed', { n: placed });
  if (clauses.length === 0) add('aimed', { ...steps.find((step) => step.label === 'aim') });

  const text = clauses.join(say('comma'));
  return say('sentence', { clauses: text[0]!.toUpperCase() + text.slice(1) });
}
