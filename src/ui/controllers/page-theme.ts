import { html, type TemplateResult } from 'lit';
import { type Host, onDisconnect } from './connection.js';

type Theme = 'auto' | 'light' | 'dark';

/** From 0, black, to 1, white, for a colour as `getComputedStyle` writes it. One that is mostly transparent has none. */
function lightnessOf(colour: string): number | undefined {
  const [a, b = 0, c = 0, alpha = 1] = colour.match(/(?<=[( ])-?[\d.]+/g)?.map(Number) ?? [];
  if (a === undefined || alpha < 0.5) return undefined;
  if (colour.startsWith('ok')) return a;
  if (colour.startsWith('l')) return a / 100;
  return (0.3 * a + 0.59 * b + 0.11 * c) / (colour.startsWith('rgb') ? 255 : 1);
}

function* ancestorsOf(element: Element): Generator<Element> {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  if (!parent) return;
  yield parent;
  yield* ancestorsOf(parent);
}

/** By the nearest background, or else by `color-scheme`. A page that has neither leaves it to the reader's system. */
function themeAround(element: Element): Theme {
  for (const ancestor of ancestorsOf(element)) {
    const lightness = lightnessOf(getComputedStyle(ancestor).backgroundColor);
    if (lightness !== undefined) return lightness < 0.5 ? 'dark' : 'light';
  }
  const { colorScheme = '' } = getComputedStyle(element);
  if (colorScheme.includes('dark') === colorScheme.includes('light')) return 'auto';
  return colorScheme.includes('dark') ? 'dark' : 'light';
}

/** Follows how the page looks round an element. Every site switches its theme in its own way, so none is named here. */
export class PageTheme {
  #theme?: Theme;

  constructor(private host: Host) {
    onDisconnect(host, () => {
      this.#theme = undefined;
    });
  }

  get value(): Theme {
    if (!this.host.isConnected) return 'auto';
    this.#theme ??= themeAround(this.host);
    return this.#theme;
  }

  /** It inherits the page's text colour. Its style makes an event of any change to that, and of its being displayed. */
  probe(): TemplateResult {
    return html`<div class="theme-probe" @transitionend=${this.#look} @animationend=${this.#look}></div>`;
  }

  #look = (): void => {
    const theme = themeAround(this.host);
    if (theme === this.#theme) return;
    this.#theme = theme;
    this.host.requestUpdate();
  };
}
