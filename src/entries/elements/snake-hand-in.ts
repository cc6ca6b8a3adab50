export { SnakeHandIn } from '../../work/hand-in/snake-hand-in.js';
