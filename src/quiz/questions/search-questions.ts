import { PILOTS } from '../../core/engine/pilots.js';
import { runTick } from '../../core/engine/recording.js';
import { search, type SearchNode } from '../../core/engine/search.js';
import { withDefaults } from '../../core/input/options.js';
import { Classroom } from '../../core/programs/classroom.js';
import type { ProgramState } from '../../core/programs/program.js';
import { range } from '../../core/structures/bounds.js';
import { type Cell, type Direction, DIRECTIONS, neighbour, sameCell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { copyOf } from '../../core/structures/copy.js';
import { itemsOf } from '../../core/structures/queue.js';
import type { Random } from '../../core/structures/random.js';
import { phrase, textOf } from '../../i18n/phrase.js';
import { drawGroup } from './game-generator.js';
import type { Mistake, Question } from './question.js';

// Questions on the greedy pilot's own search. They are always about a small game of the quiz's own.

const TICKS_SEARCHED = 90;
/** After this many games, any question of the right kind will do. */
const GAMES_SEARCHED = 12;
/** What a picture can show clearly. */
const SNAKE = { least: 5, most: 12 };
const WAITING = { least: 2, most: 6 };
const MOVES = { least: 3, most: 12 };

const isWithin = (count: number, { least, most }: typeof SNAKE) => count >= least && count <= most;
const cellsOf = (visits: SearchNode[]) => visits.map(({ cell }) => cell);

/** A moment with one food, and the search that finds it. */
interface SearchPuzzle {
  program: ProgramState;
  visits: SearchNode[];
  found: SearchNode;
}

const standing = (program: ProgramState) =>
  ({ before: program, after: program, steps: [], picture: 'search' }) as const;

/** The dequeue of one visit. There is no question once the food has been reached, which would only distract. */
function dequeueOf({ program, visits, found }: SearchPuzzle, front: SearchNode, place: number): Question[] {
  const taken = visits.slice(0, place);
  const waiting = visits.slice(place).filter(({ from }) => !from || taken.includes(from));
  const added = visits.filter(({ from }) => from === front);
  if (!isWithin(waiting.length, WAITING) || waiting.includes(found) || added.includes(found)) return [];

  const closed = [...itemsOf(program.body), ...cellsOf([...taken, ...waiting])];
  const refused = DIRECTIONS.filter((way) => closed.some((cell) => sameCell(cell, neighbour(front.cell, way)))).length;
  // With only one neighbour to pass over, the two mistakes would give the same number.
  if (refused < 2) return [];

  const answer = waiting.length - 1 + added.length;
  return [
    {
      ...standing(program),
      prompt: ['searchIs', 'askFrontier'],
      words: { cells: cellsOf(waiting).map(textOf).join(' ') },
      search: { taken: cellsOf(taken), waiting: cellsOf(waiting), added: cellsOf(added) },
      answer,
      mistakes: [[answer + 1, 'stillWaits'], ...range(2, refused).map((more): Mistake => [answer + more, 'notNew'])],
      working: phrase`${waiting.length} − 1 + ${added.length} = ${answer}`,
      isEdge: added.length > 0,
    },
  ];
}

const frontier = (hunt: SearchPuzzle) =>
  hunt.visits.slice(0, hunt.visits.indexOf(hunt.found)).flatMap((visit, place) => dequeueOf(hunt, visit, place));

function distance({ program, found }: SearchPuzzle): Question[] {
  const path: Cell[] = [];
  for (let visit: SearchNode | undefined = found; visit; visit = visit.from) path.unshift(visit.cell);
  const answer = path.length;
  if (!isWithin(answer, MOVES)) return [];

  const { head } = program;
  const straight = Math.abs(head.x - found.cell.x) + Math.abs(head.y - found.cell.y);
  // Every way round costs an even number of moves, so a short cut is never mistaken for a miscount.
  const shortCuts = range(0, (answer - straight) / 2).map((round): Mistake => [straight + 2 * round, 'throughBody']);
  return [
    {
      ...standing(program),
      prompt: ['huntIs', 'askDistance'],
      words: { head, food: found.cell },
      search: { path },
      answer,
      mistakes: [...shortCuts, [answer + 1, 'countedCells'], [answer - 1, 'countedCells']],
      working: [[head, ...path].map(textOf).join(' → ')],
      isEdge: answer > straight,
    },
  ];
}

const MAKERS = { frontier, distance };
export type SearchKind = keyof typeof MAKERS;
export const SEARCH_KINDS = Object.keys(MAKERS) as SearchKind[];
export const isSearchKind = (kind: string): kind is SearchKind => Object.hasOwn(MAKERS, kind);

function huntsIn(random: Random): SearchPuzzle[] {
  const game = new Classroom(withDefaults({ seed: random.below(2 ** 32), cols: 6 + random.below(3), rows: 5 }));
  const hunts: SearchPuzzle[] = [];
  let heading: Direction = 'right';
  while (game.log.tick < TICKS_SEARCHED && game.status === 'alive' && game.body.size <= SNAKE.most) {
    if (game.food.length === 1 && game.body.size >= SNAKE.least) {
      const { frontier: visits, found } = search(game, heading);
      if (found) hunts.push({ program: copyOf(game), visits, found });
    }
    heading = PILOTS.greedy(game, heading);
    runTick(game, heading);
  }
  return hunts;
}

/** Four in five have a new neighbour to enqueue, or a way round the body. */
export function examineSearch(kind: SearchKind, random: Random): Question {
  const wantsEdge = random.below(5) > 0;
  for (let games = 0; ; games++) {
    const found = huntsIn(random).flatMap(MAKERS[kind]);
    const fitting = found.filter(({ isEdge }) => isEdge === wantsEdge || games >= GAMES_SEARCHED);
    if (fitting.length === 0) continue;
    const alike = drawGroup(fitting, ({ answer }) => answer, random);
    return at(alike, random.below(alike.length));
  }
}
