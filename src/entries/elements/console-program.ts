export { ConsoleProgram } from '../../coding/console-program/console-program.js';
