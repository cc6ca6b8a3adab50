import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MAX_TICKS } from '../../input/moves.js';
import type { Say } from '../../locales/say.js';
import { isRing } from '../../structures/queue.js';
import type { CodePanel } from '../code-panel/code-panel.js';
import { costPanel } from '../code-panel/cost-panel.js';
import { withColouredNames, withNames } from '../shared/narration.js';
import { endsOf } from '../shared/pointers.js';
import { button, icon } from '../shared/widgets.js';
import { controls, type ControlActions } from './controls.js';
import type { MenuController } from './menu-controller.js';
import type { Player } from './player.js';
import { storyOf, surroundings } from './story.js';
import type { Swipe } from './swipe.js';
import type { PanelName } from './view-options.js';

export interface Scene {
  player: Player;
  menus: MenuController;
  swipe: Swipe;
  code: CodePanel;
  actions: ControlActions;
  panels: readonly PanelName[];
  say: Say;
  lang: string;
}

function screenPanel({ player, menus, swipe, actions, panels, say, lang }: Scene): TemplateResult {
  const { choices } = menus;
  const tap = () => (choices.length === 1 ? menus.choose(choices[0]!) : undefined);
  const choose = (choice: (typeof choices)[number]) => () => {
    menus.choose(choice);
    actions.focusBoard();
  };
  // With no controls, a finger would have no other way to start again.
  const offersAgain = player.timeline.hasEnded && !menus.isOn && !panels.includes('controls');
  const pad = () =>
    (['left', 'up', 'down', 'right'] as const).map((direction) =>
      button(say(direction), () => menus.page || player.steer(direction), icon(direction)),
    );
  return html`<div class="screen" part="screen">
    <div
      class="board ${player.clock.isPlaying || player.isByKey ? 'steering' : ''}"
      role="application"
      tabindex="0"
      aria-label=${say('board')}
      @pointerdown=${swipe}
      @pointermove=${swipe}
      @click=${tap}
    >
      <console-screen .nested=${true} .source=${player.stage}></console-screen>
      <div class="row choices" @click=${(event: Event) => event.stopPropagation()}>
        ${choices.map((choice) => button(say(choice.label), choose(choice)))}
        ${offersAgain ? button(say('playAgain'), () => (actions.toggle(), actions.focusBoard())) : nothing}
      </div>
    </div>
    <div class="pad" role="group" aria-label=${say('keysSteer')}>${guard([lang], pad)}</div>
  </div>`;
}

/** The panels in reading order, which is also their order on a phone. */
export function layout(scene: Scene): TemplateResult {
  const { player, panels, say } = scene;
  const { stage, timeline, seekingTo } = player;
  const { body, screen } = timeline.program;
  const ends = endsOf(body, stage.names, say);
  const { title, text, fault } = storyOf(stage, say);
  const pointers = isRing(body) ? `${ends.pk} = ${ends.frontSlot}, ${ends.kk} = ${ends.rearSlot}.` : '';
  const spoken = () =>
    stage.menu?.screen.toText().replace(/[\s─-■*]+/g, ' ') ??
    withNames([title, text, fault, timeline.hasEnded ? '' : surroundings(stage, say), pointers].join(' '), ends);

  const panel = (name: PanelName, draw: () => unknown) => (panels.includes(name) ? draw() : nothing);
  const mayExplain = timeline.settings.bug !== 'none' || timeline.settings.overflow === 'overwrite';
  const traits = [
    ...panels.map((name) => `has-${name}`),
    screen.cols > 40 ? 'broad' : '',
    mayExplain ? 'explains' : '',
  ];
  return html`<div class="frame ${traits.join(' ')}" part="frame" tabindex="-1">
    ${panel('screen', () => screenPanel(scene))}
    ${panel('controls', () => controls(player, say, scene.lang, scene.actions))}
    ${panel(
      'narration',
      () => html`<p class="note narration" part="narration"><span>
      <b>${title}</b> ${withColouredNames(text, ends)}
      ${fault && html`<b class="fault">${withColouredNames(fault, ends)}</b>`}
    </span></p>`,
    )}
    ${panel('queue', () => html`<queue-visualizer part="queue" .nested=${true} .source=${stage}></queue-visualizer>`)}
    ${panel('code', () => scene.code.render())}
    ${panel('deck', () => html`<deck-visualizer part="deck" .nested=${true} .source=${stage}></deck-visualizer>`)}
    ${panel('grid', () => html`<grid-visualizer part="grid" .nested=${true} .source=${stage}></grid-visualizer>`)}
    ${panel('cost', () => costPanel(timeline, say, scene.lang))}
    ${seekingTo === undefined ? nothing : html`<progress aria-label=${say('seeking')} max=${Math.min(seekingTo, MAX_TICKS)} value=${timeline.tick}></progress>`}
    <p class="unseen" role="status">${player.clock.isPlaying || seekingTo !== undefined ? '' : spoken()}</p>
  </div>`;
}
