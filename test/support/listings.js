import { needForRealCode } from '../../src/core/input/options.js';
import { identifiersOf } from '../../src/figures/code/identifiers.js';
import { gameListing } from '../../src/figures/code/listings/game.js';
import { listListing } from '../../src/figures/code/listings/list.js';
import { queueListing } from '../../src/figures/code/listings/queue.js';
import { stackListing } from '../../src/figures/code/listings/stack.js';
import { pseudocodeMessages } from '../../src/i18n/messages/pseudocode.js';

/** The lines that the code panel shows for a frame. */
export function listingOf(wanted, frame, names, t = pseudocodeMessages('en')) {
  const language = frame.game && needForRealCode(frame.game.settings) ? 'pseudocode' : wanted;
  const alone = { stack: stackListing, list: listListing }[frame.queue.storage.name] ?? queueListing;
  return (frame.game ? gameListing : alone)(frame, { language, names: identifiersOf(names, frame.queue), t });
}
