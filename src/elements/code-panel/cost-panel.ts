import { html, type TemplateResult } from 'lit';
import type { Timeline } from '../../engine/timeline.js';
import type { Say } from '../../locales/say.js';
import { COUNTERS } from '../../structures/log.js';

/** The log's counters: what the structures really did, in this tick and since the set-up began. */
export function costPanel({ program: { log }, recording }: Timeline, say: Say, lang: string): TemplateResult {
  const count = (value: number) => html`<td class="mono">${value.toLocaleString(lang)}</td>`;
  return html`<div class="cost" part="cost"><div class="panel"><table>
    <thead><tr><th>${say('cost')}</th><th>${say('thisTick')}</th><th>${say('total')}</th></tr></thead>
    <tbody>${COUNTERS.map(
      (counter) => html`<tr>
      <th scope="row">${say(counter)}</th>${count(log[counter] - recording.costBefore[counter])}${count(log[counter])}
    </tr>`,
    )}</tbody>
  </table></div></div>`;
}
