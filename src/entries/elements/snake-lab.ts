export { SnakeLab } from '../../coding/lab/snake-lab.js';
