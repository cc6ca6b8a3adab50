import { formatCode } from '../../src/teaching/progress/code.js';
import { markingOf } from '../../src/teaching/questions/marks.js';
import { recipeAt, taskFrom } from '../../src/teaching/questions/recipe.js';
import { syllabusOf } from '../../src/teaching/questions/syllabus.js';
import { handInMaker } from '../support/hand-ins.js';

export const { lessonWith, tracedLesson, codeOf } = handInMaker({
  formatCode,
  markingOf,
  recipeAt,
  syllabusOf,
  taskFrom,
});
