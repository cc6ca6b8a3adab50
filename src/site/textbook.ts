import { store, stored } from '../teaching/progress/storage.js';
import { addressWith } from './address.js';
import { holdingPlace } from './place.js';
import { isTextbook, TEXTBOOKS, type Textbook } from './textbooks.js';

const KEY = 'textbook';

/** The textbook that the address names, or else the last one named in this browser. */
export function chosenTextbook(): Textbook | undefined {
  const named = new URLSearchParams(location.search).get('textbook');
  return [named, stored(KEY)].find(isTextbook);
}

/** Every address that is copied or followed from here names the textbook too. */
function carry(textbook: Textbook): void {
  // Where storage is denied, the links alone carry the choice.
  store(KEY, textbook);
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

  /** It must be made before the elements are defined. `changed` is told of each later choice. */
  constructor(changed: (isNewText: boolean) => void) {
    const chosen = chosenTextbook();
    this.#show([chosen, document.documentElement.dataset.textbook].find(isTextbook) ?? 'pk-kk');
    if (chosen) carry(chosen);

    for (const link of document.querySelectorAll<HTMLElement>('[data-chooses]')) {
      link.addEventListener('click', (event) => {
        const { chooses } = link.dataset;
        if (!isTextbook(chooses) || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        holdingPlace(() => changed(this.#show(chooses)));
        carry(chooses);
      });
    }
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
