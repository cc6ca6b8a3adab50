import { html, nothing, type TemplateResult } from 'lit';
import { NONE } from '../../core/structures/linked-nodes.js';
import type { Pointer } from '../../i18n/phrase.js';
import type { GameKey } from '../../i18n/translator.js';
import { fullItemText } from '../../ui/views/item-text.js';
import { titleOf } from '../../ui/views/names.js';
import { isDummy, labelOf, nodeName } from '../../ui/views/node-names.js';
import { pointerFact, stressed } from '../structure/facts.js';
import { table } from '../structure/table.js';
import type { Place } from './layout.js';
import { hasPrev, type ListView, pointerAt } from './list-view.js';
import { MAX_WHOLE } from './measures.js';

const valueOf = ({ list }: ListView, pointer: Pointer) => {
  if (pointer === 'pk') return list.front;
  return list.design.table ? list.free : list.rear;
};

/** Pupils mix the ends up, so a snake's are named both ways. Inside an operation, a pointer may be on neither end. */
function meaningOf(view: ListView, pointer: Pointer): GameKey {
  const { list, holdsSnake, locals } = view;
  const value = valueOf(view, pointer);
  if (value === NONE) return list.design.table ? 'noSlotMeans' : 'noNodeMeans';
  if (pointer === 'pk' && list.isCutOff) return 'freedMeans';
  if (pointer === 'pk' && list.design.hasSentinel) return 'dummyMeans';
  if (pointer === 'pk') return holdsSnake ? 'firstNodeMeansTail' : 'firstNodeMeans';
  if (list.design.table) return value === locals.node ? 'takenMeans' : 'freeListMeans';
  if (list.nodeAt(value).next !== NONE || (value === locals.old && view.unreachable.size > 0)) return 'staleRearMeans';
  return holdsSnake ? 'lastNodeMeansHead' : 'lastNodeMeans';
}

export function facts(view: ListView): TemplateResult {
  const { list, names, show, say } = view;
  const fact = (pointer: Pointer) => {
    const value = nodeName(list, valueOf(view, pointer), say('dummy'));
    const sign = list.design.table || valueOf(view, pointer) === NONE ? '=' : '→';
    return pointerFact(pointer, `${names[pointer]} ${sign} ${value}`, say(meaningOf(view, pointer)));
  };
  const { explanation } = list.storage;
  return html`<div class="facts">
    ${show.includes('pointers') ? [fact('pk'), fact('kk')] : nothing}
    ${explanation ? html`<p class="sums">${say(explanation)}</p>` : nothing}
  </div>`;
}

export function fullness({ list, names, say }: ListView): unknown {
  if (list.isFull) return stressed(say.phrase('isFullTable'), names);
  return say('items', { n: list.size });
}

/** A node in words: what it is called, its item, its links, and its state with the pointers that stand at it. */
export function describeNode(view: ListView, pointer: number, state: Place['state']): string[] {
  const { list, names, show, say } = view;
  const node = list.nodeAt(pointer);
  const nameOf = (to: number) => nodeName(list, to, say('dummy'));
  const item = isDummy(list, pointer) ? say('dummy') : fullItemText(node.item);
  const hasItem = show.includes('values') && (state !== 'free' || show.includes('stale'));
  const hasBack = hasPrev(view, pointer, state === 'free');
  const links = `next = ${node.nextText ?? nameOf(node.next)}${hasBack ? `, prev = ${nameOf(node.prev)}` : ''}`;
  const pointers = (['pk', 'kk'] as const).filter((each) => valueOf(view, each) === pointer).map((each) => names[each]);
  const states = [
    ...(show.includes('values') ? [say(node.fate ? `${node.fate}Mark` : `${state}Node`)] : []),
    ...(show.includes('pointers') ? pointers : []),
  ];
  return [labelOf(list, pointer) ?? '', hasItem ? item : '', show.includes('pointers') ? links : '', states.join(', ')];
}

function stateAt({ list, unreachable }: ListView, index: number): Place['state'] {
  const place = list.design.table ? list.order.indexOf(index) : index;
  if (place < 0) return 'free';
  return unreachable.has(place) ? 'loose' : 'linked';
}

/** The list for a screen reader: a row for each slot of a table, or else for each node. */
export function listTable(view: ListView, cursor?: number): TemplateResult {
  const { list, say, holdsSnake } = view;
  const isTable = !!list.design.table;
  const ofNodes = holdsSnake ? 'node' : 'place';
  const cellsAt = (index: number) => {
    const [name, ...rest] = describeNode(view, pointerAt(list, index) ?? 0, stateAt(view, index));
    return [name || (index < list.dummies ? '–' : index - list.dummies), ...rest];
  };
  return table({
    label: say(titleOf(list)),
    headings: ([isTable ? 'slot' : ofNodes, 'item', 'links', 'state'] as const).map((key) => say(key)),
    count: isTable ? list.nodes.length : list.order.length,
    room: MAX_WHOLE,
    anchors: [cursor, isTable ? view.added : view.place],
    cellsAt,
  });
}
