import { html, nothing, type TemplateResult } from 'lit';
import type { Say } from '../../i18n/say.js';
import { cellOfIndex } from '../../structures/cell.js';
import { at } from '../../structures/checked.js';
import { TAKEN, type DeckState } from '../../structures/deck.js';
import { icon } from '../../views/icons.js';
import { overview } from '../../views/overview.js';
import { boxText, pointerMark, type Slot } from '../../views/slots.js';
import { button, classes } from '../../views/widgets.js';
import type { DealPlayer } from './deal-player.js';
import { haltedStage, spreadOf, stageOf, type Spread, type Stage } from './deal-stages.js';
import { explorableRow, heading, type Placing, type Row } from './placing.js';

/** In the order of the map's numbers. */
const ROLES = [
  { look: '', key: 'inDeck' },
  { look: 'food', key: 'dealt' },
  { look: 'live', key: 'taken' },
] as const;

/** The partition has two pointers with names; a draw has one without. */
function markBelow(place: number, { a, b, live }: Stage): unknown {
  const isPartition = live === undefined && b !== undefined;
  if (!isPartition) return place === a ? pointerMark('', 'pk') : nothing;
  return [place === a ? pointerMark('i', 'pk') : nothing, place === b ? pointerMark('j', 'kk') : nothing];
}

function rowOf(deck: DeckState, stage: Stage, { cards, cells, roles }: Spread, say: Say): Row {
  const { a, b, live } = stage;
  const dealt = live === undefined ? [] : [live, live + 1, live + 2].filter((place) => place < deck.front);
  const firstTaken = cards.indexOf(TAKEN);
  const slotAt = (place: number): Slot => {
    const { look, key } = at(ROLES, at(roles, place));
    return {
      value: cards[place],
      look: classes(look, (place === a || place === b) && 'written'),
      spoken: `${place} ${boxText(cards[place])} ${say(key)}`,
      below: markBelow(place, stage),
    };
  };
  return {
    label: say('deal'),
    count: cards.length,
    start: a ?? 0,
    anchors: [a, b, ...dealt, firstTaken < 0 ? (a ?? 0) : firstTaken],
    cellOf: (place) => cellOfIndex(at(cells, place), deck.cols),
    placeOf: ({ x, y }) => cells.indexOf(y * deck.cols + x),
    slotAt,
  };
}

/** A bow over the two boxes that have just swapped. */
function swapArc({ caption, a = -1, b = -1 }: Stage, shown: number[]): TemplateResult {
  const hasArc = (caption === 'dealPack' || caption === 'dealSwap') && shown.includes(a) && shown.includes(b);
  const from = shown.indexOf(a) + 0.5;
  const to = shown.indexOf(b) + 0.5;
  return html`<svg class="arc" viewBox="0 0 ${shown.length} 1" preserveAspectRatio="none" aria-hidden="true">
    <path d=${hasArc ? `M${from} 1C${from} -.3 ${to} -.3 ${to} 1` : ''} />
  </svg>`;
}

function legend({ roles }: Spread, say: Say): TemplateResult[] {
  return ROLES.map(({ look, key }, role) => {
    const n = roles.filter((each) => each === role).length;
    return html`<span><span class="box ${look}"></span> ${say(`${key}Count`, { n })}</span>`;
  });
}

function captionOf({ caption, a, b, live }: Stage, { cards }: Spread, cols: number, say: Say): string {
  // After its swap, the dealt card lies at b.
  const card = cards[(caption === 'dealSwap' ? b : a) ?? 0] ?? 0;
  const n = b === undefined ? live : b + 1;
  return say(caption, { a, b, n, card, cell: cellOfIndex(card, cols) });
}

function buttons(deck: DeckState, player: DealPlayer, isIdle: boolean, say: Say): TemplateResult {
  return html`${button(say('stepBack'), () => player.step(deck, -1), { content: icon('back'), isIdle })}
    ${button(say('watch'), () => player.play(deck, 'onRequest'), { isIdle })}
    ${button(say('stepOn'), () => player.step(deck, 1), { content: icon('on'), isIdle })}`;
}

/** The deck with its partition, draws and swaps: where line stepping has halted it, or where the player is. */
export function dealPicture(deck: DeckState, player: DealPlayer, placing: Placing): TemplateResult {
  const { frame, say } = placing;
  const { line, program } = frame.game;
  const haltedAt = line > 0 && deck.placedAt === program.log.tick ? frame.steps.at(-1) : undefined;
  const stage = haltedAt ? haltedStage(deck, haltedAt) : stageOf(deck, player.place);
  const spread = spreadOf(deck, stage);
  const { shown, list } = explorableRow(rowOf(deck, stage, spread, say), 'strip deck', placing);
  const isWatched = player.place !== undefined && !frame.isRunning;

  return html`${heading(placing, buttons(deck, player, haltedAt !== undefined, say))}
    ${swapArc(stage, shown)}
    ${list}
    <canvas class="overview" aria-hidden="true" ${overview(spread.roles.length, spread.roles)}></canvas>
    <div class="row legend">${legend(spread, say)}</div>
    <p class="caption" aria-live=${isWatched ? 'polite' : 'off'}>${captionOf(stage, spread, deck.cols, say)}</p>`;
}
