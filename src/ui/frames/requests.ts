import type { Goal } from '../../core/engine/goals.js';
import type { CodeLanguage } from '../../core/input/look.js';
import type { PilotName } from '../../core/input/options.js';
import type { Choice } from '../../core/programs/menus.js';
import type { Direction } from '../../core/structures/cell.js';
import type { MemorySpan } from './found.js';
import type { Pointing, Veil } from './frame.js';

/** Milliseconds a tick; or no clock, and a tick for each key. */
export type Speed = number | 'byKey';

/** On a phone the structures take turns: the queue's array, the whole of its panel, the food and the grid. */
export type Tab = 'queue' | 'ring' | 'deck' | 'grid';

/** What a transport bar asks of whatever it drives. */
type TransportRequest =
  { type: 'playOrPause' } | { type: 'restart' } | { type: 'step'; ticks: number } | { type: 'seek'; tick: number };

/** What changes a game, or what its frames show. */
export type PlayRequest =
  | TransportRequest
  | { type: 'spaceBar' }
  | { type: 'pause' }
  | { type: 'stepLine'; lines: number }
  | { type: 'runUntil'; goal: Goal }
  | { type: 'steer'; direction: Direction }
  | { type: 'inspect'; direction: Direction }
  | { type: 'choose'; choice: Choice }
  | { type: 'speed'; speed: Speed }
  | { type: 'pilot'; pilot: PilotName }
  | { type: 'point'; pointing?: Pointing }
  | { type: 'search'; dequeues: number }
  | { type: 'veil'; veil?: Veil };

/** Views and panels change nothing themselves. They ask, and the owner of their frames decides. */
export type Request =
  | PlayRequest
  | { type: 'lastWrite'; spans: MemorySpan[] }
  | { type: 'share' }
  | { type: 'showKeys' }
  | { type: 'fullScreen' }
  | { type: 'tab'; tab: Tab }
  | { type: 'copyCode'; code: string }
  | { type: 'codeLanguage'; language: CodeLanguage };

const REQUEST = 'snake-classroom:request';

export function send(from: EventTarget | null, request: Request): void {
  from?.dispatchEvent(new CustomEvent(REQUEST, { detail: request, bubbles: true, composed: true }));
}

/** A listener that sends a request up from the element that it listens on. */
export const sends =
  (request: Request) =>
  (event: Event): void =>
    send(event.currentTarget, request);

/** Requests are ours alone, so they stop at the owner that answers them. */
export function answerRequests(owner: EventTarget, answer: (request: Request) => void): void {
  owner.addEventListener(REQUEST, (event) => {
    event.stopPropagation();
    answer((event as CustomEvent<Request>).detail);
  });
}

/** Hears the requests made inside `root` on their way, before their owners do. */
export function overhearRequests(root: EventTarget, hear: (request: Request) => void): void {
  root.addEventListener(REQUEST, (event) => hear((event as CustomEvent<Request>).detail), { capture: true });
}
