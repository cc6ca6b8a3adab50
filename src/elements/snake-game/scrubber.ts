import { html, type TemplateResult } from 'lit';
import type { Say } from '../../locales/say.js';
import type { Player } from './player.js';

const MOST_MARKS = 40;

/** At most MOST_MARKS dots, however long the game: each search skips to the next free stretch of the track. */
function marksPath(ticks: number[], length: number, y: number): string {
  let path = '';
  for (let place = 0; place < ticks.length;) {
    const tick = ticks[place++]!;
    path += `M${((tick * 100) / length).toFixed(1)} ${y}h.01`;
    for (let end = ticks.length; place < end;) {
      const middle = (place + end) >> 1;
      if (ticks[middle]! < tick + length / MOST_MARKS) place = middle + 1;
      else end = middle;
    }
  }
  return path;
}

/** The timeline: meals are dots above it, and wraps are squares below. */
export function scrubber(player: Player, say: Say, onRelease: () => void): TemplateResult {
  const { tick, history } = player.timeline;
  const { length } = history;
  const scrub = (event: Event) => {
    const target = (event.target as HTMLInputElement).valueAsNumber;
    player.pause();
    player.seek(target);
  };
  return html`<div class="scrubber">
    <div class="track">
      <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path class="meals" d=${marksPath(history.meals, length, 1)} />
        <path class="wraps" d=${marksPath(history.wraps, length, 9)} />
      </svg>
      <input type="range" max=${length} .value=${String(tick)} aria-label=${say('timeline')} title=${say('timeline')}
        @input=${scrub} @pointerup=${onRelease} />
    </div>
    <code class=${length > 9999 ? 'count long' : 'count'}>${tick}/${length}</code>
  </div>`;
}
