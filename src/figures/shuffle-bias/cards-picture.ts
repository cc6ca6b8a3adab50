import { html, nothing, svg, type TemplateResult } from 'lit';
import { at } from '../../core/structures/checked.js';
import { animated, translate } from '../../ui/motion/animated.js';
import { pointInFlight } from '../../ui/views/array-diagram/flyers.js';
import { label } from '../../ui/views/array-diagram/lettering.js';
import type { OneShuffle } from './one-shuffle.js';
import { inOrder } from './shuffles.js';

const PITCH = 64;
const CARD = { width: 54, height: 76 };
/** A card's outline, round its middle. */
const FACE = 'M-20-38h40q7 0 7 7v62q0 7-7 7h-40q-7 0-7-7v-62q0-7 7-7z';
/** The room above the cards, for their places, and below them, for i and j. */
const ABOVE = 24;
const BELOW = 38;
/** How far two cards swerve to pass each other. */
const HOP = 22;
/** Each card keeps its colour, so that the eye can follow it. */
const HUES = [5, 45, 130, 190, 235, 300];

const middleOf = (place: number) => (place + 0.5) * PITCH;

function card(letter: string, place: number, hue: number) {
  const { width, height } = CARD;
  return svg`<g class="card" transform="translate(${middleOf(place)})">
    <path d=${FACE} fill="hsl(${hue} 85% 84%)" />
    <rect class="trim" x=${4 - width / 2} y=${4 - height / 2} width=${width - 8} height=${height - 8} rx="4" />
    ${label({ x: 0, y: 0 }, 'value', 34, letter)}
  </g>`;
}

function marker(name: string, look: string, x: number) {
  const top = CARD.height / 2 + 6;
  return svg`<g class="marker ${look}">
    <path d="M${x} ${top}l6 10h-12z" />${label({ x, y: top + 20 }, 'name', 17, name)}
  </g>`;
}

/** Behind the cards that i has passed. */
function mat(from: number, size: number) {
  const height = CARD.height + 8;
  return svg`<rect class="mat" x=${from * PITCH + 1} y=${-height / 2} width=${(size - from) * PITCH - 2} height=${height} rx="10" />`;
}

/** The cards of one run, with i and j under those of the latest swap. */
export function cardsPicture({ size, cards, latest, swap }: OneShuffle): TemplateResult {
  const [a, b] = swap?.pair ?? [];
  const flight = a !== b ? swap : undefined;
  const hueOf = (letter: string) => at(HUES, inOrder(size).indexOf(letter));
  const still = (letter: string, place: number) =>
    flight?.pair.includes(place) ? nothing : card(letter, place, hueOf(letter));
  const flyers = flight?.pair.map((to, side) => {
    const from = at(flight.pair, 1 - side);
    const hop = from < to === flight.isReversed ? -HOP : HOP;
    const path = { from: { x: (from - to) * PITCH, y: 0 }, to: { x: 0, y: 0 }, during: flight.during, hop };
    const poseAt = (time: number) => ({ transform: translate(pointInFlight(path, time)) });
    const letter = at(cards, to);
    return svg`<g class="flyer" ${animated([flight.during], poseAt)}>${card(letter, to, hueOf(letter))}</g>`;
  });
  const place = (_: string, index: number) =>
    label({ x: middleOf(index), y: -CARD.height / 2 - 13 }, 'index', 14, index);
  // Two arrows at one card stand side by side.
  const nudge = latest?.i === latest?.j ? 10 : 0;
  const markers = latest && [
    marker('j', 'kk', middleOf(latest.j) - nudge),
    marker('i', 'pk', middleOf(latest.i) + nudge),
  ];

  // A small deck is centred in the room of a full one, so that a card's size does not depend on the deck's.
  const room = HUES.length * PITCH;
  const viewBox = [(size * PITCH - room) / 2, -CARD.height / 2 - ABOVE, room, ABOVE + CARD.height + BELOW];
  return html`<svg class="cards" viewBox=${viewBox.join(' ')} translate="no" role="img" aria-label=${cards.join(' ')}>
    ${latest && mat(latest.i, size)}${cards.map(place)}${cards.map(still)}${markers}${flyers}
  </svg>`;
}
