import { type InputError, readNamed } from '../../../core/input/input-error.js';
import { pointersAttribute } from '../../../core/input/look.js';
import { MAX_OPS } from '../../../core/input/ops.js';
import { readQueueSetup } from '../../../core/input/queue-setup.js';
import { readVersion, VERSION } from '../../../core/input/version.js';
import { wordsFor } from '../../../core/structures/convention.js';
import { itemsOf } from '../../../core/structures/queue.js';
import type { Names } from '../../../i18n/phrase.js';
import { fullItemText } from '../../../ui/views/item-text.js';
import { type Action, actionOf, type StandaloneQueue } from '../standalone-queue.js';

// A link is a queue's attributes, and then one `op` for each thing done: `+A`, `-`, `clear`, or a new rule such as `grow`.

function wordFor({ operation, item }: Action): string {
  if (operation === 'enqueue') return `+${fullItemText(item)}`;
  return operation === 'dequeue' ? '-' : operation;
}

/** The part after the `#`. The count of what is done comes last, so that a link never ends in punctuation. */
export function formatQueueLink(standalone: StandaloneQueue, address: string, names?: Names): string {
  const { start, actions, done, overflow, isHalted, steps } = standalone;
  const link = new URLSearchParams({
    queue: address,
    v: `${VERSION}`,
    ...(names && { pointers: `${names.pk} ${names.kk}` }),
    capacity: `${start.slots.length}`,
    convention: wordsFor(start.convention),
    start: `${start.pk} ${start.kk}`,
    ...(start.size > 0 && { items: itemsOf(start).join(' ') }),
  });
  let rule = 'refuse';
  const noteRule = (now: string) => {
    if (now !== rule) link.append('op', now);
    rule = now;
  };
  for (const action of actions) {
    noteRule(action.overflow);
    link.append('op', wordFor(action));
  }
  noteRule(overflow);
  if (isHalted) link.append('line', `${steps.length}`);
  return `${link}&done=${done}`;
}

/** Puts a queue into the state that a link holds. One of a later version changes nothing. */
export function openQueueLink(
  link: URLSearchParams,
  standalone: StandaloneQueue,
  complain: (error: InputError) => void,
): void {
  if (!readNamed('v', link.get('v') ?? VERSION, readVersion, complain)) return;
  const { queue } = readQueueSetup(Object.fromEntries(link), complain);
  const names = readNamed('pointers', link.get('pointers'), pointersAttribute.read, complain);
  standalone.start = queue;
  standalone.goTo(0);

  const actions: Action[] = [];
  let overflow = queue.overflow;
  for (const op of link.getAll('op').slice(0, 2 * MAX_OPS)) {
    if (op === '-' || op.startsWith('+')) actions.push(actionOf(op === '-' ? null : op.slice(1), overflow));
    else if (op === 'clear') actions.push({ operation: op, overflow });
    else overflow = standalone.rules.find((rule) => rule === op) ?? overflow;
  }
  standalone.actions = actions;
  standalone.chooseRule(overflow);
  const done = Number.parseInt(link.get('done') ?? '');
  const line = Number.parseInt(link.get('line') ?? '');
  standalone.goTo(done >= 0 && done < actions.length ? done : actions.length, 'seek', line > 0 ? line : undefined);
  if (names) standalone.name(names);
}
