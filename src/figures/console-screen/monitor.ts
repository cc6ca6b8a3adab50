import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Show } from '../../core/input/look.js';
import { endingOf, type ProgramState } from '../../core/programs/program.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameFrame } from '../../ui/frames/frame.js';
import { type Motion, spanOf } from '../../ui/motion/motion.js';
import { icon } from '../../ui/views/icons.js';
import type { ScreenView } from '../../ui/views/screen.js';
import { READABLE_ROW } from './camera.js';
import { cellsAsText } from './cells-as-text.js';
import { snakeBoard } from './snake-board.js';

/** All that a screen's surround and its drawings depend on. */
export interface ScreenModel {
  view: ScreenView;
  /** Absent for a screen with no game, or with a menu in its place. */
  frame?: GameFrame;
  show: Show;
  /** Whether the game is drawn as a snake. A classic program keeps its console. */
  isBoard: boolean;
  /** A row's height with the whole screen in view, and how many times that it is drawn. */
  rowPixels: number;
  zoom: number;
}

/** What stands in place of the canvas: the snake; or on paper, the characters as text. */
export function drawing(
  { view, frame, isBoard, rowPixels, zoom }: ScreenModel,
  say: Translator,
  ink?: string,
  motion?: Motion,
): unknown {
  if (!frame || !isBoard) return ink ? cellsAsText(view.screen, ink === 'inColour') : nothing;

  const { program } = frame.game;
  const hasNumbers = !program.body.storage.hidesSlots && rowPixels * zoom >= READABLE_ROW.board;
  const drift = isLinked(program.body) && program.body.isCutOff ? spanOf(motion, 'list.delete') : undefined;
  return guard([program, hasNumbers, say, drift?.timing], () => snakeBoard(frame, hasNumbers, say('screen'), drift));
}

/** A classic program writes these on its own screen. */
export function standing(program: ProgramState, say: Translator): TemplateResult {
  const { body, score } = program;
  const ending = endingOf(program);
  // Inside an operation, the length must agree with a count that stands beside it.
  const length = body.convention?.fullTest === 'count' ? body.stored : body.size;
  return html`<span>${ending ? say(ending) : say('statusLength', { n: length })}</span>
    <span>${say('statusScore', { n: score })}</span>`;
}

/** Offered only where the whole screen is too small to read. Beside a length and a score, it has no room for words. */
export function followButton(
  { frame, isBoard, rowPixels, zoom }: ScreenModel,
  toggle: () => void,
  say: Translator,
): unknown {
  const isReadable = rowPixels >= READABLE_ROW[isBoard ? 'board' : 'console'];
  if (!frame || (isReadable && zoom === 1)) return nothing;
  return html`<button class="controls" aria-pressed=${zoom > 1} title=${say('follow')} @click=${toggle}>
    ${icon('follow')}${frame.game.program.traits.unframed ? nothing : say('follow')}
  </button>`;
}
