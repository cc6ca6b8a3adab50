import { html, LitElement, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { readNamed, type InputError } from '../../input/input-error.js';
import { readChoice } from '../../input/typed-text.js';
import { sayWith, type Say } from '../../locales/say.js';
import { belongsToControl, fire } from './connection.js';
import { LocaleController } from './locale-controller.js';
import { theme } from './theme.js';

const THEMES = ['auto', 'light', 'dark'] as const;

/** Until an element is registered, frameworks write a property such as `tickMs` as the attribute `tickms`. */
const runTogether = (attribute: string) => attribute.replace('-', '');

/** What all our elements share: a language, a theme, and showing bad input rather than throwing it at the page. */
export abstract class KitElement extends LitElement {
  static override styles: CSSResultGroup = theme;
  static override properties: PropertyDeclarations = { theme: {}, nested: { attribute: false } };

  /** @internal */
  static override get observedAttributes(): string[] {
    return super.observedAttributes.flatMap((name) => [name, runTogether(name)]);
  }

  /** `auto` follows the reader's system. */
  declare theme?: 'auto' | 'light' | 'dark';
  /** @internal Set on a part of another element, whose theme and size it inherits. */
  declare nested?: boolean;

  /** @internal */
  readonly locale = new LocaleController(this);
  /** @internal */
  readonly say: Say = (key, words) => sayWith(this.locale.strings, this.locale.language)(key, words);

  #inputs = new Map<string, { raw: unknown; value: unknown }>();
  #errors = new Map<string, InputError[]>();
  #reported = new WeakSet<InputError>();
  #isConnecting = false;

  constructor() {
    super();
    // From outside a shadow root a page cannot tell that someone is typing, so its shortcuts would fire.
    this.addEventListener('keydown', (event) => !this.nested && belongsToControl(event) && event.stopPropagation());
  }

  /** What is wrong with this element's attributes, one message a line; null if nothing is. */
  get error(): string | null {
    this.settle();
    return this.#errorText() || null;
  }

  /** @internal Lit hands over properties set before registration in an update, so run one now that draws nothing. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.#isConnecting = true;
    this.performUpdate();
    this.#isConnecting = false;
    this.requestUpdate();
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const known = (this.constructor as typeof KitElement).observedAttributes.find((each) => runTogether(each) === name);
    super.attributeChangedCallback(known ?? name, old, value);
  }

  /** @internal Vue clears a property by setting it to 0 or '' and then removing its attribute, present or not. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.attributeChangedCallback(name.toLowerCase(), '', null);
  }

  /** @internal Brings the state up to date with the attributes, without waiting for the next render. */
  protected settle(): void {
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    this.readInputs();
  }

  /** @internal Reads the attributes. It runs often, so it does nothing when they have not changed. */
  protected readInputs(): void {
    this.#theme();
  }

  /** @internal One attribute's value, parsed once. A bad one is reported, and counts as absent. */
  protected input<T>(name: string, raw: unknown, read: (raw: unknown) => T): T | undefined {
    let input = this.#inputs.get(name);
    if (!input || !Object.is(input.raw, raw)) {
      const errors: InputError[] = [];
      input = { raw, value: readNamed(name, raw, read, (error) => errors.push(error)) };
      this.#inputs.set(name, input);
      this.setErrors(name, errors);
    }
    return input.value as T | undefined;
  }

  /** @internal */
  protected setErrors(source: string, errors: InputError[]): void {
    if (errors.length === 0 && !this.#errors.has(source)) return;
    if (errors.length > 0) this.#errors.set(source, errors);
    else this.#errors.delete(source);
    this.requestUpdate();
  }

  /** @internal */
  protected abstract content(): unknown;

  protected override shouldUpdate(): boolean {
    return !this.#isConnecting;
  }

  protected override willUpdate(): void {
    this.readInputs();
  }

  protected override render(): TemplateResult {
    const error = this.#errorText();
    const look = this.nested ? '' : `outer ${this.#theme()}`;
    return html`<div class="root ${look}" lang=${this.locale.language}>
      ${error && html`<p class="error" part="error" role="alert">${error}</p>`}${this.content()}
    </div><div class="gauge"></div>`;
  }

  protected override updated(): void {
    for (const error of [...this.#errors.values()].flat()) {
      if (this.#reported.has(error)) continue;
      this.#reported.add(error);
      // Late enough for a script further down the page to be listening.
      const report = () => setTimeout(() => fire(this, 'snake-error', { message: error.describe(this.say) }));
      if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', report, { once: true });
      else report();
    }
  }

  #theme(): string {
    return this.input('theme', this.theme, (raw) => readChoice(raw, THEMES)) ?? '';
  }

  #errorText(): string {
    return [...this.#errors.values()]
      .flat()
      .map((error) => error.describe(this.say))
      .join('\n');
  }
}
