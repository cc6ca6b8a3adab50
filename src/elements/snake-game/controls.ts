import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { OPTIONS, unmetNeed } from '../../input/options.js';
import type { Say } from '../../locales/say.js';
import { button, icon, select } from '../shared/widgets.js';
import type { Player } from './player.js';
import { scrubber } from './scrubber.js';

const SPEEDS_MS = [1000, 500, 250, 125, 50];
const BY_KEY = 0;

export interface ControlActions {
  toggle(): void;
  restart(): void;
  setSpeed(tickMs: number): void;
  share(): void;
  fullScreen(): void;
  showKeys(): void;
  /** Hands the keyboard back to the board after a mouse has used a control that would keep the arrows. */
  release(): void;
  focusBoard(): void;
}

function transport(player: Player, say: Say, actions: ControlActions): TemplateResult {
  const { timeline, clock } = player;
  const step = (ticks: number) => () => {
    player.pause();
    player.step(ticks);
  };
  const now = clock.isPlaying ? 'pause' : timeline.hasEnded ? 'playAgain' : 'play';
  // All three labels take up room, so that the row never shifts.
  const labels = (['play', 'pause', 'playAgain'] as const).map(
    (key) => html`<span class=${key === now ? '' : 'spare'}>${say(key)}</span>`,
  );
  return html`<div class="row transport">
    ${button(say('restart'), actions.restart, icon('restart'))}
    ${button(say('tickBack'), step(-1), [icon('back'), html`<span class="word">${say('tick')}</span>`], timeline.tick + timeline.line === 0)}
    <button class="main" @click=${actions.toggle}>${icon(clock.isPlaying ? 'pause' : 'play')}<span class="stack">${labels}</span></button>
    ${button(say('tickOn'), step(1), [html`<span class="word">${say('tick')}</span>`, icon('on')], timeline.hasEnded)}
  </div>`;
}

function settings(player: Player, say: Say, lang: string, actions: ControlActions): TemplateResult {
  const { timeline, tickMs } = player;
  const rate = (ms: number) =>
    say('perSecond', { n: (1000 / ms).toLocaleString(lang, { maximumSignificantDigits: 2 }) });
  const speeds = [...new Set([...SPEEDS_MS, timeline.program.traits.tickMs, tickMs])].sort((a, b) => b - a);
  const pilots = OPTIONS.pilot.choices!.filter((pilot) => !unmetNeed('pilot', pilot, timeline.settings));
  return html`<div class="row settings">
    ${select(
      say('speed'),
      [[BY_KEY, say('byKey')], ...speeds.map((ms): [number, string] => [ms, rate(ms)])],
      player.isByKey ? BY_KEY : tickMs,
      (ms) => {
        player.isByKey = ms === BY_KEY;
        if (player.isByKey) player.pause();
        else actions.setSpeed(ms);
        actions.release();
      },
    )}
    ${select(
      say('pilot'),
      pilots.map((pilot) => [pilot, say(pilot)]),
      timeline.pilot,
      (pilot) => {
        timeline.pilot = pilot;
        player.stage.changed();
        actions.release();
      },
    )}
    ${button(say('share'), actions.share)}
    ${button(say('fullScreen'), actions.fullScreen, icon('fullScreen'))}
    ${button(say('keys'), actions.showKeys, icon('keys'))}
  </div>`;
}

export function controls(player: Player, say: Say, lang: string, actions: ControlActions): TemplateResult {
  const { timeline, clock, tickMs, isByKey } = player;
  const isAtStart = timeline.tick + timeline.line === 0;
  return html`<div class="row controls" part="controls">
    ${guard([lang, clock.isPlaying, timeline.hasEnded, isAtStart], () => transport(player, say, actions))}
    ${scrubber(player, say, actions.release)}
    ${guard([lang, timeline, timeline.pilot, tickMs, isByKey], () => settings(player, say, lang, actions))}
  </div>`;
}
