import { isLinked, isTable } from '../../core/structures/linked-nodes.js';
import { numberOf } from '../../core/structures/queue.js';
import type { Step } from '../../core/structures/steps.js';
import { KK, type Phrase, phrase, PK } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { gameIn, type QueueMoment } from '../../ui/frames/frame.js';
import { itemText } from '../../ui/views/item-text.js';
import { bothPointers, storedIn } from '../../ui/views/names.js';
import { nodeName } from '../../ui/views/node-names.js';
import { numbered } from '../../ui/views/numbered.js';

const list = (...items: Phrase[]): Phrase => items.flatMap((item, place) => (place > 0 ? [', ', ...item] : item));

/**
 * The values that a step used, under the names that its line gives them. `line` is in English, and `frame` is the
 * moment just after the step.
 */
export function valuesOf(done: Step, line: string, frame: QueueMoment, t: Translator<string>): Phrase {
  const { queue } = frame;
  const step = numbered(done, queue);
  const words = line.split(/\W+/);
  const cellName = ['tail', 'head', 'segment'].find((name) => words.includes(name)) ?? 'cell';
  const is = (name: string, value: unknown) => phrase`${t(name)} = ${value}`;
  const change = (name: unknown, { from, to }: { from?: number; to: number }) =>
    phrase`${typeof name === 'string' ? t(name) : name}: ${from} → ${to}`;
  const nameOf = (pointer: number) => (isLinked(queue) ? nodeName(queue, pointer, t('dummy')) : pointer);
  const link = (field: string, { node, to }: { node: number; to: number }) =>
    isTable(queue)
      ? phrase`${field}[${nameOf(node)}] = ${nameOf(to)}`
      : phrase`${nameOf(node)}.${field} = ${nameOf(to)}`;

  switch (step.label) {
    case 'aim':
    case 'crash':
    case 'retry.accept':
    case 'retry.reject':
      return is('cell', step.cell);
    case 'eat':
      return words.includes('score') ? is('score', gameIn(frame)?.program.score) : is('digit', step.value);
    case 'pending':
      return change('pending', step);
    case 'random':
      return phrase`random(${step.below}) = ${step.value}`;
    case 'win':
    case 'queue.empty':
      return [];

    case 'queue.read':
    case 'queue.write':
      return step.slot === undefined
        ? is('item', itemText(step.item))
        : list(is('slot', step.slot), is('item', itemText(step.item)));
    case 'queue.front':
    case 'queue.start':
      return change(PK, step);
    case 'queue.reset':
      return bothPointers(frame);
    case 'queue.added':
    case 'queue.removed':
      return change(storedIn(queue), step);
    case 'queue.look':
      return phrase`→ ${typeof step.answer === 'boolean' ? t(`${step.answer}`) : step.answer}`;
    case 'queue.rear':
      return step.length === undefined ? change(KK, step) : list(change(KK, step), is('length', step.length));
    case 'queue.length':
      return change('length', step);
    case 'queue.enter':
      return change(KK, step);
    case 'queue.sparse':
    case 'queue.full':
      return is('size', step.size);
    case 'queue.copy':
      return list(
        words.includes('i') ? is('i', step.to) : is('slot', numberOf(queue, step.to)),
        is('item', itemText(step.item)),
      );
    case 'queue.resize':
      return list(bothPointers(frame), is('n', step.to));
    case 'list.before':
    case 'list.walk':
      return is('before', nameOf(step.node));
    case 'list.new':
      return is('node', nameOf(step.node));
    case 'list.old':
    case 'list.delete':
      return is('old', nameOf(step.node));
    case 'list.write':
    case 'list.read':
      return is('item', itemText(step.item));
    case 'list.next':
    case 'list.link':
      return link('next', step);
    case 'list.prev':
    case 'list.back':
      return link('prev', step);
    case 'list.front':
    case 'list.rear':
    case 'list.free':
      return phrase`${step.label === 'list.front' ? PK : KK}: ${nameOf(step.from)} → ${nameOf(step.to)}`;
    case 'list.range':
      return list(is('place', step.place), is('length', queue.size));

    case 'scan.compare':
      return list(
        ...(step.slot === undefined ? [] : [is('slot', step.slot)]),
        is('item', itemText(step.item)),
        is('cell', step.cell),
      );

    case 'map.read':
      return list(is('cell', step.cell), is(words.includes('i') ? 'i' : 'index', step.index), is('value', step.value));
    case 'map.write':
      return list(is(cellName, step.cell), is('index', step.index), change('value', step));
    case 'screen.read':
      return list(is(cellName, step.cell), phrase`"${step.text}"`);
    case 'screen.draw':
      // The line names its own character, which need not be the console's.
      return is(words.includes('at') ? 'cell' : cellName, step.cell);

    case 'deck.fill':
      return is('cells', step.cells);
    case 'deck.mark':
      return is('i', step.index);
    case 'deck.front':
      return change('i', step);
    case 'deck.back':
      return change('j', step);
    case 'deck.pack':
      return phrase`deck[${step.from}] ↔ deck[${step.to}]`;
    case 'deck.count':
      return is('live', step.live);
    case 'deck.swap':
      return list(phrase`deck[${step.from}] ↔ deck[${step.to}]`, is('card', step.card));
    case 'deck.shrink':
      return change('live', step);
  }
}
