import type { Frame } from '../../ui/frames/frame.js';
import { KK, phrase, PK, type Phrase } from '../../i18n/phrase.js';
import { numberOf } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import { bothPointers } from '../../ui/views/names.js';
import { numbered } from '../../ui/views/numbered.js';

const change = (name: unknown, { from, to }: { from?: number; to: number }) => phrase`${name}: ${from} → ${to}`;

/** The values that a step used, under the names that its line gives them. `frame` is the moment just after it. */
export function valuesOf(done: Step, line: string, frame: Frame): Phrase {
  const { queue, game } = frame;
  const step = numbered(done, queue);
  const words = line.split(/\W+/);
  const nameAmong = (...names: string[]) => names.find((name) => words.includes(name)) ?? names.at(-1);
  const cellName = nameAmong('tail', 'head', 'segment', 'cell');
  const indexName = nameAmong('i', 'index');

  switch (step.label) {
    case 'aim':
    case 'crash':
    case 'retry.accept':
    case 'retry.reject':
      return phrase`cell = ${step.cell}`;
    case 'eat':
      return words.includes('score') ? phrase`score = ${game?.program.score}` : phrase`digit = ${step.value}`;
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
    case 'queue.start':
      return change(PK, step);
    case 'queue.reset':
      return bothPointers(frame);
    case 'queue.added':
    case 'queue.removed':
      return change(queue.convention?.tells, step);
    case 'queue.look':
      return phrase`→ ${step.answer}`;
    case 'queue.rear':
      return step.length === undefined ? change(KK, step) : [...change(KK, step), `, length = ${step.length}`];
    case 'queue.length':
      return change('length', step);
    case 'queue.full':
      return phrase`size = ${step.size}`;
    case 'queue.copy':
      return words.includes('i')
        ? phrase`i = ${step.to}, item = ${step.item}`
        : phrase`slot = ${numberOf(queue, step.to)}, item = ${step.item}`;
    case 'queue.grow':
      return [...bothPointers(frame), `, n = ${step.to}`];
    case 'scan.compare':
      return phrase`slot = ${step.slot}, item = ${step.item}, cell = ${step.cell}`;

    case 'map.read':
      return phrase`cell = ${step.cell}, ${indexName} = ${step.index}, value = ${step.value}`;
    case 'map.write':
      return [...phrase`${cellName} = ${step.cell}, index = ${step.index}, `, ...change('value', step)];
    case 'screen.read':
      return phrase`${cellName} = ${step.cell}, "${step.text}"`;
    case 'screen.draw':
      // The line names its own character, which need not be the console's.
      return phrase`${words.includes('at') ? 'cell' : cellName} = ${step.cell}`;

    case 'deck.fill':
      return phrase`cells = ${step.cells}`;
    case 'deck.mark':
      return phrase`i = ${step.index}`;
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
