import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { Clock } from '../../ui/controllers/clock.js';
import { lendStyles } from '../../ui/controllers/lent-styles.js';
import { Sight } from '../../ui/controllers/visibility.js';
import { Size } from '../../ui/controllers/size.js';
import { Tween } from '../../ui/motion/tween.js';
import { PanelElement } from '../../ui/elements/panel-element.js';
import { hasGame, type GameFrame } from '../../ui/frames/frame.js';
import { answerRequests, destinationOf, type Request } from '../../ui/frames/requests.js';
import { searchVoices } from '../../i18n/voices.js';
import { clamp } from '../../core/structures/bounds.js';
import { band } from '../../ui/views/array-diagram/array-diagram.js';
import { cssValues } from '../../ui/views/css-values.js';
import { eased } from '../../ui/motion/motion.js';
import { bandStyles } from '../../ui/views/array-diagram/styles.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { indexUnder } from '../../ui/views/widgets.js';
import { controls } from './controls.js';
import { legend } from './legend.js';
import { beatAt } from './pace.js';
import { queueRow } from './queue-row.js';
import { longestSentences, queueInWords, sentenceOn } from './sentences.js';
import { showsSearch, stageIn, type Stage } from './stage.js';
import { lookStyles } from './styles/looks.js';
import { panelStyles, roomInGame } from './styles/panel.js';

const SLIDE_MS = 250;

/**
 * The queue of the pilot's search, and the means to step it. A game draws this tag whether it is defined or not.
 * The game keeps the place in the search, so that its frames bring the same one here and to the board.
 */
export class SearchPanel extends PanelElement {
  static override styles = [theme, transportStyles, bandStyles, lookStyles, panelStyles];

  #size = new Size(this);
  #slide = new Tween(this);
  /** 1 while the row moves up after a dequeue, and −1 after a step back. */
  #slidesBy = 0;
  #clock = new Clock(new Sight(this), {
    tickMs: () => beatAt(this.#stage?.dequeues ?? 0).ms,
    tick: () => this.#watchOn(),
    changed: () => this.requestUpdate(),
  });

  constructor() {
    super();
    lendStyles(this, roomInGame);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // On the root, so that what the panel itself asks of the game passes by.
    answerRequests(root, (request) => this.#answer(request));
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    // The game has moved on, and that search is over.
    if (this.#frame?.dequeues === undefined) this.#clock.pause();
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const t = searchVoices[say.language];
    const stage = this.#stage;
    const isWatching = this.#clock.isPlaying;
    const sentence = stage ? sentenceOn(stage, t) : t('noSearch');
    const isStepped = this.#frame?.dequeues !== undefined && !isWatching;

    return this.themed(html`<div class="panel" role="group" aria-label=${t('title')}>
      ${this.#size.gauge}
      <div class="heading"><b>${t('title')}</b>${legend(t)}</div>
      ${this.#row(stage)}
      <div class="stack">
        <p class="sentence">${sentence}</p>
        ${longestSentences(t).map((text) => html`<p class="spare">${text}</p>`)}
      </div>
      <p class="unseen">${stage ? queueInWords(stage, t) : ''}</p>
      <p class="unseen" role="status">${isStepped ? sentence : ''}</p>
      ${controls(stage, isWatching, say)}
    </div>`);
  }

  /** The frame, if it has a search. */
  get #frame(): GameFrame | undefined {
    const { frame } = this.follower;
    return hasGame(frame) && showsSearch(frame) && !frame.game.menu ? frame : undefined;
  }

  get #stage(): Stage | undefined {
    const frame = this.#frame;
    return frame && stageIn(frame);
  }

  #row(stage?: Stage): TemplateResult {
    const frame = this.#frame;
    const row =
      frame && stage && queueRow(stage, frame.game.program, this.#size.across, this.say, frame.pointing?.cell);
    const slide = (1 - eased(this.#slide.progress ?? 1)) * this.#slidesBy * (row?.track.pitch ?? 0);
    return html`<div class="queue" aria-hidden="true" translate="no" ${cssValues({ '--slide': `${slide}px` })}
      @pointerover=${this.#point} @pointerleave=${this.#point}>
      ${row ? band(row) : nothing}
    </div>`;
  }

  /** Lights a box's cell on the board. A finger leaves as soon as it lifts, so what it touched stays lit. */
  #point(event: PointerEvent): void {
    if (event.type === 'pointerleave' && event.pointerType === 'touch') return;
    const cell = this.#stage?.entries[indexUnder(event) ?? -1]?.cell;
    this.follower.send({ type: 'point', pointing: cell && { panel: 'board', by: 'pointer', cell } });
  }

  #answer(request: Request): void {
    const wasWatching = this.#clock.isPlaying;
    this.#clock.pause();
    this.follower.send({ type: 'pause' });
    this.follower.refresh();
    const stage = this.#stage;
    if (!stage) return;

    const destination = destinationOf(request, stage.dequeues);
    if (destination !== undefined) return this.#goTo(destination, stage, SLIDE_MS);
    if (wasWatching) return;
    this.#goTo(stage.ending ? 0 : stage.dequeues, stage, 0);
    this.#clock.play();
  }

  #watchOn(): void {
    const stage = this.#stage;
    if (!stage) return;
    const { dequeues, ms } = beatAt(stage.dequeues);
    this.#goTo(stage.dequeues + dequeues, stage, ms < SLIDE_MS ? 0 : SLIDE_MS);
    if (this.#stage?.ending) this.#clock.pause();
  }

  #goTo(wanted: number, from: Stage, slideMs: number): void {
    const dequeues = clamp(wanted, 0, from.length);
    this.follower.send({ type: 'search', dequeues });
    this.follower.refresh();
    // The head's box is the first in the row both before it is dequeued and after.
    this.#slidesBy = Math.max(1, dequeues) - Math.max(1, from.dequeues);
    this.#slide.start(Math.abs(this.#slidesBy) === 1 ? slideMs : 0);
  }
}
