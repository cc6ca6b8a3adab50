import type { Snapshot } from '../../core/engine/snapshot.js';
import type { OperationName } from '../../core/structures/steps.js';

/** What was done to a structure. `operation` is the method's name, and `ok` is false if it was refused. */
export interface Change {
  operation: OperationName | 'clear' | 'undo' | 'redo';
  /** The item that was offered, or that was removed. */
  item: unknown;
  ok: boolean;
}

/** The events that a page can listen for. */
export interface SnakeEvents {
  'snake-tick': CustomEvent<{ tick: number }>;
  'snake-eat': CustomEvent<{ tick: number; x: number; y: number; value: number }>;
  'snake-over': CustomEvent<Snapshot>;
  'snake-seek': CustomEvent<{ tick: number }>;
  'snake-score': CustomEvent<{ score: number; right: number; total: number; complete: boolean }>;
  'snake-change': CustomEvent<Change>;
  'snake-error': CustomEvent<{ message: string }>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- They bubble, so any element, the document and the window hear them.
  interface GlobalEventHandlersEventMap extends SnakeEvents {}
}

/** Tells the page of something, through any shadow roots. */
export function fire<Type extends keyof SnakeEvents>(
  target: EventTarget,
  type: Type,
  detail: SnakeEvents[Type]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
