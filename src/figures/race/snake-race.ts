import { html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { oneOf, readBy, wholeNumber } from '../../core/input/attribute.js';
import { wordList } from '../../core/input/look.js';
import { type GameOptions, MAX_SEED } from '../../core/input/options.js';
import { type RaceKey, raceMessages } from '../../i18n/messages/race.js';
import type { Translator } from '../../i18n/translator.js';
import type { ValuesOf } from '../../ui/controllers/attributes.js';
import { listenToClicker } from '../../ui/controllers/fullscreen.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { answerRequests } from '../../ui/frames/requests.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { type Transport, transport } from '../../ui/views/transport.js';
import { button, select } from '../../ui/views/widgets.js';
import { chart } from './chart.js';
import { chartStyles } from './chart-styles.js';
import { type Measure, MEASURES, TICK_KINDS, type TickKind } from './lane.js';
import { Race } from './race.js';
import { readSetups, tellingChart } from './setups.js';
import { chartAsTable, laneCards, verdictOn } from './standings.js';
import { styles } from './styles.js';

const OF_THE_TRANSPORT = ['play', 'step', 'restart', 'timeline'] as const;
const CONTROLS = [...OF_THE_TRANSPORT, 'finish', 'another', 'counter', 'ticks', 'fullscreen'] as const;
type Control = (typeof CONTROLS)[number];

const ATTRIBUTES = {
  setups: readBy<GameOptions[], GameOptions[]>(readSetups, [{ structure: 'shift' }, { structure: 'ring' }]),
  counter: oneOf(MEASURES),
  seed: wholeNumber(0, MAX_SEED, 1),
  cols: wholeNumber(4, 40, 16),
  rows: wholeNumber(2, 25, 10),
  controls: wordList(CONTROLS),
};
type Given = ValuesOf<typeof ATTRIBUTES>;

const raceKey = ({ setups, seed, cols, rows }: Given) => JSON.stringify([setups, seed, cols, rows]);

/**
 * Plays two to four classroom set-ups on one timeline, and charts what a tick costs against the snake's length.
 *
 * @tag snake-race
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeRace extends KitElement {
  static override styles = [theme, transportStyles, chartStyles, styles];

  /** The contenders, parted by semicolons; `structure=shift; structure=ring` by default. */
  @property() setups?: string;
  /** What to chart. By default, the counter on which the set-ups differ. */
  @property() counter?: 'writes' | 'comparisons' | 'draws' | 'painted' | 'nodes' | 'all';
  /** Decides where the food falls; 1 by default. */
  @property() seed?: number | string;
  /** The field's width, from 4 to 40; 16 by default. */
  @property() cols?: number | string;
  /** The field's height, from 2 to 25; 10 by default. */
  @property() rows?: number | string;
  /** Any of `play step restart timeline finish another counter ticks fullscreen`; all of them by default. */
  @property() controls?: string;

  @state() private charted: { measure: Measure; kind: TickKind } = { measure: 'all', kind: 'moving' };

  #race = new Race(this);
  #size = new Size(this);
  #given: Given = this.given.read(ATTRIBUTES, (before) => this.#takeAttributes(before));
  #currentSeed = 0;

  constructor() {
    super();
    answerRequests(this, (request) => this.#race.answer(request));
    listenToClicker(this, (ticks) => this.#race.answer({ type: 'step', ticks }));
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const { lanes, hasEnded, isPlaying } = this.#race;
    const { measure, kind } = this.charted;
    const standings = lanes.map((lane) => ({ lane, points: lane.points(kind, measure) }));
    const lines = standings.map(({ points }) => points);
    const longest = this.#given.cols * this.#given.rows;
    const title = `${this.#nameOf(measure)}: ${t(kind)}`;
    const verdict = hasEnded && verdictOn(standings, t);

    return this.themed(html`<div class="panel" part="panel">
      <div class="lanes">${laneCards(standings, measure, t)}</div>
      ${this.#controlRows()}
      ${this.#has('counter') && this.#has('ticks') ? nothing : html`<p class="charted" aria-hidden="true">${title}</p>`}
      ${this.#size.gauge}${chart(lines, longest, this.#size.across, title)}
      <p class="axis muted">${t('length')}</p>
      ${verdict ? html`<p class="note">${verdict}</p>` : nothing}
      ${isPlaying ? nothing : chartAsTable(standings, title, t)}
    </div>`);
  }

  get #t(): Translator<RaceKey> {
    return raceMessages(this.say.language);
  }

  #has(control: Control): boolean {
    return this.#given.controls?.includes(control) ?? true;
  }

  #nameOf(measure: Measure): string {
    return measure === 'all' ? this.#t(measure) : this.say(measure);
  }

  #takeAttributes(before: Given): void {
    const { setups, counter, seed } = this.#given;
    const isNewRace = this.#race.lanes.length === 0 || raceKey(before) !== raceKey(this.#given);
    if (isNewRace) this.#lineUp(seed);
    if (!isNewRace && counter === before.counter) return;

    const telling = tellingChart(setups);
    this.charted = { measure: counter ?? telling.measure, kind: counter === 'draws' ? 'placing' : telling.kind };
  }

  #lineUp(seed: number): void {
    const { setups, cols, rows } = this.#given;
    this.#currentSeed = seed;
    this.#race.lineUp(setups, { seed, cols, rows });
  }

  /** One race cannot show that a cost is down to luck; a few can. */
  #raceAgain(): void {
    this.#lineUp((this.#currentSeed + 1) % (MAX_SEED + 1));
    this.#race.hurryToTheEnd();
  }

  #controlRows(): unknown {
    const { isPlaying, tick, reached, hasEnded } = this.#race;
    const bar: Transport = {
      unit: 'tick',
      action: isPlaying ? 'pause' : 'play',
      isAtStart: tick === 0,
      isAtEnd: hasEnded,
      label: this.say('tick'),
      position: tick,
      length: reached,
      only: this.#given.controls && OF_THE_TRANSPORT.filter((control) => this.#has(control)),
    };
    const all: [Control, TemplateResult][] = [
      ['finish', button(this.#t('finish'), () => this.#race.hurryToTheEnd(), { isIdle: hasEnded })],
      ['another', button(this.#t('nextSeed'), () => this.#raceAgain())],
      ...this.#chartChoices(),
      ['fullscreen', html`<div class="tools">${this.fullScreenButton()}</div>`],
    ];
    const others = all.filter(([control]) => this.#has(control)).map(([, view]) => view);
    const hasTransport = bar.only?.length !== 0;
    // With no timeline to take up a row, the few buttons share one.
    if (!this.#has('timeline')) {
      const few = html`<div class="row controls few">${transport(bar, this.say)}${others}</div>`;
      return hasTransport || others.length > 0 ? few : nothing;
    }
    return html`<div class="row controls transport">${transport(bar, this.say)}</div>
      ${others.length > 0 ? html`<div class="row controls">${others}</div>` : nothing}`;
  }

  #chartChoices(): [Control, TemplateResult][] {
    const t = this.#t;
    const rechart = (change: Partial<SnakeRace['charted']>) => {
      this.charted = { ...this.charted, ...change };
    };
    const hasNodes =
      this.charted.measure === 'nodes' || this.#given.setups.some(({ structure }) => structure === 'linked');
    const measures = select({
      label: t('counter'),
      values: MEASURES.filter((each) => each !== 'nodes' || hasNodes),
      chosen: this.charted.measure,
      nameOf: (measure) => this.#nameOf(measure),
      choose: (measure) => rechart({ measure }),
    });
    const kinds = select({
      label: t('ticks'),
      values: TICK_KINDS,
      chosen: this.charted.kind,
      nameOf: (kind) => t(kind),
      choose: (kind) => rechart({ kind }),
    });
    return [
      ['counter', measures],
      ['ticks', kinds],
    ];
  }
}

define('snake-race', SnakeRace);

declare global {
  interface HTMLElementTagNameMap {
    'snake-race': SnakeRace;
  }
}
