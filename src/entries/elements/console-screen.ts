export { ConsoleScreen } from '../../figures/console-screen/console-screen.js';
