import { Builder } from './builder.js';
import { focusOnArrival } from './home.js';
import { connectPen } from './pen.js';
import { connectVersions } from './versions.js';

const builder = document.getElementById('builder');
if (builder) new Builder(builder);

const homeGame = document.querySelector<HTMLElementTagNameMap['snake-game']>('.home snake-game');
if (homeGame) focusOnArrival(homeGame);

document.querySelectorAll<HTMLFormElement>('form[data-draws-on]').forEach(connectPen);
document.querySelectorAll<HTMLFormElement>('form.versions').forEach(connectVersions);
