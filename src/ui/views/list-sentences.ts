import { type LinkedNodes, NONE } from '../../core/structures/linked-nodes.js';
import { type Step, stepsOf } from '../../core/structures/steps.js';
import { KK, PK } from '../../i18n/phrase.js';
import type { GameKey, MessageArgs, Translator } from '../../i18n/translator.js';
import { nodeName } from './node-names.js';

export type Sentence = [GameKey, MessageArgs?];

/** What one of a list's `steps` did. Nothing, if it is a step that other structures have too. */
export function listSentences(
  step: Step,
  steps: readonly Step[],
  list: LinkedNodes<unknown>,
  say: Translator,
): Sentence[] | undefined {
  const nameOf = (pointer: number) => nodeName(list, pointer, say('dummy'));
  const { table } = list.design;
  switch (step.label) {
    // A walk is told once, however long it is.
    case 'list.before': {
      const walked = stepsOf(steps, 'list.walk');
      const { node } = walked.at(-1) ?? step;
      if (node === NONE) return [['noneBefore']];
      return [[walked.length > 0 ? 'walked' : 'startedAt', { n: walked.length, node: nameOf(node) }]];
    }
    case 'list.new':
      if (table) return [['tookSlot', { slot: nameOf(step.node) }]];
      return [[list.storage.name === 'linked' ? 'madeNodeFor' : 'madeNode', { ...step, node: nameOf(step.node) }]];
    case 'list.old':
      return step === steps.at(-1) ? [['notedOld', { node: nameOf(step.node) }]] : [];
    case 'list.write':
      return [['wroteSlot', { ...step, slot: nameOf(step.node) }]];
    case 'list.read':
      return table ? [['readSlot', { ...step, slot: nameOf(step.node) }]] : [];
    case 'list.next':
    case 'list.link':
      return [[table ? 'setNext' : 'pointsTo', { node: nameOf(step.node), to: nameOf(step.to) }]];
    case 'list.prev':
    case 'list.back':
      return [[table ? 'setPrev' : 'pointsBack', { node: nameOf(step.node), to: nameOf(step.to) }]];
    case 'list.front':
    case 'list.rear':
    case 'list.free':
      return [['moved', { pointer: step.label === 'list.front' ? PK : KK, to: nameOf(step.to) }]];
    case 'list.delete':
      return [['freedNode', { node: nameOf(step.node) }]];
    case 'list.range':
      return [['noSuchPlace', step]];
    case 'queue.full':
      return [['noFreeSlot']];
    case 'queue.empty':
      return [['listWasEmpty']];
    default:
      return undefined;
  }
}
