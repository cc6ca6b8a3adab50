import { html, nothing, type TemplateResult } from 'lit';
import { type Counter, COUNTERS } from '../../core/structures/log.js';
import { define } from '../../ui/elements/define.js';
import { PanelElement } from '../../ui/elements/panel-element.js';
import { gameIn } from '../../ui/frames/frame.js';
import { theme } from '../../ui/styles/theme.js';
import { styles } from './styles.js';

/** A game's `cost` panel: what the structures really did, in this tick and since the set-up began. */
class CostPanel extends PanelElement {
  static override styles = [theme, styles];

  protected override render(): TemplateResult {
    const game = gameIn(this.follower.frame);
    if (!game) return this.themed(nothing);

    const { say } = this;
    const { log } = game.program;
    const count = (value: number) => html`<td class="mono">${value.toLocaleString(say.language)}</td>`;
    const row = (counter: Counter) => html`<tr>
      <th scope="row">${say(counter)}</th>${count(log[counter] - game.costBefore[counter])}${count(log[counter])}
    </tr>`;
    return this.themed(html`<div class="panel"><table>
      <thead><tr><th>${say('cost')}</th><th>${say('thisTick')}</th><th>${say('total')}</th></tr></thead>
      <tbody>${COUNTERS.filter((counter) => counter !== 'nodes' || log.nodes > 0).map(row)}</tbody>
    </table></div>`);
  }
}

define('snake-cost-panel', CostPanel);
