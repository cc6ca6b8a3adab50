import { html, type TemplateResult } from 'lit';
import { sameCell } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import type { RetryState } from '../../core/structures/retry.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import { boxText } from '../../ui/views/item-text.js';
import { caption, explorableRow, heading, type Placing, type PlacingRow } from './placing.js';

/** Every guess of the latest placing. */
export function retryPicture({ tries }: RetryState, placing: Placing): TemplateResult {
  const { say } = placing;
  const slotAt = (place: number): Slot => {
    const { isFree, ...cell } = at(tries, place);
    return {
      value: cell,
      look: isFree ? 'food' : 'stale',
      spoken: `${place} ${boxText(cell)} ${say(isFree ? 'accepted' : 'rejected')}`,
      note: isFree ? '✓' : '✗',
    };
  };
  const row: PlacingRow = {
    label: say('retry'),
    count: tries.length,
    start: 0,
    letters: tries.reduce((most, { x, y }) => Math.max(most, boxText({ x, y }).length), 3),
    anchors: [tries.length - 1, 0],
    cellOf: (place) => tries[place],
    placeOf: (cell) => tries.findIndex((guess) => sameCell(guess, cell)),
    slotAt,
  };
  const rejected = tries.filter(({ isFree }) => !isFree).length;

  return html`${heading(placing)}
    ${caption(placing, say('retryMeans'))}
    ${explorableRow(row, placing)}
    ${caption(placing, tries.length > 0 ? say('tries', { n: tries.length, rejected }) : say('noTries'))}`;
}
