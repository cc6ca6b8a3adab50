import type { Direction } from '../../core/structures/cell.js';
import type { Request } from '../frames/requests.js';
import { belongsToControl, consume, isShortcut } from './events.js';

type Keys<T> = Partial<Record<string, T>>;

const ARROWS: Keys<Direction> = { ArrowUp: 'up', ArrowLeft: 'left', ArrowDown: 'down', ArrowRight: 'right' };
/** By place on the keyboard rather than by letter, so that every layout has them. */
const WASD: Keys<Direction> = { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' };

const STEPS: Keys<Request> = {
  ',': { type: 'step', ticks: -1 },
  '.': { type: 'step', ticks: 1 },
  '<': { type: 'stepLine', lines: -1 },
  '>': { type: 'stepLine', lines: 1 },
};
/** For a layout that has letters in those places. */
const STEP_PLACES: Keys<{ plain: string; shifted: string }> = {
  Comma: { plain: ',', shifted: '<' },
  Period: { plain: '.', shifted: '>' },
};

function requestFor({ key, code, shiftKey }: KeyboardEvent): Request | undefined {
  const direction = ARROWS[key] ?? WASD[code];
  if (direction) return { type: shiftKey ? 'inspect' : 'steer', direction };
  if (key === ' ') return { type: 'spaceBar' };
  if (key === '?') return { type: 'showKeys' };

  const place = STEP_PLACES[code];
  return STEPS[key] ?? (place && STEPS[shiftKey ? place.shifted : place.plain]);
}

interface Owner {
  /** Says whether the key has another meaning just now, as in a menu, and has been taken. */
  offer?(event: KeyboardEvent): boolean;
  answer(request: Request): void;
}

/** For `keydown` on a game alone, so that only the focused one takes keys. Tab and the browser's shortcuts pass by. */
export const keyListener =
  (owner: Owner) =>
  (event: KeyboardEvent): void => {
    if (isShortcut(event) || belongsToControl(event) || /^(Tab|Shift|F\d+)$/.test(event.key)) return;
    if (owner.offer?.(event)) return consume(event);

    const request = requestFor(event);
    if (!request) return;
    consume(event);
    const isHeldSpace = request.type === 'spaceBar' && event.repeat;
    if (!isHeldSpace) owner.answer(request);
  };
