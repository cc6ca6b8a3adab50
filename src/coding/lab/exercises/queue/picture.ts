import { html, nothing, type TemplateResult } from 'lit';
import { conventionOf } from '../../../../core/structures/convention.js';
import type { ArrayState } from '../../../../core/structures/queue.js';
import { RING_STORAGE } from '../../../../core/structures/ring-queue.js';
import { queueDiagram, queueTrack, RING } from '../../../../figures/queue/diagram.js';
import { queueView } from '../../../../figures/queue/slots.js';
import { type Names, textOf } from '../../../../i18n/phrase.js';
import type { Datum } from '../../../../runtimes/protocol.js';
import type { QueueFrame } from '../../../../ui/frames/frame.js';
import { queueFrame } from '../../../../ui/frames/make-frame.js';
import { arrayDiagram } from '../../../../ui/views/array-diagram/array-diagram.js';
import { classes } from '../../../../ui/views/widgets.js';
import type { PictureContext } from '../../grading/trial.js';
import type { QueueFields } from './fields.js';

export const namesIn = ({ frontField = '', rearField = '' }: QueueFields): Names => ({ pk: frontField, kk: rearField });

function itemOf(value: Datum): string | undefined {
  if (value === null) return undefined;
  if (typeof value !== 'object') return String(value);
  return Array.isArray(value) ? `[${value.map(itemOf).join()}]` : value.repr;
}

/** The slots in use are the longest run of them that holds, in order, the items that the queue should hold. */
function queueIn(values: Datum[], held: string[]): ArrayState<string> {
  const items = values.map(itemOf);
  const n = items.length;
  const runFrom = (start: number) => [...held, null].findIndex((item, place) => item !== items[(start + place) % n]);
  const runs = items.map((_, start) => runFrom(start));
  const size = Math.max(0, ...runs);
  const front = Math.max(0, runs.indexOf(size));
  const slotOf = (place: number) => (front + place) % n;
  return { storage: RING_STORAGE, slots: items, size, isFull: size === n, slotOf, at: (place) => items[slotOf(place)] };
}

function fields({ numbers, frontField, rearField }: QueueFields): TemplateResult {
  const lookOf = (name: string) => classes(name === frontField && 'pk', name === rearField && 'kk');
  const field = ([name, value]: [string, number]) =>
    html`<code class=${lookOf(name)}>${name} = ${textOf(value)}</code> `;
  return html`<p class="fields" translate="no">${numbers.map(field)}</p>`;
}

/** The pupil's own array and numbers. It shows no formula, because theirs may be another. */
export function queuePicture(
  queueFields: QueueFields,
  held: string[],
  { say, t, width }: PictureContext,
): TemplateResult {
  if (!queueFields.array)
    return html`<div class="own"><p class="muted">${t('noArray')}</p>${fields(queueFields)}</div>`;

  const [name, values] = queueFields.array;
  // Only a textbook's queue is drawn with a place for −1.
  const convention = [queueFields.frontAt, queueFields.rearAt].includes(-1) ? conventionOf('last count') : undefined;
  const queue = { ...queueIn(values, held), convention };
  const frame: QueueFrame = {
    ...queueFrame(queue),
    pointers: { pk: queueFields.frontAt, kk: queueFields.rearAt },
    holdsSnake: queue.slots.some((item) => item?.includes(',')),
  };
  const view = queueView(frame, namesIn(queueFields));
  const isEmpty = values.length === 0;
  const ring = queueDiagram(view, queueTrack(view, RING));
  const row = queueDiagram(view, queueTrack(view, { width }), say);
  return html`<div class="own bent" translate="no" aria-hidden="true">${isEmpty ? nothing : arrayDiagram(ring)}</div>
    <div class="array">
      <div class="heading"><code translate="no"><b>${name}</b>${isEmpty ? ' = []' : ''}</code>${fields(queueFields)}</div>
      <div translate="no">${arrayDiagram({ ...row, role: 'img' })}</div>
    </div>`;
}
