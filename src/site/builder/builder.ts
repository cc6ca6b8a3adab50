import { html, render } from 'lit';
import { GameBuilder } from './game-builder.js';
import { QueueBuilder } from './queue-builder.js';

const PRODUCTS = { game: 'A game', queue: 'A queue or its picture', question: 'A question' };

/** The builder's three parts. What is being made, and a queue's choices, are kept in the address, so Back finds them. */
export function connectBuilder(root: HTMLElement): void {
  const { make = 'game', ...kept } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  // The preview's own Share button names this page.
  if (kept.queue) return location.replace(`activity.html${location.hash}`);

  const [gamePart, queuePart] = [document.createElement('div'), document.createElement('div')];
  let product = Object.hasOwn(PRODUCTS, make) ? make : 'game';

  const remember = () => {
    const choices = Object.entries(queues.choices).filter(([, value]) => value);
    history.replaceState(null, '', `#${new URLSearchParams([['make', product], ...choices])}`);
  };
  const queues = new QueueBuilder(
    queuePart,
    location.hash.includes('make=') ? kept : { pointers: 'front rear' },
    remember,
  );
  new GameBuilder(gamePart);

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
    const tabs = html`<div class="actions" role="group" aria-label="What to make">${Object.entries(PRODUCTS).map(tab)}</div>`;
    render([tabs, product === 'game' ? gamePart : queuePart], root);
  };
  show();
}
