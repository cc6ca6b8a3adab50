import { type Search, search, type SearchNode } from '../../core/engine/search.js';
import type { Cell } from '../../core/structures/cell.js';
import { at, present } from '../../core/structures/checked.js';
import type { GameFrame, GameState } from '../../ui/frames/frame.js';

/** Cells are shown counted from 1, so that a queue's nth dequeue takes number n. */
export const FIRST_NUMBER = 1;

/** A cell that has stood in the search's queue, or on its stack. */
export interface SearchEntry {
  cell: Cell;
  /** Its place in the order of being added. A queue gives them up in that order too. The head is 0. */
  index: number;
  /** The entry whose neighbour it is. */
  from?: SearchEntry;
}

/** The pilot's search after so many dequeues, or pops. */
export interface SearchState {
  isDepthFirst: boolean;
  /** The tick at which it was made, if the snake has moved along its path since. */
  since?: number;
  dequeues: number;
  /** The dequeues of the whole search. */
  length: number;
  /** All that has been enqueued so far. */
  entries: SearchEntry[];
  /** Those that have been dequeued and are done with, the latest one, and those still waiting, oldest first. */
  taken: SearchEntry[];
  current?: SearchEntry;
  waiting: SearchEntry[];
  /** What the current one has enqueued. */
  added: SearchEntry[];
  /** Present at the end. With no food in reach, the path leads where the pilot then goes: to the last cell. */
  ending?: { hasFood: boolean; path: SearchEntry[] };
}

/** The pilot begins with the head's neighbours, which is what taking out the head comes to. */
function entriesOf({ start, frontier, taken }: Search): { all: SearchEntry[]; inTurn: SearchEntry[] } {
  const entryOf = new Map<SearchNode | undefined, SearchEntry>([[undefined, { cell: start, index: 0 }]]);
  for (const visit of frontier)
    entryOf.set(visit, { cell: visit.cell, index: entryOf.size, from: entryOf.get(visit.from) });
  return { all: [...entryOf.values()], inTurn: [undefined, ...taken].map((visit) => present(entryOf.get(visit))) };
}

function pathTo(last: SearchEntry): SearchEntry[] {
  const path: SearchEntry[] = [];
  for (let entry: SearchEntry | undefined = last; entry; entry = entry.from) path.push(entry);
  return path.reverse();
}

/** Cuts the pilot's own search short. By default it is left whole. */
export function searchStateOf(
  { program, heading, depthFirst }: Pick<GameState, 'program' | 'heading' | 'depthFirst'>,
  wanted = Infinity,
  isDepthFirst = !!depthFirst,
): SearchState {
  const route = depthFirst?.route;
  const made = route?.search ?? search(program, heading, isDepthFirst);
  const { all, inTurn } = entriesOf(made);
  const { length } = inTurn;
  const dequeues = Math.min(wanted, length);

  const done = new Set(inTurn.slice(0, dequeues));
  const entries = all.filter(({ from }) => !from || done.has(from));
  const current = inTurn[dequeues - 1];
  const waiting = entries.filter((entry) => !done.has(entry));
  return {
    isDepthFirst,
    since: route && route.tick < program.log.tick ? route.tick : undefined,
    dequeues,
    length,
    entries,
    taken: inTurn.slice(0, Math.max(0, dequeues - 1)),
    current,
    waiting,
    added: current ? waiting.filter(({ from }) => from === current) : [],
    ending: dequeues === length ? { hasFood: !!made.found, path: pathTo(at(inTurn, length - 1)) } : undefined,
  };
}

const stateOfFrame = new WeakMap<GameFrame, SearchState>();

/** The search that a frame shows. The board and the panel share it, however often they are drawn. */
export function searchStateIn(frame: GameFrame): SearchState {
  const search = stateOfFrame.get(frame) ?? searchStateOf(frame.game, frame.dequeues);
  stateOfFrame.set(frame, search);
  return search;
}

/** A pilot searches only between two ticks, so no other moment has a search to show. */
export const hasSearch = ({ line, hasEnded }: GameState): boolean => line === 0 && !hasEnded;

export const showsSearch = ({ show, game }: GameFrame): boolean => !!show?.includes('search') && hasSearch(game);
