import '../deck/deck-visualizer.js';
import '../grid/grid-visualizer.js';
import '../queue/queue-visualizer.js';
import '../code/code-panel.js';
import '../cost/cost-panel.js';
import '../search/search-panel.js';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { CODE_LANGUAGES, type PanelName } from '../../core/input/look.js';
import { MAX_TICKS } from '../../core/input/moves.js';
import { needForRealCode } from '../../core/input/options.js';
import { isLinear, isRing } from '../../core/structures/queue.js';
import { sends, type Tab } from '../../ui/frames/requests.js';
import { pad } from '../../ui/views/pad.js';
import { classes } from '../../ui/views/widgets.js';
import { gameListing } from '../code/listings/game.js';
import { announcement } from './announcement.js';
import { controlBar } from './controls.js';
import type { GameView } from './game-view.js';
import { narrationPanel } from './narration-panel.js';
import { screenPanel } from './screen-panel.js';

/** A console of more columns than this gets more of the width. */
const NARROW_SCREEN = 40;

function queuePanel({ parts: { panels, hasOwnShow } }: GameView): TemplateResult {
  const isTold = panels.includes('narration') || !hasOwnShow;
  return html`<queue-visualizer nested part="queue" .isTold=${isTold}></queue-visualizer>`;
}

const ONLY_PSEUDOCODE = ['pseudocode'];

function codePanel({ frame, parts: { panels, controls }, codeLanguage }: GameView): TemplateResult {
  const wanted = panels.includes('controls') ? 'jumps' : 'all';
  const buttons = controls.includes('lines') ? wanted : 'none';
  const languages = needForRealCode(frame.game.settings) ? ONLY_PSEUDOCODE : CODE_LANGUAGES;
  return html`<snake-code-panel nested part="code" .listing=${gameListing} .languages=${languages}
    .language=${codeLanguage} .buttons=${buttons}></snake-code-panel>`;
}

const PANEL_VIEWS: Record<PanelName, (scene: GameView) => unknown> = {
  screen: screenPanel,
  narration: narrationPanel,
  controls: ({ frame, controls, parts, say }) => controlBar(frame.game, controls, parts, say),
  queue: queuePanel,
  deck: () => html`<deck-visualizer nested part="deck"></deck-visualizer>`,
  grid: () => html`<grid-visualizer nested part="grid"></grid-visualizer>`,
  code: codePanel,
  cost: () => html`<snake-cost-panel nested part="cost"></snake-cost-panel>`,
};

/** Only a narrow game shows these. */
function tabs({ frame, parts, tab: chosen, say }: GameView): unknown {
  const names = {
    queue: say('queueTab'),
    ring: say(isRing(frame.queue) && !isLinear(frame.queue) ? 'ringTab' : 'more'),
    deck: say(frame.game.program.placer.kind),
    grid: say('grid'),
  };
  const button = (tab: Tab) =>
    html`<button aria-pressed=${tab === chosen} @click=${sends({ type: 'tab', tab })}>${names[tab]}</button>`;
  return parts.tabs.length > 1 ? html`<div class="tabs controls">${parts.tabs.map(button)}</div>` : nothing;
}

/** What the style sheet needs to know, to give each panel its place. */
function frameClasses({ frame, parts, tab }: GameView, isCodeApart: boolean): string {
  const { settings, program } = frame.game;
  return classes(
    'frame',
    tab && `has-structure tab-${tab}`,
    parts.others.length > 0 && 'two-lines',
    parts.tabs.includes('ring') && 'folds',
    parts.hasOwnControls && 'own-controls',
    parts.controls.includes('pad') && parts.tabs.length > 1 && 'pad-sticks',
    parts.panels.includes('screen') && parts.panels.length > 1 && 'has-screen',
    !parts.panels.includes('queue') && !parts.hasOwnShow && 'untagged',
    isCodeApart && 'code-apart',
    parts.show.includes('search') && 'searching',
    parts.isStacked && 'stacked',
    program.screen.cols > NARROW_SCREEN && 'broad',
    (settings.bug !== 'none' || settings.overflow === 'overwrite' || isLinear(frame.queue)) && 'explains',
    frame.isRunning && 'running',
    frame.veil && 'veiled-panels',
  );
}

function progress({ frame, controls: { seekingTo }, say }: GameView): unknown {
  if (seekingTo === undefined) return nothing;
  const end = Math.min(seekingTo, MAX_TICKS);
  return html`<progress aria-label=${say('seeking')} max=${end} value=${frame.game.tick}></progress>`;
}

export function layout(scene: GameView): TemplateResult {
  const { frame, controls, parts, say } = scene;
  const { panels, main, others } = parts;
  const panel = (name?: PanelName) => (name && panels.includes(name) ? PANEL_VIEWS[name](scene) : nothing);
  const first = html`<div class="line first">${panel('screen')}${tabs(scene)}${panel(main)}</div>`;
  const isCodeApart = panels.includes('code') && main !== 'code';
  const isStill = !controls.isPlaying && controls.seekingTo === undefined;

  return html`<div class=${frameClasses(scene, isCodeApart)} part="frame" tabindex="-1">
    ${panels.includes('screen') || main ? first : nothing}
    ${parts.show.includes('search') ? html`<snake-search-panel nested></snake-search-panel>` : nothing}
    ${panel('narration')}
    ${panel('controls')}
    ${parts.controls.includes('pad') ? guard([say], () => pad(say)) : nothing}
    ${others.length > 0 ? html`<div class="line">${others.map(panel)}</div>` : nothing}
    ${isCodeApart ? panel('code') : nothing}
    ${progress(scene)}
    <p class="unseen" role="status">${isStill ? announcement(frame, say) : ''}</p>
  </div>`;
}
