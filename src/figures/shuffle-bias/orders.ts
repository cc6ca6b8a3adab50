import { html, type TemplateResult } from 'lit';
import type { ShuffleKey } from '../../i18n/messages/shuffles.js';
import type { Translator } from '../../i18n/translator.js';
import { countOrders, type Shuffle, SHUFFLES, type Tally } from './shuffles.js';

export const shuffleName = ({ name, code }: Shuffle, t: Translator<ShuffleKey>): TemplateResult =>
  html`<b>${t(name)}</b><code class="rule" translate="no">j = <span>${code}</span></code>`;

function verdictOn({ counts }: Tally, orders: number, t: Translator<ShuffleKey>): string {
  if (counts.size < orders) return t('missing', { n: orders - counts.size });
  return t(new Set(counts.values()).size > 1 ? 'uneven' : 'fair');
}

/** How often each shuffle gives each order of a small deck. */
export function ordersTable(cards: number, t: Translator<ShuffleKey>): TemplateResult {
  const tallies = SHUFFLES.map((shuffle) => ({ shuffle, ...countOrders(shuffle, cards) }));
  const orders = [...new Set(tallies.flatMap(({ counts }) => [...counts.keys()]))].sort();
  const likeliest = Math.max(...tallies.map(({ counts, runs }) => Math.max(...counts.values()) / runs));
  const widthOf = (chance: number) => `${(chance * 100) / likeliest}%`;
  const fair = widthOf(1 / orders.length);

  const headings = tallies.map(
    (tally) =>
      html`<th>${shuffleName(tally.shuffle, t)}<span class="verdict">${verdictOn(tally, orders.length, t)}</span></th>`,
  );
  const bar = (
    count: number,
    runs: number,
  ) => html`<td class="mono">${count}/${runs}<svg class="bar" aria-hidden="true">
    <rect width=${widthOf(count / runs)} y="20%" height="60%" /><line x1=${fair} x2=${fair} y2="100%" />
  </svg></td>`;
  const row = (order: string) => html`<tr>
    <th scope="row" class="mono">${order}</th>
    ${tallies.map(({ counts, runs }) => bar(counts.get(order) ?? 0, runs))}
  </tr>`;

  return html`<div class="scrolls" tabindex="0" role="group" aria-label=${t('title')}><table>
      <thead><tr><th>${t('order')}</th>${headings}</tr></thead>
      <tbody translate="no">${orders.map(row)}</tbody>
    </table></div>
    <p>${t('counted', { n: orders.length })}</p>`;
}
