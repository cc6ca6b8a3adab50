import { html, type TemplateResult } from 'lit';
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
}

/** The place of the first tick that is at least `tick`, by binary search. */
function firstFrom(ticks: readonly number[], tick: number): number {
  let low = 0;
  let high = ticks.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (at(ticks, middle) < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** At most MAX_MARKS dots, however long the game: each search skips to the next free stretch of the track. */
function marksPath(ticks: readonly number[], length: number, y: number): string {
  let path = '';
  let tick = ticks[0];
  while (tick !== undefined) {
    path += `M${((tick * 100) / length).toFixed(1)} ${y}h.01`;
    tick = ticks[firstFrom(ticks, tick + length / MAX_MARKS)];
  }
  return path;
}

const scrub = ({ target }: { target: HTMLInputElement }) => send(target, { type: 'seek', tick: target.valueAsNumber });

export function scrubber({ label, position, length, meals = [], wraps = [] }: ScrubberState): TemplateResult {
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
