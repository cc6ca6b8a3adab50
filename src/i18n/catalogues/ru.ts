// Russian, model-written. See en.ts.

export { game } from './ru/game.js';
export { tools } from './ru/tools.js';
export { search } from './ru/search.js';
export { progress } from './ru/progress.js';
export { revision } from './ru/revision.js';
export { quiz } from './ru/quiz.js';
export { race } from './ru/race.js';
export { shuffles } from './ru/shuffles.js';
export { lab } from './ru/lab.js';
export { running } from './ru/running.js';
export { program } from './ru/program.js';
