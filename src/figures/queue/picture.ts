import type { TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { type ArrayDiagram, arrayDiagram } from '../../ui/views/array-diagram/array-diagram.js';
import { type DiagramSize, queueDiagram, queueTrack } from './diagram.js';
import { movingDiagram, type Transition } from './motion/pointers-and-items.js';
import { describeCopy, hasOldArray, isCopying, resizingDiagram } from './motion/resizing.js';
import { queueSlot, type QueueView } from './slots.js';

function diagramOf(transition: Transition, room: DiagramSize): ArrayDiagram {
  if (hasOldArray(transition)) return resizingDiagram(transition, room);
  const track = queueTrack(transition.later, room);
  return transition.motion ? movingDiagram(transition, track) : queueDiagram(transition.later, track);
}

/** The queue as a row, a ring or something between. With `say`, its boxes are a list's options. */
export function picture(view: QueueView, transition: Transition, room: DiagramSize, say?: Translator): TemplateResult {
  const { slotAt, flyers, ...rest } = diagramOf(transition, room);
  // The words never wait for the motion. Nobody can listen to a list that changes on every tick.
  const spokenAt = (slot: number) => {
    if (!say || view.frame.isRunning) return undefined;
    return isCopying(view) ? describeCopy(view, slot, say) : queueSlot(view, slot, say).spoken;
  };
  return arrayDiagram({
    ...rest,
    role: say && 'option',
    slotAt: (slot) => ({ ...slotAt(slot), spoken: spokenAt(slot), isChosen: slot === room.cursor }),
    flyers: view.show.includes('values') ? flyers : [],
  });
}
