import { quiz } from '../locales/en/quiz.js';
import { translatorsFor } from '../translator.js';

export type QuizKey = keyof typeof quiz;

export const quizMessages = translatorsFor('quiz', quiz);
