import { KK, phrase, PK, type Phrase } from '../../i18n/phrase.js';
import type { Step } from '../../structures/steps.js';

const change = (name: unknown, { from, to }: { from?: number; to: number }) => phrase`${name}: ${from} → ${to}`;

/** The values that a step used, in the listing's words. */
export function valuesOf(step: Step): Phrase {
  switch (step.label) {
    case 'aim':
    case 'crash':
    case 'retry.accept':
    case 'retry.reject':
      return phrase`cell = ${step.cell}`;
    case 'eat':
      return phrase`cell = ${step.cell}, value = ${step.value}`;
    case 'pending':
      return change('pending', step);
    case 'random':
      return phrase`random(${step.below}) = ${step.value}`;
    case 'win':
    case 'queue.empty':
      return [];

    case 'queue.read':
    case 'queue.write':
      return step.slot === undefined ? phrase`item = ${step.item}` : phrase`slot = ${step.slot}, item = ${step.item}`;
    case 'queue.front':
      return change(PK, step);
    case 'queue.rear':
      return step.length === undefined ? change(KK, step) : [...change(KK, step), `, length = ${step.length}`];
    case 'queue.length':
      return change('length', step);
    case 'queue.full':
      return phrase`size = ${step.size}`;
    case 'queue.copy':
      return [...phrase`item = ${step.item}, `, ...change('slot', step)];
    case 'queue.grow':
      return change('n', step);
    case 'scan.compare':
      return phrase`slot = ${step.slot}, item = ${step.item}, cell = ${step.cell}`;

    case 'map.read':
      return phrase`cell = ${step.cell}, index = ${step.index}, value = ${step.value}`;
    case 'map.write':
      return [...phrase`cell = ${step.cell}, index = ${step.index}, `, ...change('value', step)];
    case 'screen.read':
    case 'screen.draw':
      return phrase`cell = ${step.cell}, "${step.text}"`;

    case 'deck.fill':
      return phrase`cells = ${step.cells}`;
    case 'deck.mark':
      return phrase`index = ${step.index}`;
    case 'deck.front':
      return change('i', step);
    case 'deck.back':
      return change('j', step);
    case 'deck.pack':
      return phrase`deck[${step.from}] ↔ deck[${step.to}]`;
    case 'deck.count':
      return phrase`live = ${step.live}`;
    case 'deck.swap':
      return phrase`deck[${step.from}] ↔ deck[${step.to}], card = ${step.card}`;
    case 'deck.shrink':
      return change('live', step);
  }
}
