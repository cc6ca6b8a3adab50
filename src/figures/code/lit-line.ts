import { at } from '../../core/structures/checked.js';
import { type Phrase, phrase } from '../../i18n/phrase.js';
import type { Translator } from '../../i18n/translator.js';
import { gameIn, type QueueMoment } from '../../ui/frames/frame.js';
import { bothPointers } from '../../ui/views/names.js';
import { lineOf, type ListingLine } from './listing.js';
import { valuesOf } from './values.js';

/** The line that has just run, with the values that it used. Once a bug has stopped the game, it is the faulty line. */
export function litLine(
  lines: ListingLine[],
  frame: QueueMoment,
  t: Translator<string>,
): { place: number; values: Phrase } {
  const { steps } = frame;
  const game = gameIn(frame);
  const isBroken = game?.program.status === 'broken';
  const isFaulty = (line?: ListingLine) => line?.tags.includes('bug');

  const step = isBroken ? steps.findLast((each) => isFaulty(lines[lineOf(lines, each)])) : steps.at(-1);
  if (step) {
    const place = lineOf(lines, step);
    return { place, values: valuesOf(step, at(lines, place).english, frame, t) };
  }
  if (!isBroken) return { place: -1, values: [] };

  // A faulty line that only returns a value is no step.
  const cell = game.fault?.cell;
  const values = cell ? phrase`${t('cell')} = ${cell}` : bothPointers(frame);
  return { place: lines.findIndex(isFaulty), values };
}
