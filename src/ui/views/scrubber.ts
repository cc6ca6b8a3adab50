import { html, type TemplateResult } from 'lit';
import { firstWhere } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import { send } from '../frames/requests.js';
import { classes } from './widgets.js';

const MAX_MARKS = 40;

/** A recording, and a place in it. */
export interface ScrubberState {
  label: string;
  position: number;
  length: number;
  /** Ticks to mark, in order: meals are dots above the track, and wraps are squares below. */
  meals?: readonly number[];
  wraps?: readonly number[];
  /** In place of a request to seek a tick. */
  seek?(position: number): void;
}

/** At most MAX_MARKS dots, however long the game: each search skips to the next free stretch of the track. */
function marksPath(ticks: readonly number[], length: number, y: number): string {
  let path = '';
  let tick = ticks[0];
  while (tick !== undefined) {
    path += `M${((tick * 100) / length).toFixed(1)} ${y}h.01`;
    const next: number = tick + length / MAX_MARKS;
    tick = ticks[firstWhere(ticks.length, (place) => at(ticks, place) >= next)];
  }
  return path;
}

export function scrubber({ label, position, length, meals = [], wraps = [], seek }: ScrubberState): TemplateResult {
  const scrub = ({ target }: { target: HTMLInputElement }) =>
    seek ? seek(target.valueAsNumber) : send(target, { type: 'seek', tick: target.valueAsNumber });
  return html`<div class="scrubber">
    <div class="track">
      <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">
        <path class="meals" d=${marksPath(meals, length, 1)} />
        <path class="wraps" d=${marksPath(wraps, length, 9)} />
      </svg>
      <input type="range" max=${length} .value=${String(position)} aria-label=${label} title=${label} @input=${scrub} />
    </div>
    <code class=${classes('count', length > 9999 && 'long')} translate="no">${`${position}/${length}`}</code>
  </div>`;
}
