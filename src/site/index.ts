import { Builder } from './builder.js';
import { openLinkedView } from './linked-view.js';
import { connectPen } from './pen.js';
import { connectVersions } from './versions.js';

const builder = document.getElementById('builder');
if (builder) new Builder(builder);

const homeGame = document.querySelector<HTMLElementTagNameMap['snake-game']>('.home snake-game');
if (homeGame) openLinkedView(homeGame);

document.querySelectorAll<HTMLFormElement>('form[data-draws-on]').forEach(connectPen);
document.querySelectorAll<HTMLFormElement>('form.versions').forEach(connectVersions);
