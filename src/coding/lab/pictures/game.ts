import '../../../figures/console-screen/console-screen.js';
import { html } from 'lit';
import type { Timeline } from '../../../core/engine/timeline.js';
import type { Cell } from '../../../core/structures/cell.js';
import { TextScreen } from '../../../core/structures/text-screen.js';
import { provide } from '../../../ui/controllers/provider.js';
import type { GameFrame } from '../../../ui/frames/frame.js';
import { gameFrame } from '../../../ui/frames/make-frame.js';

const WHITE = 0x1f;
const COLOURS: Record<string, number> = { '@': 0x1e, '♦': 0x1b, '*': 0x1b };

/** The game as it stands, drawn as a snake. */
export const boardOf = (timeline: Timeline): GameFrame => ({ ...gameFrame(timeline), show: ['numbers'] });

/** The game's screen, a text for each row. */
export const rowsOf = ({ program }: Timeline): string[] => program.screen.toText().split('\n');

/** The game as it stands, but with the characters that the pupil's code has left on the screen. */
export function consoleOf(timeline: Timeline, rows = rowsOf(timeline)): GameFrame {
  const frame = gameFrame(timeline);
  const { program } = frame.game;
  const screen = new TextScreen(program.screen.cols, program.screen.rows, WHITE);
  rows.forEach((row, y) => [...row].forEach((char, x) => screen.write(x, y, char, COLOURS[char] ?? WHITE)));
  // The frame's program is a copy that nothing else has seen.
  Object.assign(program, { screen });
  return { ...frame, show: [] };
}

export const withChar = (rows: string[], { x, y }: Cell, char: string): string[] =>
  rows.map((row, place) => (place === y && x in [...row] ? row.slice(0, x) + char + row.slice(x + 1) : row));

export const pointingAt = (frame: GameFrame, cell?: Cell): GameFrame => ({
  ...frame,
  pointing: { panel: 'board', by: 'key', cell },
});

export const gamePicture = (frame: GameFrame): unknown =>
  html`<div class="game" ${provide(frame)}><console-screen nested></console-screen></div>`;
