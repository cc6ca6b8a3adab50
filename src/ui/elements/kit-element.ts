// Its declarations type the elements' events.
import '../controllers/public-events.js';
import { type CSSResultGroup, html, type LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { themeAttribute } from '../../core/input/look.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { onTranslationsAdded, resolveLanguage } from '../../i18n/registry.js';
import type { GameKey, Translator } from '../../i18n/translator.js';
import { Ancestors } from '../controllers/ancestors.js';
import { Attributes } from '../controllers/attributes.js';
import { whileConnected } from '../controllers/connection.js';
import { belongsToControl } from '../controllers/events.js';
import { reportFrameSize } from '../controllers/frame-messages.js';
import { toggleFullScreen } from '../controllers/fullscreen.js';
import { PageTheme } from '../controllers/page-theme.js';
import { Problems } from '../controllers/problems.js';
import { keepTranslatedTextLive } from '../controllers/translated-text.js';
import { theme } from '../styles/theme.js';
import { icon } from '../views/icons.js';
import { button, classes } from '../views/widgets.js';
import { FrameworkFriendly } from './framework-friendly.js';
import { heldBack } from './held-back.js';

/** What all our elements share: a language, a theme, and showing bad input rather than throwing it at the page. */
export abstract class KitElement extends FrameworkFriendly {
  static override styles: CSSResultGroup = theme;

  /** `auto` follows the page round it, as that changes. */
  @property() theme?: 'auto' | 'light' | 'dark';
  /** @internal Set on a part of another element, whose frames, theme and size it takes. */
  @property({ type: Boolean }) nested = false;
  /** @internal What the browser has just refused to do. */
  @state() protected notice?: GameKey;

  /** @internal */
  protected readonly problems: Problems = new Problems(this, () => this.say);
  /** @internal */
  protected readonly given = new Attributes(this, this.problems);
  /** @internal */
  protected readonly common = this.given.read({ theme: themeAttribute });

  /** @internal Such an element must count towards the page's score from the start, even if its drawing is held back. */
  protected readonly isScored: boolean = false;

  #ancestors = new Ancestors(this);
  #pageTheme = new PageTheme(this);

  constructor() {
    super();
    whileConnected(this, (signal) =>
      signal.addEventListener(
        'abort',
        onTranslationsAdded(() => this.requestUpdate()),
      ),
    );
    whileConnected(this, reportFrameSize);
    // From outside a shadow root a page cannot tell that someone is typing, so its shortcuts would fire.
    this.addEventListener('keydown', (event) => {
      if (!this.nested && belongsToControl(event)) event.stopPropagation();
    });
  }

  /** What is wrong with this element's attributes, one message a line; null if nothing is. */
  get error(): string | null {
    this.flush();
    return this.problems.text || null;
  }

  /** @internal */
  protected get say(): Translator {
    return gameMessages(resolveLanguage(String(this.given.raw('lang') || this.#ancestors.get('lang') || 'en')));
  }

  /** @internal The page's word for all its elements. A part gets it with its owner's frames. */
  protected get dataSnakePointers(): string | undefined {
    return this.nested ? undefined : this.#ancestors.get('data-snake-pointers');
  }

  /** @internal */
  protected get dataSnakeConvention(): string | undefined {
    return this.nested ? undefined : this.#ancestors.get('data-snake-convention');
  }

  /** @internal A public method begins with this: it cannot wait for the next update to take up new attributes. */
  protected flush(): void {
    this.given.flush();
  }

  /** @internal A node of the latest drawing. */
  protected find<E extends Element = HTMLElement>(selector: string): E | null {
    return this.shadowRoot?.querySelector<E>(selector) ?? null;
  }

  /** @internal Shows `refusal` if the work fails. */
  protected tryTo(work: Promise<void>, refusal: GameKey): void {
    this.notice = undefined;
    work.catch(() => {
      this.notice = refusal;
    });
  }

  /** @internal */
  protected fullScreenButton(): TemplateResult {
    const toggle = () => this.tryTo(toggleFullScreen(this), 'noFullScreen');
    return button(this.say('fullScreen'), toggle, { content: icon('fullScreen') });
  }

  protected override scheduleUpdate(): ReturnType<LitElement['scheduleUpdate']> {
    const turn = heldBack.get(this);
    if (!turn) return super.scheduleUpdate();
    if (this.isScored) this.willUpdate(new Map());
    return turn.then(() => super.scheduleUpdate());
  }

  protected override willUpdate(_changed: PropertyValues): void {
    this.given.flush();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepTranslatedTextLive(root);
    return root;
  }

  /** @internal An element's content, in its theme and language, under any message about bad input. */
  protected themed(content: unknown, extraLook?: string, isVeiled = false): TemplateResult {
    const error = this.problems.text;
    const look = classes('root', !this.nested && `outer ${this.#theme}`, isVeiled && 'veiled', extraLook);
    return html`<div class=${look} lang=${this.say.language} ?inert=${isVeiled}>
      ${error ? html`<p class="error" part="error" role="alert">${error}</p>` : nothing}
      ${this.#noticeView()}${content}
    </div>${this.nested ? nothing : html`<div class="spacer">${this.#pageTheme.probe()}</div>`}`;
  }

  get #theme(): string {
    const { theme } = this.common;
    return theme === 'auto' ? this.#pageTheme.value : theme;
  }

  #noticeView(): unknown {
    const { notice, say } = this;
    const close = () => {
      this.notice = undefined;
    };
    return (
      notice && html`<p class="error heading controls" role="alert">${say(notice)}${button(say('close'), close)}</p>`
    );
  }
}
