import { html, nothing, svg, type TemplateResult } from 'lit';
import { cellOfIndex } from '../../core/structures/cell.js';
import { at } from '../../core/structures/checked.js';
import { type DeckState, TAKEN } from '../../core/structures/deck.js';
import type { Translator } from '../../i18n/translator.js';
import { type ArrayDiagram, spotOf, swapping } from '../../ui/views/array-diagram/array-diagram.js';
import type { Slot } from '../../ui/views/array-diagram/boxes.js';
import type { Swap } from '../../ui/views/array-diagram/flyers.js';
import type { Marker } from '../../ui/views/array-diagram/markers.js';
import { icon } from '../../ui/views/icons.js';
import { boxText } from '../../ui/views/item-text.js';
import { overview } from '../../ui/views/overview.js';
import { button, classes } from '../../ui/views/widgets.js';
import type { DealPlayer } from './deal-player.js';
import { type DealStage, type DeckLayout, spreadOf } from './deal-stages.js';
import { caption, explorableRow, heading, type Placing, type PlacingRow } from './placing.js';

/** In the order of the map's numbers. */
const ROLES = [
  { look: '', key: 'inDeck' },
  { look: 'food', key: 'dealt' },
  { look: 'live', key: 'taken' },
] as const;

/** The partition has two pointers with names. A draw has a bow, from the card picked to the place that it goes to. */
function pointersOn({ track }: ArrayDiagram, { a, b, live }: DealStage): Partial<ArrayDiagram> {
  const marker = (index: number | undefined, name: string): Marker[] =>
    index === undefined || !track.shown.includes(index) ? [] : [{ name, look: 'pick', index }];
  if (live === undefined) return { markers: [...marker(a, b === undefined ? '' : 'i'), ...marker(b, 'j')] };
  if (a === undefined || b === undefined) return {};

  const [from, to] = [spotOf(track, a, 29), spotOf(track, b, 29)];
  const bow = svg`<path class="pick trail" d="M${from.x} ${from.y}C${from.x} 52 ${to.x} 52 ${to.x} ${to.y}" />`;
  return { markers: [...marker(a, ''), ...marker(b, '')], over: bow };
}

function rowOf(deck: DeckState, stage: DealStage, { cards, cells, roles }: DeckLayout, say: Translator): PlacingRow {
  const { a, b, live } = stage;
  const dealt = live === undefined ? [] : [live, live + 1, live + 2].filter((place) => place < deck.front);
  const firstTaken = cards.indexOf(TAKEN);
  const slotAt = (place: number): Slot => {
    const { look, key } = at(ROLES, at(roles, place));
    return {
      value: cards[place],
      look: classes(look, (place === a || place === b) && 'written'),
      spoken: `${place} ${boxText(cards[place])} ${say(key)}`,
    };
  };
  return {
    label: say('deal'),
    count: cards.length,
    start: a ?? 0,
    letters: `${cards.length}`.length + 1,
    anchors: [a, b, ...dealt, firstTaken < 0 ? (a ?? 0) : firstTaken],
    cellOf: (place) => cellOfIndex(at(cells, place), deck.cols),
    placeOf: ({ x, y }) => cells.indexOf(y * deck.cols + x),
    slotAt,
  };
}

function legend({ roles }: DeckLayout, say: Translator): TemplateResult {
  const counts = ROLES.map(({ look, key }, role) => {
    const n = roles.filter((each) => each === role).length;
    return html`<span><span class="swatch ${look}"></span> ${say(`${key}Count`, { n })}</span>`;
  });
  return html`${overview(roles.length, roles)}<div class="row legend">${counts}</div>`;
}

function captionOf({ caption, a, b, live }: DealStage, { cards }: DeckLayout, cols: number, say: Translator): string {
  // After its swap, the dealt card lies at b.
  const card = cards[(caption === 'dealSwap' ? b : a) ?? 0] ?? 0;
  const n = b === undefined ? live : b + 1;
  return say(caption, { a, b, n, card, cell: cellOfIndex(card, cols) });
}

function buttons(deck: DeckState, player: DealPlayer, isIdle: boolean, say: Translator): TemplateResult {
  return html`<div class="row controls">
    ${button(say('stepBack'), () => player.step(deck, -1), { content: icon('back'), isIdle })}
    ${button(say('watch'), () => player.play(deck, 'onRequest'), { isIdle })}
    ${button(say('stepOn'), () => player.step(deck, 1), { content: icon('on'), isIdle })}
  </div>`;
}

/** A deal at one of its stages, with the swap that is bringing it there. */
export interface Dealing {
  deck: DeckState;
  stage: DealStage;
  swap?: Swap;
  player: DealPlayer;
  /** Whether line stepping has halted the game inside the deal. */
  isHalted: boolean;
}

/** The deck with its partition, draws and swaps. */
export function dealPicture({ deck, stage, swap, player, isHalted }: Dealing, placing: Placing): TemplateResult {
  const { frame, show, say } = placing;
  const spread = spreadOf(deck, stage);
  const row = rowOf(deck, stage, spread, say);
  const dress = (plain: ArrayDiagram) => {
    const pointed = show.includes('pointers') ? { ...plain, ...pointersOn(plain, stage) } : plain;
    return swapping(pointed, swap);
  };

  return html`${heading(placing, show.includes('buttons') ? buttons(deck, player, isHalted, say) : nothing)}
    ${explorableRow({ ...row, anchors: [...(swap?.pair ?? []), ...row.anchors], dress }, placing)}
    ${show.includes('formulas') ? legend(spread, say) : nothing}
    ${caption(placing, captionOf(stage, spread, deck.cols, say), player.place !== undefined && !frame.isRunning)}`;
}
