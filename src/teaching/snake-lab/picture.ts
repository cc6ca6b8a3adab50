import { html, nothing, type TemplateResult } from 'lit';
import { slotState, type QueueView } from '../../elements/queue-visualizer/queue-view.js';
import { ringPicture } from '../../elements/queue-visualizer/ring-picture.js';
import { pointerMark } from '../../elements/shared/strip.js';
import { textOf, type Say } from '../../locales/say.js';
import type { Queue } from '../../structures/queue.js';
import { datumText } from './judge.js';
import type { Reading } from './reading.js';
import type { LabKey } from './strings.js';

/** Where the items that the queue should hold lie in order: the first slot, and how many are there. */
function liveRun(slots: unknown[], held: string[]): [start: number, length: number] {
  const lengths = slots.map((_, start) =>
    [...held, null].findIndex((item, place) => item !== slots[(start + place) % slots.length]),
  );
  const longest = Math.max(0, ...lengths);
  return [Math.max(0, lengths.indexOf(longest)), longest];
}

/** The pupil's own array and numbers. It shows no formula, because theirs may be another. */
export function queuePicture(reading: Reading, held: string[], say: Say, t: Say<LabKey>): TemplateResult {
  const { array, numbers, frontField, rearField, frontAt, rearAt } = reading;
  const colourOf = (name: string) => (name === frontField ? 'pk' : name === rearField ? 'kk' : '');
  const fields = html`<p class="fields">${numbers.map(([name, value]) => html`<code class=${colourOf(name)}>${name} = ${textOf(value)}</code> `)}</p>`;
  if (!array) return html`<div class="own"><p class="muted">${t('noArray')}</p>${fields}</div>`;

  const slots = array[1].map((value) => (typeof value === 'string' ? value : datumText(value, '') || undefined));
  const [start, size] = liveRun(slots, held);
  const view: QueueView = {
    queue: { kind: 'ring', slots, size, slotOf: (place) => (start + place) % slots.length } as Queue<unknown> & {
      slots: typeof slots;
    },
    ends: { pk: frontField ?? '', kk: rearField ?? '', frontSlot: frontAt ?? 0, rearSlot: rearAt ?? 0 },
    steps: [],
    isSnake: slots.some((value) => value?.includes(',')),
    wraps: true,
  };
  const box = (value: string | undefined, slot: number) => {
    const { look, keys } = slotState(view, slot);
    return html`<div class="slot" role="listitem">
      <small>${slot}</small><span class="box ${look}">${value}</span><span class="unseen">${say(keys[0]!)}</span>
      <span class="below">${slot === frontAt ? pointerMark(frontField!, 'pk') : nothing}${slot === rearAt ? pointerMark(rearField!, 'kk') : nothing}</span>
    </div>`;
  };
  return html`<div class="own">
      ${
        slots.length > 0
          ? html`<svg class="ring ${frontAt === undefined ? 'no-front' : ''} ${rearAt === undefined ? 'no-rear' : ''}" viewBox="-108 -106 216 212" aria-hidden="true">${ringPicture(view)}</svg>`
          : nothing
      }
    </div>
    <div class="array">
      <div class="heading"><code><b>${array[0]}</b>${slots.length > 0 ? '' : ' = []'}</code>${fields}</div>
      <div class="strip" role=${slots.length > 0 ? 'list' : nothing}>${slots.map(box)}</div>
    </div>`;
}
