import { endingOf } from '../../core/programs/program.js';
import { paragraph, type Phrase } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameFrame, GameState } from '../../ui/frames/frame.js';
import { narrate } from '../../ui/views/narration.js';

const TITLES = { over: 'tickOver', won: 'tickWon', broken: 'tickBroken', outOfSlots: 'tickOutOfSlots' } as const;

/** The tick on display in words: which it is, what it did, and what is wrong, if anything. */
export interface Story {
  title: string;
  text: Phrase;
  fault: Phrase;
}

function titleOf({ game, allSteps }: GameFrame, say: Translator): string {
  const { tick, line, program } = game;
  if (line > 0) return say('lineIs', { n: tick + 1, line, lines: allSteps.length });
  const ending = endingOf(program);
  return say(ending ? TITLES[ending] : 'tickIs', { n: tick });
}

/** A length on the status line that is one short of the snake would puzzle anyone who counts. */
function noteOnLength({ program, line }: GameState, say: Translator): Phrase {
  const isShort = program.traits.lengthLags && program.status === 'alive' && line === 0;
  return isShort ? say.phrase('lengthLags', { n: program.score }) : [];
}

export function storyOf(frame: GameFrame, say: Translator): Story {
  const { game, steps } = frame;
  const isOpening = steps.length === 0 && !game.hasEnded;
  const doings = isOpening ? say.phrase('opening') : narrate(frame, say);
  return {
    title: titleOf(frame, say),
    text: paragraph([doings, noteOnLength(game, say)]),
    fault: game.fault ? say.phrase(game.fault.key, game.fault.args) : [],
  };
}
