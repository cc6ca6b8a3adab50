import './all-locales/teaching.js';
import '../work/lesson-status-element.js';

export * from './game.js';
export * from './elements/snake-lab.js';
export * from './elements/console-program.js';
export * from './elements/snake-quiz.js';
export * from './elements/snake-hand-in.js';
export * from './elements/snake-race.js';
export * from './elements/shuffle-bias.js';
