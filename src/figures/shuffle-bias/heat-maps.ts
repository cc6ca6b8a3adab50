import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { present } from '../../core/structures/checked.js';
import type { ShuffleKey } from '../../i18n/messages/shuffles.js';
import type { Translator } from '../../i18n/translator.js';
import { heatColour } from '../../ui/views/heat.js';
import { shuffleName } from './orders.js';
import { positionChances, type Shuffle, SHUFFLES } from './shuffles.js';

/** A chance of zero can be computed as a hair below it. */
const timesFair = (chance: number, cards: number) => Math.abs(chance * cards);

function paint(canvas: HTMLCanvasElement, chances: number[][]): void {
  const cards = chances.length;
  canvas.width = cards;
  canvas.height = cards;
  const context = present(canvas.getContext('2d'));
  for (const [start, row] of chances.entries()) {
    for (const [end, chance] of row.entries()) {
      context.fillStyle = heatColour(timesFair(chance, cards));
      context.fillRect(end, start, 1, 1);
    }
  }
}

function heatMap(shuffle: Shuffle, cards: number, t: Translator<ShuffleKey>): TemplateResult {
  const chances = positionChances(shuffle, cards);
  const format = (chance: number) => timesFair(chance, cards).toLocaleString(t.language, { maximumFractionDigits: 2 });
  const least = format(Math.min(...chances.flat()));
  const most = format(Math.max(...chances.flat()));
  const range = least === most ? t('even') : t('range', { least, most });
  const onCanvas = (canvas?: Element) => {
    if (canvas instanceof HTMLCanvasElement) paint(canvas, chances);
  };
  return html`<figure>
    <div>${shuffleName(shuffle, t)}</div>
    <canvas ${ref(onCanvas)} role="img" aria-label="${t(shuffle.name)}: ${range}"></canvas>
    <figcaption>${range}</figcaption>
  </figure>`;
}

/** Where each shuffle sends each card of a bigger deck. */
export const heatMaps = (cards: number, t: Translator<ShuffleKey>): TemplateResult =>
  html`<div class="maps">${SHUFFLES.map((shuffle) => heatMap(shuffle, cards, t))}</div><p>${t('heat')}</p>`;
