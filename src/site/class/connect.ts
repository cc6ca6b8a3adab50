import { present } from '../../core/structures/checked.js';
import { ClassPage } from './class-page.js';

new ClassPage(present(document.getElementById('class')));
