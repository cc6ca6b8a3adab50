import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { PILOT_NAMES, type PilotName, unmetNeed } from '../../core/input/options.js';
import type { Translator } from '../../i18n/translator.js';
import type { GameState } from '../../ui/frames/frame.js';
import { send, sends, type Speed } from '../../ui/frames/requests.js';
import { icon } from '../../ui/views/icons.js';
import { menu } from '../../ui/views/menu.js';
import { endsOfGame, lineButtons, type Transport, transport } from '../../ui/views/transport.js';
import { button, select } from '../../ui/views/widgets.js';
import type { GameParts } from './parts.js';

const SPEEDS_MS = [1000, 500, 250, 125, 50];

/** What the controls show, beyond the frame. */
export interface Controls {
  readonly isPlaying: boolean;
  readonly isByKey: boolean;
  /** Milliseconds a tick, if they are not the program's own. */
  readonly ownMs?: number;
  readonly pilot: PilotName;
  /** How many ticks have been recorded, and which of them are worth marking. */
  readonly length: number;
  readonly meals: readonly number[];
  readonly wraps: readonly number[];
  /** Where a long seek is heading. */
  readonly seekingTo?: number;
}

function actionOf({ hasEnded }: GameState, { isPlaying, seekingTo }: Controls): Transport['action'] {
  if (isPlaying || seekingTo !== undefined) return 'pause';
  return hasEnded ? 'playAgain' : 'play';
}

function speedList({ program, tickMs }: GameState, { isByKey }: Controls, say: Translator): TemplateResult {
  const speeds = [...new Set([...SPEEDS_MS, program.traits.tickMs, tickMs])].sort((a, b) => b - a);
  const rate = (ms: number) => (1000 / ms).toLocaleString(say.language, { maximumSignificantDigits: 2 });
  return select<Speed>({
    label: say('speed'),
    values: ['byKey', ...speeds],
    chosen: isByKey ? 'byKey' : tickMs,
    nameOf: (speed) => (speed === 'byKey' ? say('byKey') : say('perSecond', { n: rate(speed) })),
    choose: (speed, list) => send(list, { type: 'speed', speed }),
  });
}

function pilotList({ settings }: GameState, controls: Controls, say: Translator): TemplateResult {
  return select({
    label: say('pilot'),
    values: PILOT_NAMES.filter((pilot) => !unmetNeed('pilot', pilot, settings)),
    chosen: controls.pilot,
    nameOf: (pilot) => say(pilot),
    choose: (pilot, list) => send(list, { type: 'pilot', pilot }),
  });
}

/** The rarer controls stand in a menu, unless the author has asked for them by name. */
function settings(game: GameState, controls: Controls, parts: GameParts, say: Translator): unknown[] {
  const rarer = {
    speed: speedList(game, controls, say),
    pilot: pilotList(game, controls, say),
    share: button(say('share'), sends({ type: 'share' })),
    keys: button(say('keys'), sends({ type: 'showKeys' })),
  };
  const wanted = (['speed', 'pilot', 'share', 'keys'] as const).filter((name) => parts.controls.includes(name));
  const views = wanted.map((name) => rarer[name]);
  const fullScreen = button(say('fullScreen'), sends({ type: 'fullScreen' }), { content: icon('fullScreen') });
  return [
    parts.controls.includes('fullscreen') ? fullScreen : nothing,
    parts.hasOwnControls ? views : menu(say('more'), 'more', views),
  ];
}

export function controlBar(game: GameState, controls: Controls, parts: GameParts, say: Translator): TemplateResult {
  const { length, meals, wraps, isByKey, pilot } = controls;
  const state: Transport = {
    unit: 'tick',
    action: actionOf(game, controls),
    isAtStart: game.tick === 0 && game.line === 0,
    isAtEnd: game.hasEnded,
    label: say('timeline'),
    position: game.tick,
    length,
    meals,
    wraps,
    only: parts.controls,
  };
  return html`<div class="row controls transport" part="controls">
    ${transport(state, say)}
    ${parts.controls.includes('lines') ? lineButtons(endsOfGame(game), say) : nothing}
    ${guard([say, game.settings, game.tickMs, isByKey, pilot, parts], () => settings(game, controls, parts, say))}
  </div>`;
}
