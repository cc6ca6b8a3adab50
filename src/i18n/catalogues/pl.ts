// Polish, model-written. See en.ts.

export { game } from './pl/game.js';
export { tools } from './pl/tools.js';
export { search } from './pl/search.js';
export { progress } from './pl/progress.js';
export { revision } from './pl/revision.js';
export { quiz } from './pl/quiz.js';
export { race } from './pl/race.js';
export { shuffles } from './pl/shuffles.js';
export { lab } from './pl/lab.js';
export { running } from './pl/running.js';
export { program } from './pl/program.js';
