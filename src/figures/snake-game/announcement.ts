import { foresee } from '../../core/engine/recording.js';
import type { ProgramState } from '../../core/programs/program.js';
import { type Cell, type Direction, DIRECTIONS, OPPOSITE } from '../../core/structures/cell.js';
import { hasStep } from '../../core/structures/steps.js';
import { paragraph, type Phrase, spell } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameFrame, GameState } from '../../ui/frames/frame.js';
import { contentAt } from '../../ui/views/board.js';
import { bothPointers, namesOf } from '../../ui/views/names.js';
import { screenOf, wordsOn } from '../../ui/views/screen.js';
import { storyOf } from './story.js';

/** Each way is tried on a copy, so this is what the program will really do. */
function blockedWays({ program, heading }: GameState): Direction[] {
  const isObeyed = (direction: Direction) => direction !== OPPOSITE[heading] || program.traits.mayReverse;
  return DIRECTIONS.filter((direction) => isObeyed(direction) && hasStep(foresee(program, direction).steps, 'crash'));
}

function wayToFood({ head, food }: ProgramState, say: Translator): string[] {
  const distanceTo = ({ x, y }: Cell) => Math.abs(x - head.x) + Math.abs(y - head.y);
  const [nearest] = [...food].sort((a, b) => distanceTo(a) - distanceTo(b));
  if (!nearest) return [];
  const leg = (cells: number, forward: Direction) =>
    cells === 0 ? [] : [`${say(cells > 0 ? forward : OPPOSITE[forward])} ${Math.abs(cells)}`];
  return [...leg(nearest.x - head.x, 'right'), ...leg(nearest.y - head.y, 'down')];
}

/** What a pupil who cannot see the board needs for the next move. */
function surroundings(game: GameState, say: Translator): Phrase[] {
  if (game.hasEnded || game.line > 0) return [];
  const list = (items: string[]) => items.join(', ') || say('nothing');
  const blocked = list(blockedWays(game).map((direction) => say(direction)));
  return [
    say.phrase('around', { cell: game.program.head, direction: say(game.heading), blocked }),
    say.phrase('foodAt', { way: list(wayToFood(game.program, say)) }),
  ];
}

/** What a screen reader is told of a game that stands still. */
export function announcement(frame: GameFrame, say: Translator): string {
  const { game, pointing, queue } = frame;
  if (game.menu) return wordsOn(screenOf(game, say).screen);
  if (pointing?.panel === 'board' && pointing.by === 'key' && pointing.cell) {
    return say('inspected', { cell: pointing.cell, content: contentAt(game.program, pointing.cell) });
  }

  const { title, text, fault } = storyOf(frame, say);
  const ends = queue.overflow ? [...bothPointers(frame), '.'] : [];
  return spell(paragraph([[title], text, fault, ...surroundings(game, say), ends]), namesOf(frame, say));
}
