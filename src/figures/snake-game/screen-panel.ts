import '../console-screen/console-screen.js';
import { html, nothing, type TemplateResult } from 'lit';
import { type Choice, choicesOf } from '../../core/programs/menus.js';
import type { GameState } from '../../ui/frames/frame.js';
import { sends } from '../../ui/frames/requests.js';
import { button, classes, firstClickOnly } from '../../ui/views/widgets.js';
import type { GameView } from './game-view.js';

const choose = (choice: Choice) => firstClickOnly(sends({ type: 'choose', choice }));

const choicesIn = ({ menu, settings }: GameState): Choice[] => (menu ? choicesOf(menu, settings.preset) : []);

/** The console, with the ways to play it by finger: swipes and the menus' choices. */
export function screenPanel({ frame, controls, parts, hasMenus, swipe, say }: GameView): TemplateResult {
  const choices = choicesIn(frame.game);
  const [onlyChoice] = choices.length === 1 ? choices : [];
  // With no controls, a finger would have no other way to start again.
  const offersAgain = frame.game.hasEnded && !hasMenus && !parts.panels.includes('controls');

  return html`<div class=${classes('screen', frame.veil === 'structures' && 'unveiled')} part="screen">
    <div
      class=${classes('board', (controls.isPlaying || controls.isByKey) && 'steering')}
      role="application"
      tabindex="0"
      aria-label=${say('board')}
      @pointerdown=${swipe}
      @pointermove=${swipe}
    >
      <console-screen nested @click=${onlyChoice && choose(onlyChoice)}></console-screen>
      <div class="row choices controls">
        ${choices.map((choice) => button(say(choice.label), choose(choice)))}
        ${offersAgain ? button(say('playAgain'), sends({ type: 'playOrPause' })) : nothing}
      </div>
    </div>
  </div>`;
}
