import type { Frame } from '../frames/frame.js';
import { paragraph, type Phrase } from '../i18n/phrase.js';
import type { Key, Say, Words } from '../i18n/say.js';
import { hasStep, stepsOf, type Step } from '../structures/steps.js';
import { itemText } from './band/lettering.js';

type Sentence = [Key, Words?];
type Doings = Pick<Frame, 'queue' | 'steps' | 'allSteps'>;

/** A read or a write, and the move of the pointer that has followed it, make one sentence. */
function slotSentence(key: 'readSlot' | 'wroteSlot', step: Step, next: Step | undefined): Sentence {
  const moveLabel = key === 'readSlot' ? 'queue.front' : 'queue.rear';
  if (next?.label !== moveLabel) return [key, step];
  const hasWrapped = next.to < next.from;
  return [hasWrapped ? `${key}Wrapped` : `${key}Moved`, { ...step, to: next.to }];
}

function writeSentences(step: Step<'queue.write'>, next: Step | undefined, doings: Doings): Sentence[] {
  const { queue, steps, allSteps } = doings;
  const sentences: Sentence[] = [];
  if (step.topic === 'head' && !hasStep(allSteps, 'queue.read')) sentences.push(['keptTail']);
  if (queue.kind === 'shift') sentences.push(['shifted', { n: stepsOf(steps, 'queue.copy').length }]);
  sentences.push(step.slot === undefined ? ['wroteEnd', step] : slotSentence('wroteSlot', step, next));
  return sentences;
}

function sentencesOn(step: Step, next: Step | undefined, doings: Doings): Sentence[] {
  switch (step.label) {
    case 'queue.read':
      return [step.slot === undefined ? ['readEnd', step] : slotSentence('readSlot', step, next)];
    case 'queue.write':
      return writeSentences(step, next, doings);
    case 'queue.full':
      if (doings.queue.overflow === 'grow') return [];
      return [[doings.queue.overflow === 'refuse' ? 'refused' : 'overwritten']];
    case 'queue.grow':
      return [['doubled', { n: step.to }]];
    case 'queue.empty':
      return [['wasEmpty']];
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

const withShortItem = (words: Words) => ('item' in words ? { ...words, item: itemText(words.item) } : words);

/** What the steps did, in plain sentences. */
export function narrate(doings: Doings, say: Say): Phrase {
  const { steps } = doings;
  const crash = steps.findIndex(({ label }) => label === 'crash');
  const end = crash < 0 ? steps.length : crash + 1;
  const sentences = steps.slice(0, end).flatMap((step, place) => sentencesOn(step, steps[place + 1], doings));
  sentences.push(...aftermath(steps.slice(end)));

  const placed = stepsOf(steps, 'screen.draw').filter(({ topic }) => topic === 'food');
  if (placed.length > 0) sentences.push(['placed', { n: placed.length }]);
  const [aim] = stepsOf(steps, 'aim');
  if (aim && sentences.length === 0) sentences.push(['aimed', aim]);

  return paragraph(sentences.map(([key, words = {}]) => say.phrase(key, withShortItem(words))));
}
