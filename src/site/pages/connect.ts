import type { SnakeGame } from '../../figures/snake-game/snake-game.js';
import { openFigure } from '../present/cues.js';
import { Presentation } from '../present/presentation.js';
import { TextbookSwitch } from '../textbook.js';
import { connectDemo } from './demo.js';
import { connectHeader } from './header.js';
import { unveilLinkedGame } from './linked-game.js';
import { offerPads } from './pads.js';
import { connectPen } from './pen.js';
import { settleOnAnchor } from './place.js';
import { applyVersion, carryVersion, connectVersions } from './versions.js';

const all = <T extends Element = HTMLElement>(selector: string) => document.querySelectorAll<T>(selector);

/** What must be settled before a figure is first drawn. */
function prepareFigures(): void {
  offerPads();
  all<HTMLFormElement>('form.versions').forEach(applyVersion);
}

/** What needs the elements to be running. */
function connectFigures(): void {
  all<HTMLFormElement>('form[data-draws-on]').forEach(connectPen);
  all('[data-opening-cues]').forEach(openFigure);
}

new TextbookSwitch((isNewText) => {
  if (!isNewText) return;
  prepareFigures();
  connectFigures();
});
all('header.site').forEach(connectHeader);
all<HTMLFormElement>('form.versions').forEach(connectVersions);
if (document.body.classList.contains('notes')) carryVersion();
prepareFigures();
unveilLinkedGame();
addEventListener('hashchange', unveilLinkedGame);
all<SnakeGame>('[data-demo]').forEach(connectDemo);

// By then the elements' script has run too.
addEventListener('DOMContentLoaded', () => {
  connectFigures();
  all('nav.remote').forEach((remote) => new Presentation(remote));
  settleOnAnchor();
});
