import { nothing, svg } from 'lit';
import { NONE } from '../../core/structures/linked-nodes.js';
import { numberOf } from '../../core/structures/queue.js';
import { textOf } from '../../i18n/phrase.js';
import { between } from '../../ui/motion/motion.js';
import { movedTo, type Sprite } from '../../ui/motion/sprites.js';
import { label, lettersIn, sizeToFit } from '../../ui/views/array-diagram/lettering.js';
import { boxText } from '../../ui/views/item-text.js';
import { isDummy, labelOf } from '../../ui/views/node-names.js';
import { classes } from '../../ui/views/widgets.js';
import { acrossAt, type Place } from './layout.js';
import { hasPrev, type ListView } from './list-view.js';
import { type Measures, NODE_HEIGHT } from './measures.js';
import { describeNode } from './words.js';

export type Field = 'item' | 'next' | 'prev';

/** The middle of a field, from the middle of its node. The link to the next node is on the side that faces it. */
export function fieldX(field: Field, way: number, { nodeWidth, itemWidth, linkWidth }: Measures): number {
  if (field === 'item') return way * (nodeWidth / 2 - linkWidth - itemWidth / 2);
  return (field === 'next' ? way : -way) * (nodeWidth / 2 - linkWidth / 2);
}

export const linksOf = ({ list }: ListView): ('next' | 'prev')[] =>
  list.design.isDouble ? ['next', 'prev'] : ['next'];

function contentOf({ list, show, holdsSnake }: ListView, pointer: number, state: Place['state']): string {
  if (!show.includes('values')) return 'empty';
  const { fate } = list.nodeAt(pointer);
  if (fate === 'freed' || (list.isCutOff && pointer === list.front)) return 'stale';
  if (state === 'free') return show.includes('stale') && list.nodeAt(pointer).item !== undefined ? 'stale' : 'empty';
  if (isDummy(list, pointer)) return 'dummy';
  if (state === 'loose') return list.isCutOff || fate === 'lost' ? 'lost' : 'loose';
  return holdsSnake && pointer === list.rear ? 'head' : 'live';
}

const box = (x: number, width: number) =>
  svg`<rect x=${x - width / 2} y=${-NODE_HEIGHT / 2} width=${width} height=${NODE_HEIGHT} />`;

/** What is written in a link's box: a table's number; or a stroke, for null. An arrow has its own dot. */
function linkText(view: ListView, pointer: number, field: 'next' | 'prev', state: Place['state']): string {
  const { list, show } = view;
  const to = list.nodeAt(pointer)[field];
  if (!show.includes('pointers') || (field === 'prev' && !hasPrev(view, pointer, state === 'free'))) return '';
  if (list.design.table) return list.nodeAt(pointer).nextText ?? textOf(numberOf(list, to));
  return to === NONE ? '/' : '';
}

function linkBox(text: string, x: number, { linkWidth }: Measures): unknown {
  const stroke = `M${x - linkWidth / 2} ${NODE_HEIGHT / 2}l${linkWidth} ${-NODE_HEIGHT}`;
  const inside = text === '/' ? svg`<path class="null" d=${stroke} />` : label({ x, y: 0 }, 'value', 14, text);
  return svg`<g class="slot link">${box(x, linkWidth)}${inside}</g>`;
}

/** A node's boxes, placed from its middle. `isList` makes the nodes the options of a list, for a screen reader. */
export function boxSprite(view: ListView, place: Place, pointer: number, measures: Measures, isList: boolean): Sprite {
  const { list, show, say, cursor, holdsSnake } = view;
  const { angle, way, state, index } = place;
  const { itemWidth, nodeWidth, bend } = measures;
  const content = contentOf(view, pointer, state);
  const isTouched = pointer === view.added && state === 'linked' && show.includes('pointers') && content !== 'empty';
  const look = classes('slot', content, isTouched && 'written', pointer === view.lit && 'lit');
  const shownText = content === 'dummy' ? say('dummy') : boxText(list.nodeAt(pointer).item);
  // A small box has no room for the word, which then stands above it.
  const isNamedAbove = content === 'dummy' && !list.design.table;
  const text = content === 'empty' || isNamedAbove ? '' : shownText;
  const links = linksOf(view).map(
    (field) => [linkText(view, pointer, field, state), fieldX(field, way, measures)] as const,
  );

  const itemX = fieldX('item', way, measures);
  const { fate } = list.nodeAt(pointer);
  const usualName = isNamedAbove ? shownText : labelOf(list, pointer);
  const name = fate ? say(`${fate}Mark`) : usualName;
  // Beside a row of the table, and above a box; there it keeps clear of an arrow that comes down.
  const across = acrossAt(bend);
  const nameAt = {
    x: between(
      -nodeWidth / 2 - 6 - (name?.length ?? 0) * 4,
      isNamedAbove || fate ? 0 : way * (nodeWidth / 2 - 8),
      across,
    ),
    y: between(0, -NODE_HEIGHT / 2 - 8, across ** 0.3),
  };
  const words = isList ? describeNode(view, pointer, state).join(' ') : '';
  const draw = (isPresent: boolean) => {
    const isOption = isList && isPresent;
    return svg`<g data-index=${isPresent ? index : nothing} role=${isOption ? 'option' : nothing}
        id=${isOption && index === cursor ? 'cursor' : nothing} aria-selected=${isOption ? index === cursor : nothing}
        aria-hidden=${isPresent ? nothing : 'true'}>
      ${links.map(([each, at]) => linkBox(each, at, measures))}
      <g class=${look}>${box(itemX, itemWidth)}${label({ x: itemX, y: 0 }, 'value', sizeToFit(lettersIn(text), itemWidth - 5, 15), text)}</g>
      ${name === undefined ? nothing : label(nameAt, holdsSnake ? 'index tag' : 'index', 12.5, name)}
      ${isOption ? svg`<title>${words}</title>` : nothing}
    </g>`;
  };
  return {
    key: 'box',
    values: [0, 0, angle],
    matrixOf: movedTo,
    look: JSON.stringify([look, text, links, name, nameAt, itemWidth]),
    words: `${index} ${index === cursor} ${words}`,
    draw,
  };
}

export const GAP_SPRITE: Sprite = {
  key: 'gap',
  values: [],
  matrixOf: movedTo,
  draw: () => svg`<g aria-hidden="true">${label({ x: 0, y: 0 }, 'index', 18, '…')}</g>`,
};
