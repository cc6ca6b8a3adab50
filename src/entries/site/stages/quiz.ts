import './work.js';
import '../../elements/snake-quiz.js';
