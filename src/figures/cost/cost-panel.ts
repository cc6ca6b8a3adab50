import { html, nothing, type TemplateResult } from 'lit';
import { numberText } from '../../i18n/numbers.js';
import { COUNTERS, type Counter } from '../../core/structures/log.js';
import { theme } from '../../ui/styles/theme.js';
import { PanelElement } from '../../ui/elements/panel-element.js';
import { styles } from './styles.js';

/** A game's `cost` panel: what the structures really did, in this tick and since the set-up began. */
export class CostPanel extends PanelElement {
  static override styles = [theme, styles];

  protected override render(): TemplateResult {
    const game = this.follower.frame?.game;
    if (!game) return this.themed(nothing);

    const { say } = this;
    const { log } = game.program;
    const count = (value: number) => html`<td class="mono">${numberText(value, say.language)}</td>`;
    const row = (counter: Counter) => html`<tr>
      <th scope="row">${say(counter)}</th>${count(log[counter] - game.costBefore[counter])}${count(log[counter])}
    </tr>`;
    return this.themed(html`<div class="panel"><table>
      <thead><tr><th>${say('cost')}</th><th>${say('thisTick')}</th><th>${say('total')}</th></tr></thead>
      <tbody>${COUNTERS.map(row)}</tbody>
    </table></div>`);
  }
}
