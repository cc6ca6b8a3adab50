import { DIRECTIONS, neighbour, type Direction } from '../../structures/cell.js';
import { belongsToControl, consume, isShortcut, type Host } from '../shared/connection.js';
import type { Player } from './player.js';

/** By place on the keyboard rather than by letter, so that every layout has them. In the order of DIRECTIONS. */
const WASD = ['KeyW', 'KeyD', 'KeyS', 'KeyA'];
const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

export interface KeyActions {
  /** Says whether a menu took the key. */
  offer(event: KeyboardEvent): boolean;
  toggle(): void;
  showKeys(): void;
}

/** Moves the highlight over the board, as a mouse would. */
function inspect({ stage, timeline }: Player, direction: Direction): void {
  const { head, screen, traits } = timeline.program;
  const next = stage.pointed ? neighbour(stage.pointed, direction) : head;
  if (next.x >= 0 && next.y >= 0 && next.x * (traits.cellWidth ?? 1) < screen.cols && next.y < screen.rows)
    stage.point(next);
}

function actionOf(event: KeyboardEvent, player: Player, actions: KeyActions): (() => void) | undefined {
  const { key, code, shiftKey, repeat } = event;
  const direction = DIRECTIONS[Math.max(ARROWS.indexOf(key), WASD.indexOf(code))];
  if (direction)
    return () => (shiftKey && !player.stage.isRunning ? inspect(player, direction) : player.steer(direction));
  if (key === ' ') return () => repeat || actions.toggle();
  if (key === '?') return actions.showKeys;
  if (key === 'Escape' && player.stage.pointed) return () => player.stage.point();

  const by = key === ',' || key === '<' ? -1 : key === '.' || key === '>' ? 1 : { Comma: -1, Period: 1 }[code];
  if (!by) return undefined;
  return () => {
    player.pause();
    if (/[<>]/.test(key) || (shiftKey && !/[,.]/.test(key))) player.stepLine(by);
    else player.step(by);
  };
}

/** Listens on the host alone, so only the focused game takes keys; Tab and the browser's shortcuts pass by. */
export function listenToKeys(host: Host, player: Player, actions: KeyActions): void {
  host.addEventListener('keydown', (event) => {
    if (isShortcut(event) || belongsToControl(event) || /^(Tab|Shift|F\d+)$/.test(event.key)) return;
    if (actions.offer(event)) return consume(event);
    const action = actionOf(event, player, actions);
    if (!action) return;
    consume(event);
    action();
  });
}
