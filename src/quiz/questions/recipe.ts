import { readConvention } from '../../core/input/convention.js';
import { formatOf, FORMATS, STRUCTURE_NAMES } from '../../core/input/formats.js';
import { rethrow } from '../../core/input/input-error.js';
import { readChoice } from '../../core/input/typed-text.js';
import { conventionOf, USUAL } from '../../core/structures/convention.js';
import { Log } from '../../core/structures/log.js';
import { STANDALONE_OVERFLOWS } from '../../core/structures/queue.js';
import type { Structure } from '../../core/structures/structure.js';
import { TextbookQueue } from '../../core/structures/textbook-queue.js';
import type { QueueRecord, Recipe, SetupRecord } from '../../work/entries.js';
import type { DrillQueue } from './drill.js';
import { drawQuestion, drawTrace, type QuestionSpec } from './drill-generator.js';
import { type Candidate, findQuestion, isKind, KINDS, randomFor } from './game-generator.js';
import { memoize } from './memoize.js';
import { ASKS, kindAt, type QuizConfig, specAt, type Task } from './quiz-config.js';
import { examineSearch, isSearchKind } from './search-questions.js';
import { DRILL_KINDS } from './structure-questions.js';
import { SUBJECTS } from './subjects.js';

// A quiz sets each question from a recipe, and keeps that with the answer. So the class page can set it again.

const recordOf = memoize(({ slots, front, rear, size, stored, overflow }: DrillQueue): QueueRecord => {
  const used = slots.slice(0, slots.findLastIndex((item) => item !== undefined) + 1);
  const items = Array.from(used, (item) => (item === undefined ? null : String(item)));
  return { capacity: slots.length, slots: items, front, rear, size, stored, overflow };
});

const queueFrom = memoize((record: QueueRecord, convention: string): DrillQueue => {
  const { capacity, slots, front, rear, size, stored, overflow } = record;
  const queue: DrillQueue = new TextbookQueue(
    capacity,
    readChoice(overflow, STANDALONE_OVERFLOWS),
    new Log(),
    conventionOf(convention),
  );
  queue.standAt(front, rear, Array<undefined>(size));
  queue.slots = Array.from({ length: capacity }, (_, slot) => slots[slot] ?? undefined);
  queue.stored = stored;
  return queue;
});

const setupOf = memoize((structure: Structure): SetupRecord => {
  const format = formatOf(structure);
  const rule = structure.hasBothEnds && { overflow: `${structure.overflow}` };
  return { format: format.name, attributes: { ...format.write(structure), ...rule } };
});

const structureFrom = memoize(
  ({ format, attributes }: SetupRecord): Structure =>
    FORMATS[readChoice(format, STRUCTURE_NAMES)].read({ ...attributes, ops: '' }, rethrow).queue,
);

export function recipeAt(config: QuizConfig, seed: number, place: number): Recipe {
  const { kinds, convention, structure, queue, ops } = config;
  return {
    place,
    ask: kindAt(config, seed, place),
    seed,
    convention: convention === USUAL ? undefined : convention,
    // Doubling is taught along with "full", so only then is it asked about.
    mayDouble: kinds.includes('full') || undefined,
    queue: queue && !structure ? recordOf(queue as DrillQueue) : undefined,
    setup: queue && structure && setupOf(queue),
    structure,
    ops: ops && [...ops],
    isAsSet: specAt(config, place).isAsSet || undefined,
  };
}

/** Enough to mark an answer by. @throws if the recipe is none that a quiz would write. */
export function answerKeyFrom(recipe: Recipe): Task | Candidate {
  const { place, seed, queue, setup, ops, isAsSet = false, mayDouble = false } = recipe;
  if (seed === undefined) throw new Error('No seed gives a question about the pupil’s own game.');
  const kind = readChoice(recipe.ask, ASKS);
  const convention = readConvention(recipe.convention ?? USUAL);
  const structure = recipe.structure === undefined ? undefined : readChoice(recipe.structure, SUBJECTS);
  const own = setup ? structureFrom(setup) : queue && queueFrom(queue, convention);
  const spec: QuestionSpec = { convention, structure, queue: own, ops, isAsSet };
  const random = randomFor(seed, place);
  if (kind === 'trace') return drawTrace(spec, random);
  if (isSearchKind(kind)) return examineSearch(kind, random);

  // The quiz's own games are played on the usual ring, so another book's is asked about alone.
  const drillKind = DRILL_KINDS.find((each) => each === kind);
  if (drillKind && (own || structure || ops || convention !== USUAL || !isKind(kind)))
    return drawQuestion(drillKind, spec, random);
  return findQuestion(readChoice(kind, KINDS), random, mayDouble);
}

/** @throws if the recipe is none that a quiz would write. */
export function taskFrom(recipe: Recipe): Task {
  const found = answerKeyFrom(recipe);
  return 'set' in found ? found.set() : found;
}

export const taskAt = (config: QuizConfig, seed: number, place: number): Task =>
  taskFrom(recipeAt(config, seed, place));
