// Every text of the kit, as ICU messages. {pk} and {kk} are the pointers' names, which a teacher can change.
// Each export is one part of the kit, and a script holds only the parts that it uses.

export { game } from './en/game.js';
export { tools } from './en/tools.js';
export { search } from './en/search.js';
export { progress } from './en/progress.js';
export { revision } from './en/revision.js';
export { quiz } from './en/quiz.js';
export { race } from './en/race.js';
export { shuffles } from './en/shuffles.js';
export { lab } from './en/lab.js';
export { running } from './en/running.js';
export { program } from './en/program.js';
