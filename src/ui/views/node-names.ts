import { type LinkedNodes, NONE } from '../../core/structures/linked-nodes.js';
import { numberOf } from '../../core/structures/queue.js';
import { textOf } from '../../i18n/phrase.js';
import { itemText } from './item-text.js';

/** As a spreadsheet's columns: A to Z, and then AA. Letters, because a node has no index. */
const lettersFor = (serial: number): string =>
  (serial < 26 ? '' : lettersFor(Math.floor(serial / 26) - 1)) + String.fromCharCode(65 + (serial % 26));

/** What is written beside a node: its slot in a table, or a snake's label. Any other node is known by its item. */
export function labelOf(list: LinkedNodes<unknown>, pointer: number): string | undefined {
  if (list.design.table) return textOf(numberOf(list, pointer));
  return list.storage.name === 'linked' ? lettersFor(list.nodeAt(pointer).serial) : undefined;
}

export const isDummy = ({ design, front, nodes }: LinkedNodes<unknown>, pointer: number): boolean =>
  (!!design.hasSentinel && pointer === front) || !!nodes[pointer]?.isLastDummy;

/** A pointer's value, as a sentence gives it. `dummy` is the word for a dummy node. */
export function nodeName(list: LinkedNodes<unknown>, pointer: number, dummy: string): string {
  const { nullText, table } = list.design;
  if (pointer === NONE && (nullText || !table)) return nullText ?? 'null';
  return labelOf(list, pointer) ?? (isDummy(list, pointer) ? dummy : itemText(list.nodeAt(pointer).item));
}
