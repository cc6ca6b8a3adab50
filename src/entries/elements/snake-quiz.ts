export { SnakeQuiz } from '../../quiz/snake-quiz/snake-quiz.js';
