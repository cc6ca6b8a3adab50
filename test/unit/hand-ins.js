import { markingOf } from '../../src/quiz/questions/marks.js';
import { quizConfigOf } from '../../src/quiz/questions/quiz-config.js';
import { recipeAt, taskFrom } from '../../src/quiz/questions/recipe.js';
import { formatCode } from '../../src/work/hand-in/code.js';
import { handInMaker } from '../support/hand-ins.js';

export const { lessonWith, tracedLesson, codeOf } = handInMaker({
  formatCode,
  markingOf,
  recipeAt,
  quizConfigOf,
  taskFrom,
});
