import { connectActivityPage } from './activity.js';
import { connectBuilder } from './builder/builder.js';
import { focusOnArrival } from './home.js';
import { connectPen } from './pen.js';
import { connectVersions } from './versions.js';

const builder = document.getElementById('builder');
if (builder) connectBuilder(builder);

const activity = document.querySelector<HTMLElement>('.activity #activity');
if (activity) connectActivityPage(activity);

const homeGame = document.querySelector<HTMLElementTagNameMap['snake-game']>('.home snake-game');
if (homeGame) focusOnArrival(homeGame);

document.querySelectorAll<HTMLFormElement>('form[data-draws-on]').forEach(connectPen);
document.querySelectorAll<HTMLFormElement>('form.versions').forEach(connectVersions);
