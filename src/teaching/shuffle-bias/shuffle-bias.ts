import { css, html, type PropertyDeclarations } from 'lit';
import { theme } from '../../elements/shared/theme.js';
import { select } from '../../elements/shared/widgets.js';
import { readNumber } from '../../input/typed-text.js';
import { TeachingElement } from '../shared/teaching-element.js';
import { countOrders, positionChances, SHUFFLES, type Shuffle } from './shuffles.js';
import { strings } from './strings.js';

const MOST_COUNTED = 5;
const SIZES = [3, 4, 5, 8, 16, 32, 52];
/** The heat map's shades run from never, through fair, to this many times the fair chance. */
const HOTTEST = 1.5;

const styles = css`
  .panel { gap: 0.6em; padding: 0.7em; }
  .scrolls { max-height: 26em; overflow: auto; }
  table { width: 100%; table-layout: fixed; border-collapse: collapse; }
  th, td { padding: 0.2em 0.4em; text-align: left; vertical-align: top; }
  thead th { position: sticky; top: 0; background: var(--panel); }
  thead th:first-child { width: 6em; }
  code.rule { display: block; font-size: 0.9em; font-weight: 400; color: var(--kk); }
  code.rule span { white-space: nowrap; }
  .verdict { display: block; font-weight: 400; }
  tbody tr { border-top: 1px solid var(--line); }
  .bar { display: block; width: 100%; height: 1.1em; }
  .bar rect { fill: var(--kk); }
  .bar line { stroke: var(--text); stroke-width: 2; }
  .maps { display: grid; grid-template-columns: repeat(auto-fit, minmax(11em, 1fr)); gap: 1em; }
  figure { display: grid; grid-template-rows: 1fr auto auto; gap: 0.2em; margin: 0; }
  canvas { width: 100%; max-width: 18em; border: 1px solid var(--muted); image-rendering: pixelated; }
  @container (width < 34em) {
    table { table-layout: auto; font-size: 0.8em; }
    code.rule { word-spacing: -0.4em; }
    th, td { padding: 0.2em; }
    thead th { width: 28%; }
    thead th:first-child { width: 0; }
  }
  @media (forced-colors: active) { .bar rect { fill: Highlight; } .bar line { stroke: CanvasText; } }
`;

/** Darker means likelier, so the picture needs no colour vision. */
function paintHeat(canvas: HTMLCanvasElement, chances: number[][]): void {
  const n = chances.length;
  Object.assign(canvas, { width: n, height: n });
  const context = canvas.getContext('2d')!;
  chances.forEach((row, start) =>
    row.forEach((chance, end) => {
      const heat = Math.min(1, Math.abs(chance * n) / HOTTEST) ** 1.7;
      context.fillStyle = `hsl(215 70% ${100 - heat * 85}%)`;
      context.fillRect(end, start, 1, 1);
    }),
  );
}

/**
 * Compares three shuffles that look alike: exact counts of every order for a small deck, and a heat map of where each
 * card ends for a bigger one.
 *
 * @tag shuffle-bias
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class ShuffleBias extends TeachingElement {
  static override styles = [theme, styles];
  static override properties: PropertyDeclarations = { cards: {} };

  /** The deck's size, from 3 to 52; 3 by default. Up to 5, every order is counted. */
  declare cards?: number | string;

  #t = this.speaker(strings);
  #given?: number;
  #n = 3;

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const given = this.input('cards', this.cards, (raw) => readNumber(raw, 3, 52)) ?? 3;
    if (given !== this.#given) this.#n = this.#given = given;
  }

  /** @internal */
  protected content(): unknown {
    const t = this.#t;
    const n = this.#n;
    const sizes = [...new Set([...SIZES, n])].sort((a, b) => a - b);
    return html`<div class="panel" part="panel">
      <div class="heading">
        <b>${t('title')}</b>
        ${select(
          t('deck'),
          sizes.map((size) => [size, t('cards', { n: size })]),
          n,
          (size) => {
            this.#n = size;
            this.requestUpdate();
          },
        )}
      </div>
      <p class="muted">${t('method')}</p>
      ${n <= MOST_COUNTED ? this.#orders(n) : this.#heatMaps(n)}
    </div>`;
  }

  protected override updated(): void {
    super.updated();
    this.renderRoot
      .querySelectorAll('canvas')
      .forEach((canvas, place) => paintHeat(canvas, positionChances(SHUFFLES[place]!, this.#n)));
  }

  #name({ name, code }: Shuffle) {
    return html`<b>${this.#t(name)}</b><code class="rule">j = <span>${code}</span></code>`;
  }

  #orders(n: number) {
    const t = this.#t;
    const tallies = SHUFFLES.map((shuffle) => countOrders(shuffle, n));
    const orders = [...tallies[0]!.counts.keys()].sort();
    const tallest = Math.max(
      ...tallies.flatMap(({ counts, runs }) => [...counts.values()].map((count) => count / runs)),
    );
    const percent = (chance: number) => `${(chance * 100) / tallest}%`;
    const fair = percent(1 / orders.length);
    const verdicts = tallies.map(({ counts }) =>
      counts.size < orders.length
        ? t('missing', { n: orders.length - counts.size })
        : t(new Set(counts.values()).size > 1 ? 'uneven' : 'fair'),
    );

    return html`<div class="scrolls" tabindex="0" role="group" aria-label=${t('title')}><table>
        <thead><tr>
          <th>${t('order')}</th>
          ${SHUFFLES.map((shuffle, place) => html`<th>${this.#name(shuffle)}<span class="verdict">${verdicts[place]}</span></th>`)}
        </tr></thead>
        <tbody>${orders.map(
          (order) => html`<tr>
          <th scope="row" class="mono">${order}</th>
          ${tallies.map(
            ({
              counts,
              runs,
            }) => html`<td class="mono">${counts.get(order) ?? 0}/${runs}<svg class="bar" aria-hidden="true">
            <rect width=${percent((counts.get(order) ?? 0) / runs)} y="20%" height="60%" /><line x1=${fair} x2=${fair} y2="100%" />
          </svg></td>`,
          )}
        </tr>`,
        )}</tbody>
      </table></div>
      <p>${t('counted', { n: orders.length })}</p>`;
  }

  #heatMaps(n: number) {
    const t = this.#t;
    const times = (chance: number) =>
      Math.abs(chance * n).toLocaleString(this.locale.language, { maximumFractionDigits: 2 });
    return html`<div class="maps">${SHUFFLES.map((shuffle) => {
      const chances = positionChances(shuffle, n).flat();
      const [least, most] = [Math.min(...chances), Math.max(...chances)].map(times);
      const range = least === most ? t('even') : t('range', { least, most });
      return html`<figure>
          <div>${this.#name(shuffle)}</div>
          <canvas role="img" aria-label="${t(shuffle.name)}: ${range}"></canvas>
          <figcaption>${range}</figcaption>
        </figure>`;
    })}</div>
      <p>${t('heat')}</p>`;
  }
}
