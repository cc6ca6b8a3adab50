import './all-locales/game.js';

export * from './elements/console-screen.js';
export * from './elements/queue-visualizer.js';
export * from './elements/stack-visualizer.js';
export * from './elements/list-visualizer.js';
export * from './elements/deck-visualizer.js';
export * from './elements/grid-visualizer.js';
export * from './elements/snake-game.js';
