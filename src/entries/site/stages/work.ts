import './game.js';
import '../../elements/snake-hand-in.js';
import '../../../work/lesson-status-element.js';
