// This runs where the rest cannot, so it uses neither Lit nor the catalogues.

const ENGLISH = 'This browser is too old to show this activity. Open the page in a newer one.';

/** The first pattern that fits the page's language wins. */
const TRANSLATIONS: [RegExp, string][] = [
  [/^pl\b/i, 'Ta przeglądarka jest za stara, aby pokazać to ćwiczenie. Otwórz stronę w nowszej.'],
  [/^ru\b/i, 'Этот браузер слишком старый, чтобы показать это задание. Откройте страницу в более новом.'],
  [/^zh-(Hant|TW|HK|MO)\b/i, '這個瀏覽器版本太舊，無法顯示此活動。請用較新的瀏覽器開啟本頁。'],
  [/^zh\b/i, '此浏览器版本太旧，无法显示该活动。请用较新的浏览器打开本页。'],
];

function sentenceFor(element: Element): HTMLElement {
  const language = element.closest('[lang]')?.getAttribute('lang') ?? '';
  const translation = TRANSLATIONS.find(([pattern]) => pattern.test(language))?.[1];
  const paragraph = document.createElement('p');
  paragraph.lang = translation ? language : 'en';
  paragraph.textContent = translation ?? ENGLISH;
  return paragraph;
}

/** An element that only says that the browser is too old. Each tag needs a class of its own. */
export function standIn(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (!this.shadowRoot) this.attachShadow({ mode: 'open' }).append(sentenceFor(this));
    }
  };
}
