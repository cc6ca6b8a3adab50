// A link is a structure's attributes, and then one `op` for each thing done: `+A`, `rear-`, `2+A`, `clear`, or a new rule such as `grow`.
import { type InputError, readNamed } from '../../../core/input/input-error.js';
import { formatNames } from '../../../core/input/look.js';
import { actionOf, lackOf, MAX_OPS, opAt } from '../../../core/input/ops.js';
import { readVersion, VERSION } from '../../../core/input/version.js';
import { type Action, isAddition } from '../../../core/structures/structure.js';
import type { Names } from '../../../i18n/phrase.js';
import { fullItemText } from '../../../ui/views/item-text.js';
import type { StructureKind } from '../figure.js';
import type { Standalone } from '../standalone.js';

const ENDS: Partial<Record<Action['operation'], string>> = { addFirst: 'front', removeLast: 'rear' };

function wordFor({ operation, item, place }: Action): string {
  if (operation === 'clear') return operation;
  // A place that is no whole number was refused, as −1 will be.
  const at = place === undefined ? ENDS[operation] : `${Number.isSafeInteger(place) ? place : -1}`;
  return `${at ?? ''}${isAddition(operation) ? `+${fullItemText(item)}` : '-'}`;
}

/** The part after the `#`. The count of what is done comes last, so that a link never ends in punctuation. */
export function formatLink({ format }: StructureKind, standalone: Standalone, address: string, names?: Names): string {
  const { start, actions, done, overflow, isHalted, steps } = standalone;
  const link = new URLSearchParams({
    [format.name]: address,
    v: `${VERSION}`,
    ...(names && { pointers: formatNames(names) }),
    ...format.write(start),
  });
  let rule = 'refuse';
  const noteRule = (now = 'refuse') => {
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

/** Puts a structure into the state that a link holds. One of a later version changes nothing. */
export function openLink(
  { format, pointers }: StructureKind,
  link: URLSearchParams,
  standalone: Standalone,
  complain: (error: InputError) => void,
): void {
  if (!readNamed('v', link.get('v') ?? VERSION, readVersion, complain)) return;
  const { queue } = format.read(Object.fromEntries(link), complain);
  const names = readNamed('pointers', link.get('pointers'), pointers.read, complain);
  standalone.start = queue;
  standalone.goTo(0);

  const actions: Action[] = [];
  let { overflow } = queue;
  let lack: InputError | undefined;
  for (const word of link.getAll('op').slice(0, 2 * MAX_OPS)) {
    const [isOp, place, item = null] = /^(front|rear|-?\d+)?(?:\+(.*)|-)$/s.exec(word) ?? [];
    const action = actionOf(opAt(place, item), queue);
    if (isOp) lack ??= lackOf(action.operation, queue, word.slice(0, 20));
    // What follows an operation that cannot be done would not be what the link's maker saw.
    if (lack) break;
    if (isOp) actions.push({ ...action, overflow });
    else if (word === 'clear') actions.push({ operation: word, overflow });
    else overflow = standalone.rules.find((rule) => rule === word) ?? overflow;
  }
  if (lack) complain(lack);
  standalone.actions = actions;
  standalone.overflow = overflow;
  const done = Number.parseInt(link.get('done') ?? '');
  const line = Number.parseInt(link.get('line') ?? '');
  standalone.goTo(done >= 0 && done < actions.length ? done : actions.length, 'seek', line > 0 ? line : undefined);
  if (names) standalone.name(names);
}
