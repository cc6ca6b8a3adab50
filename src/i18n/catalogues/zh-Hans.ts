// Simplified Chinese, model-written. See en.ts.

export { game } from './zh-Hans/game.js';
export { tools } from './zh-Hans/tools.js';
export { search } from './zh-Hans/search.js';
export { progress } from './zh-Hans/progress.js';
export { revision } from './zh-Hans/revision.js';
export { quiz } from './zh-Hans/quiz.js';
export { race } from './zh-Hans/race.js';
export { shuffles } from './zh-Hans/shuffles.js';
export { lab } from './zh-Hans/lab.js';
export { running } from './zh-Hans/running.js';
export { program } from './zh-Hans/program.js';
