import { isLinked } from '../../core/structures/linked-nodes.js';
import { doublesWhenFull, isRing, isStack } from '../../core/structures/queue.js';
import { isWrap, type Step, stepsOf } from '../../core/structures/steps.js';
import { readIn } from '../../core/structures/structure.js';
import { KK, paragraph, type Phrase, PK } from '../../i18n/phrase.js';
import type { MessageArgs, Translator } from '../../i18n/translator.js';
import type { QueueMoment } from '../frames/frame.js';
import { itemText } from './item-text.js';
import { listSentences, type Sentence } from './list-sentences.js';
import { storedIn } from './names.js';
import { numbered } from './numbered.js';

type Doings = Pick<QueueMoment, 'queue' | 'steps' | 'allSteps'>;

function sentencesOn(step: Step, { queue, steps }: Doings): Sentence[] {
  const fullTest = queue.convention?.fullTest;
  switch (step.label) {
    case 'queue.read':
      return [[step.slot === undefined ? 'readEnd' : 'readSlot', step]];
    case 'queue.write': {
      const written: Sentence = [step.slot === undefined ? 'wroteEnd' : 'wroteSlot', step];
      return queue.storage.shiftsOn === 'enqueue'
        ? [['shifted', { n: stepsOf(steps, 'queue.copy').length }], written]
        : [written];
    }
    case 'queue.start':
      return [['moved', { ...step, pointer: PK }]];
    case 'queue.enter':
      return [['moved', { ...step, pointer: KK }]];
    case 'queue.front':
    case 'queue.rear': {
      const wrap = step.isBack ? 'wrappedBack' : 'wrapped';
      const move = step.isBack ? 'movedBack' : 'moved';
      return [[isWrap(step) ? wrap : move, { ...step, pointer: step.label === 'queue.rear' ? KK : PK }]];
    }
    case 'queue.reset':
      return [['wasLast', step]];
    case 'queue.added':
    case 'queue.removed':
      return [[step.to === queue.stored ? 'stored' : 'storedEarlier', { name: storedIn(queue), to: step.to }]];
    case 'queue.full':
      if (isStack(queue)) return [['stackOverflow']];
      if (fullTest === 'linear' && isRing(queue)) return [['ranOut', { n: queue.slots.length - queue.size }]];
      return doublesWhenFull(queue.overflow) ? [] : [[queue.overflow === 'refuse' ? 'refused' : 'overwritten']];
    case 'queue.resize':
      return [[step.to > step.from ? 'doubled' : 'halved', { n: step.to }]];
    case 'queue.empty':
      return [[isStack(queue) ? 'stackUnderflow' : 'wasEmpty']];
    case 'eat':
      return [['ate', step]];
    case 'crash':
      return [[step.into === 'wall' ? 'hitWall' : 'hitBody', step]];
    case 'win':
      return [['boardFull']];
    default:
      return [];
  }
}

/** What follows a crash is too long to tell step by step: the price of the hit, or the clearing up. */
function aftermath(steps: readonly Step[]): Sentence[] {
  const lost = stepsOf(steps, 'queue.read').filter(({ topic }) => topic === 'tail');
  if (lost.length > 0) return [['lost', { n: lost.length }]];
  const lastMove = stepsOf(steps, 'queue.front').at(-1);
  return lastMove ? [['drained', lastMove]] : [];
}

const withShortItem = (words: MessageArgs) => ('item' in words ? { ...words, item: itemText(words.item) } : words);

/** What the steps did, in plain sentences. */
export function narrate(doings: Doings, say: Translator): Phrase {
  const { queue, steps, allSteps } = doings;
  const crash = steps.findIndex(({ label }) => label === 'crash');
  const end = crash < 0 ? steps.length : crash + 1;
  // A tick that reads nothing says so as its enqueue begins.
  const [growth] = readIn(allSteps) ? [] : stepsOf(steps, 'queue.write', 'queue.rear', 'list.new');
  const sentences: Sentence[] = [];
  for (const step of steps.slice(0, end)) {
    if (step === growth && step.topic === 'head') sentences.push(['keptTail']);
    const ofList = isLinked(queue) ? listSentences(step, steps, queue, say) : undefined;
    sentences.push(...(ofList ?? sentencesOn(numbered(step, queue), doings)));
  }
  sentences.push(...aftermath(steps.slice(end)));

  const placed = stepsOf(steps, 'screen.draw').filter(({ topic }) => topic === 'food');
  if (placed.length > 0) sentences.push(['placed', { n: placed.length }]);
  const [aim] = stepsOf(steps, 'aim');
  if (aim && sentences.length === 0) sentences.push(['aimed', aim]);

  return paragraph(sentences.map(([key, words = {}]) => say.phrase(key, withShortItem(words))));
}
