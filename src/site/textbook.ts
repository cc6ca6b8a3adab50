import { store, stored } from '../work/storage.js';
import { addressWith, navigationType } from './address.js';
import { holdingPlace } from './pages/place.js';
import { isTextbook, type Textbook, TEXTBOOKS } from './textbooks.js';

const KEY = 'textbook';

const rememberedTextbook = () => [stored(KEY)].find(isTextbook);

/** Where storage is denied or full, the links alone carry the choice, and no older one may outrank them. */
function remember(textbook: Textbook): void {
  if (!store(KEY, textbook)) store(KEY, null);
}

/** The textbook that the address names, or else the remembered one. After Back, the address is the older choice. */
export function chosenTextbook(): Textbook | undefined {
  const named = [new URLSearchParams(location.search).get('textbook')].find(isTextbook);
  return navigationType() === 'back_forward' ? (rememberedTextbook() ?? named) : (named ?? rememberedTextbook());
}

/** Every address that is copied or followed from here names the textbook too. */
function carry(textbook: Textbook): void {
  history.replaceState(history.state, '', addressWith(location.href, { textbook }));
  const links = document.querySelectorAll<HTMLAnchorElement>('a[href*=".html"], link[href*=".html"]');
  for (const link of links) {
    if (link.href.startsWith(`${location.protocol}//${location.host}/`))
      link.href = addressWith(link.href, { textbook });
  }
}

/** Shows the page in a textbook, with no new load: in an LMS that would end the visit. */
export class TextbookSwitch {
  /** The text as it came, before any figure had started. It serves each textbook that has no version of its own. */
  #first = document.querySelector('main article')?.outerHTML;
  #onShow?: HTMLTemplateElement | null = null;
  #chosen = chosenTextbook();

  /** It must be made before the elements are defined. `changed` is told of each later choice. */
  constructor(private changed: (isNewText: boolean) => void) {
    const chosen = this.#chosen;
    this.#show([chosen, document.documentElement.dataset.textbook].find(isTextbook) ?? 'pk-kk');
    if (chosen) carry(chosen);
    // Following a link is a choice. Coming back to a page, or reloading it, is not.
    if (chosen && navigationType() === 'navigate') remember(chosen);

    for (const link of document.querySelectorAll<HTMLElement>('[data-chooses]')) {
      link.addEventListener('click', (event) => {
        const { chooses } = link.dataset;
        if (!isTextbook(chooses) || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        remember(chooses);
        this.#switchTo(chooses);
      });
    }
    this.#followLaterChoices();
  }

  #followLaterChoices(): void {
    const catchUp = () => this.#switchTo(rememberedTextbook());
    // The back/forward cache gives a page back as it was left.
    addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
    // Back to an anchor of this page changes only the address.
    addEventListener('popstate', () => this.#chosen && carry(this.#chosen));
    // A choice in another tab must not replace what is being read here. A page of links has nothing to lose.
    if (!document.querySelector('[data-follows-textbook]')) addEventListener('storage', catchUp);
  }

  #switchTo(textbook: Textbook | undefined): void {
    if (!textbook || textbook === this.#chosen) return;
    this.#chosen = textbook;
    holdingPlace(() => this.changed(this.#show(textbook)));
    carry(textbook);
  }

  /** Says whether the text was swapped. */
  #show(textbook: Textbook): boolean {
    document.documentElement.dataset.textbook = textbook;
    for (const link of document.querySelectorAll<HTMLElement>('[data-chooses]')) {
      link.setAttribute('aria-current', String(link.dataset.chooses === textbook));
    }

    const version = document.querySelector<HTMLTemplateElement>(`template[data-version="${textbook}"]`);
    const article = document.querySelector('main article');
    const isNewText = version !== this.#onShow;
    if (article && isNewText) {
      // The old lab must leave first, or the new one would find its id taken.
      article.replaceChildren();
      article.outerHTML = version?.innerHTML ?? this.#first ?? '';
    }
    this.#onShow = version;

    const { convention, pointers } = TEXTBOOKS[textbook];
    for (const { dataset } of document.querySelectorAll<HTMLElement>('[data-follows-textbook]')) {
      Object.assign(dataset, { snakeConvention: convention, snakePointers: pointers });
    }
    return isNewText;
  }
}
