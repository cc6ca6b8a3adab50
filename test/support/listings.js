import { identifiersOf } from '../../src/figures/code/identifiers.js';
import { hasAllLanguages } from '../../src/figures/code/listing.js';
import { gameListing } from '../../src/figures/code/listings/game.js';
import { queueListing } from '../../src/figures/code/listings/queue.js';
import { pseudocodeMessages } from '../../src/i18n/messages.js';

/** The lines that the code panel shows for a frame. */
export function listingOf(wanted, frame, names, t = pseudocodeMessages('en')) {
  const language = hasAllLanguages(frame.game) ? wanted : 'pseudocode';
  return (frame.game ? gameListing : queueListing)(frame, { language, names: identifiersOf(names), t });
}
