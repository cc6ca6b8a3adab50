import { html, nothing, type PropertyDeclarations } from 'lit';
import { disconnectOn, whileConnected } from '../../elements/shared/connection.js';
import { theme } from '../../elements/shared/theme.js';
import { button, icon, select } from '../../elements/shared/widgets.js';
import { Clock } from '../../elements/snake-game/clock.js';
import { OPTIONS, type GameOptions } from '../../input/options.js';
import { readChoice, readNumber } from '../../input/typed-text.js';
import { TeachingElement } from '../shared/teaching-element.js';
import { chart } from './chart.js';
import { Lane, measured, MEASURES, TICK_KINDS, type Measure, type Point, type TickKind } from './race.js';
import { nameOf, readSetups, tellingChart } from './setups.js';
import { strings } from './strings.js';
import { styles } from './styles.js';

const FRAME_MS = 50;
const WORK_MS = 25;
const DEFAULT_SETUPS: GameOptions[] = [{ structure: 'shift' }, { structure: 'ring' }];
const PLAIN_TICKS_A_FRAME = 4;

/**
 * Plays two to four classroom set-ups on one timeline, and charts what a tick costs against the snake's length.
 *
 * @tag snake-race
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeRace extends TeachingElement {
  static override styles = [theme, styles];
  static override properties: PropertyDeclarations = { setups: {}, counter: {}, seed: {}, cols: {}, rows: {} };

  /** The contenders, parted by semicolons; `structure=shift; structure=ring` by default. */
  declare setups?: string;
  /** What to chart. By default, the counter on which the set-ups differ. */
  declare counter?: 'writes' | 'comparisons' | 'draws' | 'painted' | 'all';
  /** Decides where the food falls; 1 by default. */
  declare seed?: number | string;
  /** The field's width, from 4 to 40; 16 by default. */
  declare cols?: number | string;
  /** The field's height, from 2 to 25; 10 by default. */
  declare rows?: number | string;

  #t = this.speaker(strings);
  #lanes: Lane[] = [];
  #setups: GameOptions[] = [];
  #key?: string;
  #givenMeasure?: Measure;
  #measure: Measure = 'all';
  #kind: TickKind = 'moving';
  #isHurrying = false;
  #width = 600;
  #clock = new Clock(this, {
    tickMs: () => FRAME_MS,
    tick: () => this.#runFrame(),
    changed: () => this.requestUpdate(),
  });

  constructor() {
    super();
    whileConnected(this, (signal) => {
      const measure = () => {
        this.#width = this.renderRoot.querySelector('.chart')?.clientWidth || this.#width;
        this.requestUpdate();
      };
      disconnectOn(signal, new ResizeObserver(measure)).observe(this);
    });
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const explain = (parts: string) => this.#t('errorSetups', { parts });
    const setups = this.input('setups', this.setups, (raw) => readSetups(raw, explain)) ?? DEFAULT_SETUPS;
    const measure = this.input('counter', this.counter, (raw) => readChoice(raw, MEASURES));
    const board = {
      seed: this.input('seed', this.seed, (raw) => readNumber(raw, ...OPTIONS.seed.range!)) ?? 1,
      cols: this.input('cols', this.cols, (raw) => readNumber(raw, 4, 40)) ?? 16,
      rows: this.input('rows', this.rows, (raw) => readNumber(raw, 2, 25)) ?? 10,
    };
    const key = JSON.stringify([setups, board]);
    if (key !== this.#key || measure !== this.#givenMeasure) {
      const telling = tellingChart(setups);
      this.#measure = measure ?? telling.measure;
      this.#kind = measure === 'draws' ? 'placing' : telling.kind;
    }
    if (key !== this.#key) {
      this.#setups = setups;
      this.#lineUp(board);
    }
    this.#key = key;
    this.#givenMeasure = measure;
  }

  /** @internal */
  protected content(): unknown {
    const { say } = this;
    const t = this.#t;
    const lanes = this.#lanes;
    const measureName = (measure: Measure) => (measure === 'all' ? t(measure) : say(measure));
    const format = (value: number) => value.toLocaleString(this.locale.language, { maximumFractionDigits: 1 });
    const points = lanes.map((lane) => lane.points(this.#kind, this.#measure));
    const title = `${measureName(this.#measure)}: ${t(this.#kind)}`;
    const latest = (point?: Point) =>
      point ? t('latest', { length: point.length, n: format(point.cost) }) : t('noPoint');
    const choose =
      <T>(set: (value: T) => unknown) =>
      (value: T) => {
        set(value);
        this.requestUpdate();
      };

    return html`<div class="panel" part="panel">
      <div class="lanes">${lanes.map(
        ({ name, stage, timeline }, place) => html`<div>
        <console-screen .nested=${true} .source=${stage}></console-screen>
        <b class="mono"><svg class="key" aria-hidden="true"><polyline class="lane${place}" points="0,6 40,6" /></svg>${name}</b>
        <span>${latest(points[place]!.at(-1))}</span>
        <span class="muted">${say('total')}: ${format(measured(timeline.program.log, this.#measure))}</span>
      </div>`,
      )}</div>
      ${this.#controls()}
      <div class="row">
        ${select(
          t('counter'),
          MEASURES.map((measure) => [measure, measureName(measure)]),
          this.#measure,
          choose((measure: Measure) => (this.#measure = measure)),
        )}
        ${select(
          t('ticks'),
          TICK_KINDS.map((kind) => [kind, t(kind)]),
          this.#kind,
          choose((kind: TickKind) => (this.#kind = kind)),
        )}
      </div>
      ${chart(points, lanes[0]!.timeline.program.screen.cells.length, this.#width, title)}
      <p class="axis muted">${t('length')}</p>
      ${this.#kind === 'placing' && this.#hasEnded ? html`<p class="note">${t('placingNote')}</p>` : nothing}
      ${
        this.#clock.isPlaying
          ? nothing
          : html`<div class="unseen"><table aria-label=${title}>
        <thead><tr><th>${t('setup')}</th><th>${t('byLength')}</th></tr></thead>
        <tbody>${lanes.map(
          ({ name }, place) =>
            html`<tr><th scope="row">${name}</th><td>${
              points[place]!.filter((_, at, all) => (all.length - 1 - at) % Math.ceil(all.length / 8) === 0)
                .map(({ length, cost }) => `${length}: ${format(cost)}`)
                .join('; ') || say('nothing')
            }</td></tr>`,
        )}</tbody>
      </table></div>`
      }
    </div>`;
  }

  #lineUp(board: GameOptions): void {
    this.#lanes = this.#setups.map((setup) => new Lane(nameOf(setup), { ...board, ...setup }));
    this.#clock.set(false);
  }

  get #tick(): number {
    return Math.max(...this.#lanes.map(({ timeline }) => timeline.tick));
  }

  get #hasEnded(): boolean {
    return this.#lanes.every(({ timeline }) => timeline.hasEnded);
  }

  #controls() {
    const { say } = this;
    const { isPlaying } = this.#clock;
    const reached = Math.max(...this.#lanes.map(({ timeline }) => timeline.history.reached));
    const start = (isHurrying: boolean) => {
      if (this.#hasEnded) this.#seek(0);
      this.#isHurrying = isHurrying;
      this.#clock.set(true);
    };
    const jump = (tick: number) => {
      this.#clock.set(false);
      this.#seek(tick);
    };
    // One race cannot show that a cost is down to luck; a few can.
    const raceAgain = () => {
      const { seed, cols, rows } = this.#lanes[0]!.timeline.settings;
      this.#lineUp({ seed: (seed + 1) >>> 0, cols, rows });
      start(true);
    };
    return html`<div class="row">
      ${button(say('restart'), () => jump(0), icon('restart'))}
      <button class="main" @click=${() => (isPlaying ? this.#clock.set(false) : start(false))}>
        ${icon(isPlaying ? 'pause' : 'play')}${say(isPlaying ? 'pause' : 'play')}
      </button>
      ${button(this.#t('finish'), () => start(true), undefined, this.#hasEnded)}
      ${button(this.#t('nextSeed'), raceAgain)}
      <div class="scrubber">
        <input type="range" max=${reached} .value=${String(this.#tick)} aria-label=${say('tick')}
          @input=${(event: Event) => jump((event.target as HTMLInputElement).valueAsNumber)} />
        <code class="count">${this.#tick}/${reached}</code>
      </div>
    </div>`;
  }

  #seek(tick: number): void {
    for (const lane of this.#lanes) lane.seek(tick);
    this.requestUpdate();
  }

  #runFrame(): void {
    const deadline = performance.now() + WORK_MS;
    do this.#seek(this.#tick + PLAIN_TICKS_A_FRAME);
    while (this.#isHurrying && !this.#hasEnded && performance.now() < deadline);
    if (this.#hasEnded) this.#clock.set(false);
  }
}
