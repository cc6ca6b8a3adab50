import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { clamp } from '../../core/structures/bounds.js';
import { depthFirstMessages, searchMessages } from '../../i18n/messages/search.js';
import { Playback } from '../../ui/controllers/playback.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { PanelElement } from '../../ui/elements/panel-element.js';
import { type GameFrame, gameIn, hasGame } from '../../ui/frames/frame.js';
import { answerRequests, type Request } from '../../ui/frames/requests.js';
import { progressIn, wholeOf } from '../../ui/motion/span.js';
import { Tween } from '../../ui/motion/tween.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import { indexUnder } from '../../ui/views/widgets.js';
import { controls } from './controls.js';
import { beatAt } from './pace.js';
import { legendItem } from './picture.js';
import { queueRow } from './queue-row.js';
import { type SearchState, searchStateIn, showsSearch } from './search-state.js';
import { longestSentences, queueInWords, sentenceOn } from './sentences.js';
import { panelStyles } from './styles/panel.js';
import { searchStyles } from './styles/picture.js';

const SLIDE_MS = 250;
/** In the order that a cell goes through them. */
const LEGEND = ['waiting', 'current', 'taken', 'path'] as const;

/**
 * The queue or the stack of the pilot's search, and the means to step it.
 * The game keeps the place in the search, so that its frames bring the same one here and to the board.
 */
class SearchPanel extends PanelElement {
  static override styles = [theme, transportStyles, arrayDiagramStyles, searchStyles, panelStyles];

  #size = new Size(this);
  #slide = new Tween(this);
  /** 1 while the row moves up after a dequeue, and −1 after a step back. */
  #slidesBy = 0;
  #playback = new Playback(this, {
    position: () => this.#dequeues,
    isAtEnd: () => this.#search?.ending !== undefined,
    goTo: (dequeues) => this.#goTo(dequeues, SLIDE_MS),
    tickMs: () => beatAt(this.#dequeues).ms,
    advance: () => {
      const { dequeues, ms } = beatAt(this.#dequeues);
      this.#goTo(this.#dequeues + dequeues, ms < SLIDE_MS ? 0 : SLIDE_MS);
    },
  });

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // On the root, so that what the panel itself asks of the game passes by.
    answerRequests(root, (request) => this.#answer(request));
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // The game has moved on, and that search is over.
    if (this.#frame?.dequeues === undefined) this.#playback.pause();
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const isDepthFirst = !!gameIn(this.follower.frame)?.depthFirst;
    const t = (isDepthFirst ? depthFirstMessages : searchMessages)(say.language);
    const search = this.#search;
    const isWatching = this.#playback.isPlaying;
    const sentence = search ? sentenceOn(search, t) : t('noSearch');
    const isStepped = this.#frame?.dequeues !== undefined && !isWatching;

    return this.themed(html`<div class="panel" role="group" aria-label=${t('title')}>
      ${this.#size.gauge}
      <div class="heading"><b>${t('title')}</b><ul class="legend">${LEGEND.map((name) => legendItem(name, t))}</ul></div>
      ${this.#row(search)}
      <div class="stack">
        <p class="sentence">${sentence}</p>
        ${longestSentences(t, isDepthFirst).map((text) => html`<p class="spare">${text}</p>`)}
      </div>
      <p class="unseen">${search ? queueInWords(search, t) : ''}</p>
      <p class="unseen" role="status">${isStepped ? sentence : ''}</p>
      ${controls(search, isWatching, t, say)}
    </div>`);
  }

  /** The frame, if it has a search. */
  get #frame(): GameFrame | undefined {
    const { frame } = this.follower;
    return hasGame(frame) && showsSearch(frame) && !frame.game.menu ? frame : undefined;
  }

  get #search(): SearchState | undefined {
    const frame = this.#frame;
    return frame && searchStateIn(frame);
  }

  get #dequeues(): number {
    return this.#search?.dequeues ?? 0;
  }

  #row(search?: SearchState): TemplateResult {
    const frame = this.#frame;
    const options = { width: this.#size.across, pointed: frame?.pointing?.cell };
    const row = frame && search && queueRow(search, frame.game.program, this.say, options);
    const { timing } = this.#slide;
    const during = timing && wholeOf(timing);
    const distance = this.#slidesBy * (row?.track.pitch ?? 0);
    const poseAt = (time: number) => ({ transform: `translateX(${(1 - progressIn(during, time)) * distance}px)` });
    return html`<div class="queue" aria-hidden="true" translate="no"
      @pointerover=${this.#point} @pointerleave=${this.#point}>
      ${row ? arrayDiagram({ ...row, entrance: { during, poseAt } }) : nothing}
    </div>`;
  }

  /** Lights a box's cell on the board. A finger leaves as soon as it lifts, so what it touched stays lit. */
  #point(event: PointerEvent): void {
    if (event.type === 'pointerleave' && event.pointerType === 'touch') return;
    const cell = this.#search?.entries[indexUnder(event) ?? -1]?.cell;
    this.follower.send({ type: 'point', pointing: cell && { panel: 'board', by: 'pointer', cell } });
  }

  #answer(request: Request): void {
    this.follower.send({ type: 'pause' });
    this.follower.refresh();
    if (this.#search) this.#playback.answer(request);
  }

  #goTo(wanted: number, slideMs: number): void {
    const from = this.#search;
    if (!from) return;
    const dequeues = clamp(wanted, 0, from.length);
    this.follower.send({ type: 'search', dequeues });
    this.follower.refresh();
    // The head's box is the first in the row both before it is dequeued and after. A stack's bottom stays where it is.
    this.#slidesBy = from.isDepthFirst ? 0 : Math.max(1, dequeues) - Math.max(1, from.dequeues);
    this.#slide.start(Math.abs(this.#slidesBy) === 1 ? slideMs : 0);
  }
}

define('snake-search-panel', SearchPanel);
