import { search, type SearchNode } from '../../core/engine/pilots.js';
import type { Cell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import type { GameFrame, GameState } from '../../ui/frames/frame.js';

/** Cells are shown counted from 1, so that the nth dequeue takes number n. */
export const FIRST_NUMBER = 1;

/** A cell that has stood in the search's queue. */
export interface SearchEntry {
  cell: Cell;
  /** Its place in the order of enqueuing, which is also that of dequeuing. The head is 0. */
  index: number;
  /** The entry whose neighbour it is. */
  from?: SearchEntry;
}

/** The pilot's search after so many dequeues. */
export interface SearchState {
  dequeues: number;
  /** The dequeues of the whole search. */
  length: number;
  /** All that has been enqueued so far. */
  entries: SearchEntry[];
  /** Those that have been dequeued and are done with, the latest one, and those still in the queue, front first. */
  taken: SearchEntry[];
  current?: SearchEntry;
  waiting: SearchEntry[];
  /** What the current one has enqueued. */
  added: SearchEntry[];
  /** Present at the end. With no food in reach, the path leads where the pilot then goes: to the last cell. */
  ending?: { hasFood: boolean; path: SearchEntry[] };
}

/** The pilot begins with the head's neighbours, which is what dequeuing the head comes to. */
function entriesOf(head: Cell, visits: SearchNode[]): SearchEntry[] {
  const entryOf = new Map<SearchNode | undefined, SearchEntry>([[undefined, { cell: head, index: 0 }]]);
  for (const visit of visits)
    entryOf.set(visit, { cell: visit.cell, index: entryOf.size, from: entryOf.get(visit.from) });
  return [...entryOf.values()];
}

function pathTo(last: SearchEntry): SearchEntry[] {
  const path: SearchEntry[] = [];
  for (let entry: SearchEntry | undefined = last; entry; entry = entry.from) path.push(entry);
  return path.reverse();
}

/** Cuts the pilot's own search short. By default it is left whole. */
export function searchStateOf(
  { program, heading }: Pick<GameState, 'program' | 'heading'>,
  wanted = Infinity,
): SearchState {
  const { frontier, found } = search(program, heading);
  const all = entriesOf(program.head, frontier);
  const length = 1 + (found ? frontier.indexOf(found) + 1 : frontier.length);
  const dequeues = Math.min(wanted, length);

  const entries = all.filter(({ from }) => !from || from.index < dequeues);
  const current = entries[dequeues - 1];
  const waiting = entries.slice(dequeues);
  return {
    dequeues,
    length,
    entries,
    taken: entries.slice(0, current?.index ?? 0),
    current,
    waiting,
    added: current ? waiting.filter(({ from }) => from === current) : [],
    ending: dequeues === length ? { hasFood: !!found, path: pathTo(at(all, length - 1)) } : undefined,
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
export const showsSearch = ({ show, game }: GameFrame): boolean =>
  !!show?.includes('search') && game.line === 0 && !game.hasEnded;
