import type { TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import { band, type Band } from '../../ui/views/array-diagram/array-diagram.js';
import { queueBand, queueTrack, type Room } from './diagram.js';
import { queueSlot, type QueueView } from './slots.js';
import { doublingBand, oldArrayGone } from './motion/doubling.js';
import { movingBand, type Passage } from './motion/pointers-and-items.js';

function bandOf(passage: Passage, room: Room): Band {
  if (oldArrayGone(passage) < 1) return doublingBand(passage, room);
  const track = queueTrack(passage.later, room);
  return passage.motion ? movingBand(passage, track) : queueBand(passage.later, track);
}

/** The queue as a row, a ring or something between. With `say`, its boxes are a list's options. */
export function picture(view: QueueView, passage: Passage, room: Room, say?: Say): TemplateResult {
  const { slotAt, flyers, ...rest } = bandOf(passage, room);
  // The words never wait for the motion. Nobody can listen to a list that changes on every tick.
  const spokenAt = (slot: number) => (say && !view.frame.isRunning ? queueSlot(view, slot, say).spoken : undefined);
  return band({
    ...rest,
    role: say && 'option',
    slotAt: (slot) => ({ ...slotAt(slot), spoken: spokenAt(slot), isChosen: slot === room.cursor }),
    flyers: view.show.includes('values') ? flyers : [],
  });
}
