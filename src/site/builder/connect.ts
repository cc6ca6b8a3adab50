import { chosenTextbook } from '../textbook.js';
import { TEXTBOOKS } from '../textbooks.js';
import { connectActivityPage } from './activity.js';
import { connectBuilder } from './builder.js';

const builder = document.getElementById('builder');
const textbook = chosenTextbook();
if (builder) connectBuilder(builder, textbook && TEXTBOOKS[textbook]);

const activity = document.getElementById('activity');
if (activity) connectActivityPage(activity);
