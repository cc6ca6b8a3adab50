import { range } from '../../../core/structures/bounds.js';
import { at } from '../../../core/structures/checked.js';
import { EMPTY } from '../../../core/structures/grid-map.js';
import type { Argument, Datum } from '../../../runtimes/protocol.js';
import { type Grader, value } from '../grading/grader.js';
import { type Hint, TestFailure } from '../grading/test-failure.js';
import { text } from '../grading/text.js';
import type { Picture } from '../grading/trial.js';
import { hint } from '../hints/hint.js';
import { cardsPicture } from '../pictures/cards.js';
import { boardOf, gamePicture } from '../pictures/game.js';
import { gridPicture } from '../pictures/grid.js';
import { demandFairness, methodOf } from './chance/fairness.js';
import { heatSquare } from './chance/heat-map.js';
import { feed, FOODS_A_DEAL, mapOf, playHungry } from './chance/hungry-game.js';
import {
  type Distribution,
  distributionOf,
  drawsIn,
  random,
  type SampledCall,
  storyOf,
  weightOf,
} from './chance/runs.js';
import type { Exercise } from './exercise.js';

/** Three cards come first: they are the fewest on which the usual bias shows. */
const DECKS = [3, 4, 5, 2];
/** In the game. A method that lists every order is fair, and could not list those of many more. */
const MAX_CARDS = 7;

interface Shuffled extends SampledCall {
  cards: number[];
  gave: Datum;
}

/** Not 0, 1, 2, so that a card is never mistaken for its place. */
const deckOf = (n: number) => range(1, n).map((card) => card * 10);

const ordersOf = (cards: number[]): number[][] =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((first) => ordersOf(cards.filter((card) => card !== first)).map((rest) => [first, ...rest]));

function lossHint(deck: number[], left: Datum[], gave: Datum): Hint | undefined {
  if (left.length < deck.length) return Array.isArray(gave) || left.length === 0 ? hint('hintInPlace') : undefined;
  if (left.includes(null)) return hint('hintPastEnd');
  return left.length === deck.length && new Set(left).size < deck.length ? hint('hintSwap') : undefined;
}

async function shuffleOnce(grader: Grader, deck: number[], draw: Argument): Promise<Shuffled> {
  const { after, gave, call } = await grader.call({
    name: 'shuffle',
    args: [value(deck), draw],
    shown: 'cards, random',
  });
  const left = Array.isArray(after[0]) ? after[0] : [];
  const draws = drawsIn(after[1]);
  if (left.length !== deck.length || !deck.every((card) => left.includes(card))) {
    const what = text('foundLostCards', { before: grader.spell(deck), after: grader.spell(left) });
    const picture: Picture = (look) => cardsPicture(deck, left, look);
    throw new TestFailure(what, { hint: lossHint(deck, left, gave), wrongCall: call, calls: storyOf(draws), picture });
  }
  const cards = left as number[];
  return { ...draws, cards, gave, outcome: grader.spell(cards) };
}

function biasHint(deck: number[], { runs, isExact }: Distribution<Shuffled>): Hint | undefined {
  const n = deck.length;
  const staying = deck.map((card, place) => runs.filter(({ cards }) => cards[place] === card).length);
  const fixed = staying.indexOf(runs.length);
  const returnsAnother = runs.some(({ gave }) => Array.isArray(gave) && gave.join() !== deck.join());
  if (staying.every((count) => count === runs.length)) return hint(returnsAnother ? 'hintInPlace' : 'hintStill');
  if (fixed >= 0) return hint('hintNeverMoves', { place: fixed });
  if (staying.every((count) => count === 0)) return hint('hintNeverItself');
  const orders = ordersOf(deck).length;
  if (isExact && runs.length < orders) return hint('hintFewWays', { ways: runs.length, n: orders });
  const drawsFromAll = ({ bounds }: SampledCall) =>
    bounds.length === at(runs, 0).bounds.length && bounds.every((each) => each === n);
  return runs.every(drawsFromAll) ? hint('hintAnyIndex') : undefined;
}

/** Where each card ends, over the first `count` runs. */
function heatMap(deck: number[], { runs, total }: Distribution<Shuffled>, count = runs.length): Picture {
  return ({ t }) => {
    const weightAt = (card: number, place: number) =>
      weightOf(runs.slice(0, count).filter(({ cards }) => cards[place] === card));
    const row = (card: number) =>
      deck.map((_, place) => heatSquare(weightAt(card, place), total, 1 / deck.length, t.language));
    const caption = t('heatOfCards', { n: count, all: runs.length });
    return gridPicture({ cols: deck.length, squares: deck.flatMap(row), rowNames: deck.map(String), caption });
  };
}

async function weigh(grader: Grader, deck: number[]): Promise<Distribution<Shuffled>> {
  const trial = grader.begin('trialDeck', { n: deck.length });
  const experiment = (draw: Argument) => shuffleOnce(grader, deck, draw);
  const census = await distributionOf(experiment);
  for (const [place, run] of census.runs.entries()) {
    const picture: Picture = (look) => [cardsPicture(deck, run.cards, look), heatMap(deck, census, place + 1)(look)];
    trial.show(picture, storyOf(run));
  }
  await demandFairness(experiment, census, {
    outcomes: ordersOf(deck).map((order) => grader.spell(order)),
    outcomesOf: ({ outcome }) => [outcome],
    nameOf: (order) => text('outcomeOrder', { order }),
    hint: () => biasHint(deck, census),
  });
  return census;
}

/** Some empty cells from all over the board are the cards, and the top three get the food. */
async function dealFood(grader: Grader, beside: Picture): Promise<void> {
  const trial = grader.begin('trialFood');
  let calls: string[] = [];
  await playHungry(trial, async (timeline, isHungry) => {
    if (isHungry) {
      const empty = mapOf(timeline).flatMap((content, index) => (content === EMPTY ? index : []));
      const stride = Math.ceil(empty.length / MAX_CARDS) + 1;
      const hand = empty.filter((_, place) => (place + timeline.tick) % stride === 0);
      const { cards } = await shuffleOnce(grader, hand, random(timeline.tick));
      const top = cards.slice(0, FOODS_A_DEAL);
      feed(timeline, top);
      calls = ['shuffle(cards, random)', `cards = [${top.join(', ')}, …]`];
    }
    const frame = boardOf(timeline);
    trial.show((look) => [gamePicture(frame), beside(look)], calls);
  });
}

export const shuffle: Exercise = {
  task: 'taskShuffle',
  names: ['shuffle'],
  starter: {
    javascript: (t) => `function shuffle(cards, random) {
  // ${t('codeShuffle')}
}
`,
    python: (t) => `def shuffle(cards, random):
    # ${t('codeShuffle')}
    pass
`,
    cpp: (t) => `#include <vector>
using namespace std;

void shuffle(vector<int> &cards, int random(int n)) {
    // ${t('codeShuffle')}
}
`,
  },

  async examine(grader) {
    const censuses = [];
    for (const n of DECKS) censuses.push(await weigh(grader, deckOf(n)));
    await dealFood(grader, heatMap(deckOf(at(DECKS, 1)), at(censuses, 1)));
    return [text('passedShuffle'), methodOf(censuses)];
  },
};
