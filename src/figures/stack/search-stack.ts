import { ArrayStack } from '../../core/structures/array-stack.js';
import type { Cell } from '../../core/structures/cell.js';
import { Log } from '../../core/structures/log.js';
import { searchMessages } from '../../i18n/messages/search.js';
import type { Translator } from '../../i18n/translator.js';
import type { Frame, GameFrame } from '../../ui/frames/frame.js';
import { queueFrame } from '../../ui/frames/make-frame.js';
import { hasSearch, searchStateOf } from '../search/search-state.js';

function stackFrame({ game, dequeues, isRunning }: GameFrame): Frame {
  const { cols, rows } = game.program.screen;
  const stack = new ArrayStack<Cell>(cols * rows, new Log(), { marks: 'last', base: 0 });
  for (const { cell } of searchStateOf(game, dequeues, true).waiting) stack.push(cell);
  return { ...queueFrame(stack), isRunning };
}

const stackOfFrame = new WeakMap<GameFrame, Frame>();

/** The stack of a depth-first search on a game's board, after as many steps as the game's own search has taken. */
export function searchStack(frame: GameFrame, { language }: Translator): Frame {
  const { game, isRunning } = frame;
  if (!hasSearch(game)) {
    return { kind: 'message', cause: 'seek', isRunning, text: searchMessages(language)('noSearch'), errors: [] };
  }
  const stack = stackOfFrame.get(frame) ?? stackFrame(frame);
  stackOfFrame.set(frame, stack);
  return stack;
}
