// Traditional Chinese, model-written. See en.ts.

export { game } from './zh-Hant/game.js';
export { tools } from './zh-Hant/tools.js';
export { search } from './zh-Hant/search.js';
export { progress } from './zh-Hant/progress.js';
export { revision } from './zh-Hant/revision.js';
export { quiz } from './zh-Hant/quiz.js';
export { race } from './zh-Hant/race.js';
export { shuffles } from './zh-Hant/shuffles.js';
export { lab } from './zh-Hant/lab.js';
export { running } from './zh-Hant/running.js';
export { program } from './zh-Hant/program.js';
