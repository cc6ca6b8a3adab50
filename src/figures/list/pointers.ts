import { svg } from 'lit';
import { clamp } from '../../core/structures/bounds.js';
import { NONE } from '../../core/structures/linked-nodes.js';
import { pseudocodeMessages } from '../../i18n/messages/pseudocode.js';
import { between } from '../../ui/motion/motion.js';
import { movedTo, type Sprite } from '../../ui/motion/sprites.js';
import { label, lettersIn, sizeToFit, widthOf } from '../../ui/views/array-diagram/lettering.js';
import { nodeName } from '../../ui/views/node-names.js';
import { acrossAt, type Layout, type Place } from './layout.js';
import { type ListView, LOCALS } from './list-view.js';
import { type Measures, NODE_HEIGHT } from './measures.js';
import { fieldX } from './nodes.js';

const TIP = 10;
const SPACE = 7;

interface Named {
  key: string;
  name: string;
  look: string;
  pointer: number;
}

/** The list's own two pointers, and those of an operation that is under way, under the names that its code has. */
function pointersOf({ list, names, locals, others, say }: ListView): Named[] {
  const t = pseudocodeMessages(say.language);
  return [
    { key: 'pk', name: names.pk, look: 'pk', pointer: list.front },
    { key: 'kk', name: names.kk, look: 'kk', pointer: list.design.table ? list.free : list.rear },
    ...others.map((other, place) => ({ ...other, key: `other ${place}`, look: 'local' })),
    ...LOCALS.flatMap((key) => {
      const pointer = locals[key] ?? NONE;
      return pointer === NONE ? [] : { key, name: t(key), look: 'local', pointer };
    }),
  ].filter(({ name }) => name);
}

const sprite = (key: string, look: string, values: number[], shape: unknown, text = ''): Sprite => ({
  key,
  values,
  matrixOf: movedTo,
  look: text,
  draw: () => svg`<g class="marker ${look}" aria-hidden="true">${shape}</g>`,
});

/** The pointers at one node stand side by side: under a box, and to the left of a table's row. */
function atNode(pointers: Named[], place: Place, { list }: ListView, measures: Measures): Sprite[] {
  const { width, nodeWidth, bend } = measures;
  const across = acrossAt(bend);
  const besideRow = place.x - nodeWidth / 2 - 14 - `${list.nodes.length}`.length * 8;
  const room = between(besideRow - TIP + width / 2, width / 2, across) - pointers.length * SPACE;
  const size = sizeToFit(lettersIn(pointers.map(({ name }) => name).join('')), room, 15);
  const widths = pointers.map(({ name }) => widthOf(lettersIn(name), size) + SPACE);
  const total = widths.reduce((sum, each) => sum + each, 0);

  const middle = place.pointer === undefined ? place.x : place.x + fieldX('item', place.way, measures);
  // Where a line turns, an arrow leaves downwards on the side of the link.
  const clear =
    place.way > 0 ? [-Infinity, middle + measures.itemWidth / 2 - total] : [middle - measures.itemWidth / 2, Infinity];
  const isTurn = Math.abs(place.x + place.way * measures.pitch) > (measures.perLine * measures.pitch) / 2;
  const centred = isTurn ? clamp(middle - total / 2, clear[0] ?? 0, clear[1] ?? 0) : middle - total / 2;
  let left = between(besideRow - TIP - total, clamp(centred, -width / 2, width / 2 - total), across);
  const bottom = place.y + NODE_HEIGHT / 2 + 2;

  return pointers.flatMap(({ key, name, look }, rank) => {
    const nameX = left + (widths[rank] ?? 0) / 2;
    left += widths[rank] ?? 0;
    const tipX = between(besideRow, middle + (rank - (pointers.length - 1) / 2) * 13, across);
    const tip = [tipX, between(place.y, bottom, across), between(Math.PI / 2, 0, across)];
    return [
      sprite(`${key} tip`, look, tip, svg`<path d="M0 0l6 ${TIP}h-12z" />`),
      sprite(
        key,
        look,
        [nameX, between(place.y, bottom + TIP + 8, across)],
        label({ x: 0, y: 0 }, 'name', size, name),
        `${name} ${size}`,
      ),
    ];
  });
}

export function pointerSprites(view: ListView, layout: Layout, measures: Measures): Sprite[] {
  if (!view.show.includes('pointers')) return [];
  const all = pointersOf(view);
  const gap = layout.places.find(({ pointer }) => pointer === undefined);
  const placeOf = ({ pointer }: Named) =>
    pointer === NONE ? undefined : (layout.places.find((place) => place.pointer === pointer) ?? gap);

  const atNodes = layout.places.flatMap((place) => {
    const here = all.filter((each) => placeOf(each) === place);
    return here.length > 0 ? atNode(here, place, view, measures) : [];
  });
  const nulls = all.flatMap(({ key, name, look, pointer }) => {
    if (pointer !== NONE) return [];
    const text = `${name} = ${nodeName(view.list, NONE, '')}`;
    const size = sizeToFit(lettersIn(text), measures.width * 0.36, 15);
    const { x, y } = layout.nulls[key === 'pk' ? 'pk' : 'kk'];
    return sprite(
      `${key} null`,
      look,
      [x + widthOf(lettersIn(text), size) / 2, y],
      label({ x: 0, y: 0 }, 'name', size, text),
      `${text} ${size}`,
    );
  });
  return [...atNodes, ...nulls];
}
