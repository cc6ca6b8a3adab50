import './quiz.js';
import '../../elements/snake-lab.js';
