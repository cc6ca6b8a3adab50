import type { Frame } from '../../ui/frames/frame.js';
import { phrase, type Phrase } from '../../i18n/phrase.js';
import { at } from '../../core/structures/checked.js';
import { bothPointers } from '../../ui/views/names.js';
import { lineOf, type Line } from './listing.js';
import { valuesOf } from './values.js';

/** The line that has just run, with the values that it used. Once a bug has stopped the game, it is the faulty line. */
export function litLine(lines: Line[], frame: Frame): { place: number; values: Phrase } {
  const { steps, game } = frame;
  const isBroken = game?.program.status === 'broken';
  const isFaulty = (line?: Line) => line?.tags.includes('bug');

  const step = isBroken ? steps.findLast((each) => isFaulty(lines[lineOf(lines, each)])) : steps.at(-1);
  if (step) {
    const place = lineOf(lines, step);
    return { place, values: valuesOf(step, at(lines, place).code, frame) };
  }
  if (!isBroken) return { place: -1, values: [] };

  // A faulty line that only returns a value is no step.
  const cell = game.fault?.cell;
  const values = cell ? phrase`cell = ${cell}` : bothPointers(frame);
  return { place: lines.findIndex(isFaulty), values };
}
