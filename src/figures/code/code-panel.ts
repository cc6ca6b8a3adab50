import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { type Goal, goalsOf } from '../../core/engine/goals.js';
import { CODE_LANGUAGES, type CodeLanguage } from '../../core/input/look.js';
import { pseudocodeMessages } from '../../i18n/messages/pseudocode.js';
import { define } from '../../ui/elements/define.js';
import { PanelElement } from '../../ui/elements/panel-element.js';
import { gameIn, type GameState, hasQueue, linesDone, type QueueFrame } from '../../ui/frames/frame.js';
import { send, sends } from '../../ui/frames/requests.js';
import { theme } from '../../ui/styles/theme.js';
import { coloured } from '../../ui/views/coloured.js';
import { namesOf } from '../../ui/views/names.js';
import { type Ends, endsOfGame, lineButtons } from '../../ui/views/transport.js';
import { button, select } from '../../ui/views/widgets.js';
import { identifiersOf, KEYWORDS } from './identifiers.js';
import { listingLines } from './lines.js';
import type { Listing, ListingLine, ListingOptions } from './listing.js';
import { litLine } from './lit-line.js';
import { stepsToSkip } from './loops.js';
import { styles } from './styles.js';

const TITLES = { python: 'Python', cpp: 'C++', javascript: 'JavaScript', java: 'Java' };

/** Scrolls the listing alone, never the page, and only if the line is near an edge or past it. */
function scrollToLine(line: HTMLElement, listing: HTMLElement): void {
  const offset = line.offsetTop - listing.scrollTop;
  const isClear = offset >= line.offsetHeight && offset <= listing.clientHeight - 2 * line.offsetHeight;
  listing.scrollLeft = 0;
  if (!isClear) listing.scrollTop = line.offsetTop - (listing.clientHeight - line.offsetHeight) / 2;
}

function endsOf(frame: QueueFrame): Ends {
  if (frame.kind === 'game') return endsOfGame(frame.game);
  return { isAtStart: frame.kind === 'standalone' && frame.isAtStart, isAtEnd: false };
}

/** A game's tick, or a structure's operations, as code, with the line that has just run lit. */
class CodePanel extends PanelElement {
  static override styles = [theme, styles];

  @property({ attribute: false }) language: CodeLanguage = 'pseudocode';
  /** Those on offer. A classic program has only pseudocode. */
  @property({ attribute: false }) languages: readonly CodeLanguage[] = CODE_LANGUAGES;
  /** The buttons that the game's own bar does not have, and its author has not left out. */
  @property({ attribute: false }) buttons: 'all' | 'jumps' | 'none' = 'all';
  @property({ attribute: false }) listing?: Listing;
  @state() private goal: Goal = 'untilMeal';

  #lines: ListingLine[] = [];
  /** All that the lines were made from. */
  #linesKey: unknown[] = [];
  #scrolledTo?: Element | null;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { frame } = this.follower;
    if (!hasQueue(frame)) return;

    const options = this.#optionsFor(frame);
    const { language, names, t } = options;
    const setUp = frame.kind === 'standalone' ? frame.start : gameIn(frame)?.settings;
    const key = [language, t, names.pk, names.kk, names.stored, setUp, frame.queue.overflow];
    if (key.every((part, place) => part === this.#linesKey[place])) return;
    this.#linesKey = key;
    this.#lines = this.listing?.(frame, options) ?? [];
  }

  protected override render(): TemplateResult {
    const { frame } = this.follower;
    if (!hasQueue(frame)) return this.themed(nothing);

    const { say } = this;
    const game = gameIn(frame);
    const bug = game?.settings.bug ?? 'none';
    const { language, names, t } = this.#optionsFor(frame);
    const { place, values } = litLine(this.#lines, frame, t);
    const keywords = language === 'pseudocode' ? t('keywords').split(' ') : KEYWORDS;
    const lines = listingLines(this.#lines, place, frame.steps, names, keywords);
    return this.themed(html`<div class="panel">
      ${this.#heading()}
      <div class="listing scrolls mono" translate="no" tabindex="0" role="group"
        aria-label=${say('code')}>${lines}</div>
      <p class="values mono" translate="no" aria-live=${frame.isRunning ? 'off' : 'polite'}>
        <span class="unseen">${this.#lines[place]?.text}</span>${coloured(values, names)}
      </p>
      ${bug === 'none' ? nothing : html`<p class="note">✗ ${say(bug)}</p>`}
      ${this.buttons === 'none' ? nothing : [this.#lineButtons(frame), game && this.#runButtons(game)]}
    </div>`);
  }

  protected override updated(): void {
    const line = this.find('.current') ?? this.find('.faulty');
    if (line?.parentElement && line !== this.#scrolledTo) {
      const listing = line.parentElement;
      // Measuring now would lay out a page that is still being drawn.
      requestAnimationFrame(() => scrollToLine(line, listing));
    }
    this.#scrolledTo = line;
  }

  #optionsFor(frame: QueueFrame): ListingOptions {
    const { say } = this;
    const language = this.languages.includes(this.language) ? this.language : 'pseudocode';
    const t = pseudocodeMessages(language === 'pseudocode' ? say.language : 'en');
    return { language, names: identifiersOf(namesOf(frame, say), frame.queue), t };
  }

  #heading(): TemplateResult {
    const { say } = this;
    const languages = select<CodeLanguage>({
      label: say('code'),
      values: this.languages,
      chosen: this.language,
      nameOf: (language) => (language === 'pseudocode' ? say(language) : TITLES[language]),
      choose: (language) => send(this, { type: 'codeLanguage', language }),
    });
    const copy = () => send(this, { type: 'copyCode', code: this.#lines.map(({ text }) => `${text}\n`).join('') });
    return html`<div class="heading">${languages}${button(say('copy'), copy)}</div>`;
  }

  #lineButtons(frame: QueueFrame): TemplateResult {
    const { say } = this;
    const lines = stepsToSkip({ allSteps: frame.allSteps, line: linesDone(frame) });
    return html`<div class="row controls">
      ${this.buttons === 'all' ? lineButtons(endsOf(frame), say) : nothing}
      ${frame.kind === 'game' ? button(say('skipLoop'), sends({ type: 'stepLine', lines }), { isIdle: lines < 2 }) : nothing}
    </div>`;
  }

  #runButtons({ program, hasEnded }: GameState): TemplateResult {
    const { say } = this;
    const goals = goalsOf(program);
    const goal = goals.includes(this.goal) ? this.goal : 'untilMeal';
    const choose = (chosen: Goal) => {
      this.goal = chosen;
    };
    const isMet = goal === 'untilFull' && program.body.isFull;
    return html`<div class="row controls">
      ${button(say('runUntil'), sends({ type: 'runUntil', goal }), { isIdle: hasEnded || isMet })}
      ${select({ label: say('runUntil'), values: goals, chosen: goal, nameOf: (each) => say(each), choose })}
      ${isMet ? html`<span class="muted">${say('fullAlready')}</span>` : nothing}
    </div>`;
  }
}

define('snake-code-panel', CodePanel);
