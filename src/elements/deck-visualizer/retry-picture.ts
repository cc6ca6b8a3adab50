import { html, type TemplateResult } from 'lit';
import { sameCell } from '../../structures/cell.js';
import { at } from '../../structures/checked.js';
import type { RetryState } from '../../structures/retry.js';
import { boxText, type Slot } from '../../views/slots.js';
import { explorableRow, heading, type Placing, type Row } from './placing.js';

/** Every guess of the latest placing. */
export function retryPicture({ tries }: RetryState, placing: Placing): TemplateResult {
  const { say } = placing;
  const slotAt = (place: number): Slot => {
    const guess = at(tries, place);
    return {
      value: guess,
      look: guess.isFree ? 'food' : 'stale',
      spoken: `${place} ${boxText(guess)} ${say(guess.isFree ? 'accepted' : 'rejected')}`,
      below: guess.isFree ? '✓' : '✗',
    };
  };
  const row: Row = {
    label: say('retry'),
    count: tries.length,
    start: 0,
    anchors: [tries.length - 1, 0],
    cellOf: (place) => tries[place],
    placeOf: (cell) => tries.findIndex((guess) => sameCell(guess, cell)),
    slotAt,
  };
  const rejected = tries.filter(({ isFree }) => !isFree).length;

  return html`${heading(placing)}
    <p class="caption muted">${say('retryMeans')}</p>
    ${explorableRow(row, 'strip', placing).list}
    <p class="caption">${tries.length > 0 ? say('tries', { n: tries.length, rejected }) : say('noTries')}</p>`;
}
