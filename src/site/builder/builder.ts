import { html, render } from 'lit';
import { STRUCTURE_NAMES } from '../../core/input/formats.js';
import { readLink } from '../../core/input/link.js';
import { keepInAddress } from '../address.js';
import { builderText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import type { Choices } from './fields.js';
import { firstChoices, type TextbookAttributes } from './first-choices.js';
import { GameBuilder } from './game-builder.js';
import { StructureBuilder } from './structure-builder.js';

const PRODUCTS = { game: t('makeGame'), queue: t('makeQueue'), question: t('makeQuestion') };

/** In the address, this tells a game's choices from a queue's of the same name. */
const OF_GAME = 'game.';

/**
 * The builder's three parts. All that has been chosen or recorded is kept in the address, so Back and a reload find it.
 * Until the address holds choices, a game and a queue both follow `start`.
 */
export function connectBuilder(root: HTMLElement, start?: TextbookAttributes): void {
  const { make = 'game', ...kept } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // The preview's own Share button names this page.
  if (STRUCTURE_NAMES.some((name) => kept[name]))
    return location.replace(`activity.html${location.search}${location.hash}`);
  if (readLink(location.hash)) return location.replace(`index.html${location.search}${location.hash}`);

  const isResumed = location.hash.includes('make=');
  const first = firstChoices(PAGE_LANGUAGE, start);
  const gameChoices: Choices = isResumed ? {} : first.game;
  const queueChoices: Choices = isResumed ? {} : first.queue;
  for (const [key, value] of Object.entries(kept)) {
    if (key.startsWith(OF_GAME)) gameChoices[key.slice(OF_GAME.length)] = value;
    else queueChoices[key] = value;
  }
  let product = Object.hasOwn(PRODUCTS, make) ? make : 'game';

  const remember = () => {
    const ofGame = Object.entries(gameChoices).map(([name, value]) => [OF_GAME + name, value]);
    const pairs = [['make', product], ...Object.entries(queueChoices), ...ofGame].filter(([, value]) => value);
    keepInAddress(`${location.search}#${new URLSearchParams(pairs)}`);
  };
  const [gamePart, queuePart] = [document.createElement('div'), document.createElement('div')];
  const queues = new StructureBuilder(queuePart, queueChoices, remember);
  new GameBuilder(gamePart, gameChoices, remember);

  const show = () => {
    if (product !== 'game') queues.show(product === 'question');
    const tab = ([name, label]: [string, string]) => {
      const choose = () => {
        product = name;
        remember();
        show();
      };
      return html`<button aria-pressed=${name === product} @click=${choose}>${label}</button>`;
    };
    const tabs = html`<div class="actions" role="group" aria-label=${t('whatToMake')}>${Object.entries(PRODUCTS).map(tab)}</div>`;
    render([tabs, product === 'game' ? gamePart : queuePart], root);
  };
  show();
}
