import { range } from '../../core/structures/bounds.js';
import { isLinked } from '../../core/structures/linked-nodes.js';
import { english } from '../../i18n/messages/game.js';
import { quizMessages } from '../../i18n/messages/quiz.js';
import { spell } from '../../i18n/phrase.js';
import { MAX_QUESTIONS } from '../../work/entries.js';
import { isTrace, type QuizConfig, standingOf, type Task } from './quiz-config.js';
import { recipeAt, taskAt, taskFrom } from './recipe.js';
import { promptOf } from './statement.js';

/** After this many draws, a kind is taken to have no new question left. */
const DRAWS = 100;

/** Two tasks are the same to a pupil if they read alike and have one answer, whatever game lies behind them. */
function gistOf(task: Task): string {
  if (!isTrace(task)) {
    return `${spell(promptOf(task, quizMessages('en'), english), { pk: 'pk', kk: 'kk' })} ${task.answer} ${isLinked(task.before.body) && task.before.body.order}`;
  }
  const { start, operations } = task;
  // On one sheet, structures of one size hold the same items.
  return JSON.stringify([standingOf(start), isLinked(start) && start.order, operations.map(({ op }) => op)]);
}

/** Another task of the same kind, drawn for a place that no quiz has. */
function replacementFor(config: QuizConfig, seed: number, place: number, taken: Set<string>): Task | undefined {
  const recipe = recipeAt(config, seed, place);
  for (let draw = 1; draw <= DRAWS; draw++) {
    const task = taskFrom({ ...recipe, place: place + draw * MAX_QUESTIONS, isAsSet: undefined });
    if (!taken.has(gistOf(task))) return task;
  }
  return undefined;
}

/** The quiz's own tasks, but none twice. Only a repeat is replaced; it is left out if its kind has no more to ask. */
export function sheetOf(config: QuizConfig, seed: number): Task[] {
  const tasks = range(0, config.count).map((place) => taskAt(config, seed, place));
  const gists = tasks.map(gistOf);
  const taken = new Set(gists);
  return tasks.flatMap((task, place) => {
    if (gists.indexOf(gistOf(task)) === place) return [task];
    const other = replacementFor(config, seed, place, taken);
    if (other) taken.add(gistOf(other));
    return other ?? [];
  });
}
