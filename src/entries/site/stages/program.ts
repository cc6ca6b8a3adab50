import './lab.js';
import '../../elements/console-program.js';
