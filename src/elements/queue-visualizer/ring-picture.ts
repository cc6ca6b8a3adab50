import { svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { textOf } from '../../locales/say.js';
import { slotState, type QueueView } from './queue-view.js';

const OUTER = 86;
const INNER = 57;
/** A longer ring is drawn as one arc; the array below it gives the detail. */
const MOST_SECTORS = 32;

/** A point `turn` of the way round, clockwise from the top. */
function point(turn: number, radius: number): [string, string] {
  const angle = turn * 2 * Math.PI;
  return [(Math.sin(angle) * radius).toFixed(1), (-Math.cos(angle) * radius).toFixed(1)];
}

function sector(from: number, to: number): string {
  const end = Math.min(to, from + 0.9995);
  const isLarge = Number(end - from > 0.5);
  const arc = (radius: number, sweep: number, turn: number) =>
    `A${radius} ${radius} 0 ${isLarge} ${sweep} ${point(turn, radius)}`;
  return `M${point(from, OUTER)}${arc(OUTER, 1, end)}L${point(end, INNER)}${arc(INNER, 0, from)}z`;
}

function label(turn: number, radius: number, look: string, text: unknown): SVGTemplateResult {
  const [x, y] = point(turn, radius);
  return svg`<text class=${look} x=${x} y=${y}>${text}</text>`;
}

function sectors(view: QueueView): SVGTemplateResult[] {
  const n = view.queue.slots.length;
  return Array.from({ length: n }, (_, slot) => {
    const { look } = slotState(view, slot);
    const item = view.queue.slots[slot];
    const glyph =
      item === undefined
        ? ''
        : view.isSnake
          ? ({ h: '@', l: 'O' }[look[0]!] ?? 'o')
          : [...textOf(item)].slice(0, 3).join('');
    const middle = (slot + 0.5) / n;
    const draw = () => svg`<g class=${look} data-index=${slot}>
      <path d=${sector(slot / n, (slot + 1) / n)} />
      ${label(middle, (OUTER + INNER) / 2, n > 16 || glyph.length > 2 ? 'item small' : 'item', glyph)}
      ${label(middle, OUTER + 11, n > 16 ? 'index small' : 'index', slot)}
    </g>`;
    return svg`${guard([look, glyph, n], draw)}`;
  });
}

function overview({ queue, ends, lit }: QueueView): SVGTemplateResult {
  const n = queue.slots.length;
  const arc = (look: string, slot: number, length: number) =>
    svg`<g class=${look}><path d=${sector(slot / n, slot / n + Math.max(0.008, length / n))} /></g>`;
  return svg`${arc('empty', 0, n)}${queue.size > 0 ? arc('live', ends.frontSlot, queue.size) : ''}
    ${lit === undefined ? '' : arc('lit', lit, 1)}
    ${[0, 1, 3, 5, 7].map((eighth) => label(eighth / 8, OUTER + (eighth ? 17 : 11), 'index small', Math.round((n * eighth) / 8)))}`;
}

/** The array bent into a ring, with both pointers inside it. */
export function ringPicture(view: QueueView): SVGTemplateResult {
  const { ends, queue } = view;
  const n = queue.slots.length;
  const apart = Math.abs(ends.frontSlot - ends.rearSlot) / n;
  const areClose = Math.min(apart, 1 - apart) < 0.14;
  const heightOf = (slot: number) => Number(point((slot + 0.5) / n, OUTER)[1]);
  const isFrontHigher = heightOf(ends.frontSlot) <= heightOf(ends.rearSlot);
  const pointer = (colour: 'pk' | 'kk', slot: number, inset: number) => {
    // Without % n, a pointer runs off the ring rather than round it.
    const isOff = slot >= n;
    const turn = (Math.min(slot, n) + 0.5) / n;
    const tip = isOff ? OUTER + 24 : INNER - 2 - (apart === 0 ? inset / 3 : 0);
    const [x, y] = point(turn, 1 + (isOff ? tip : 32));
    const shift = areClose ? ((colour === 'pk') === isFrontHigher ? -7 : 7) : 0;
    const pull = areClose || ends[colour].length > 3 ? 0.55 : 1;
    return svg`<g class=${colour}>
      <path d="M0-${tip}l6 11h-12z" transform="rotate(${turn * 360})" />
      <text x=${isOff ? Number(x) + 22 : Number(x) * pull} y=${isOff ? -104 : Number(y) * (areClose ? 0.7 : 1) + shift}>${ends[colour]}</text>
    </g>`;
  };
  return svg`${n > MOST_SECTORS ? overview(view) : sectors(view)}
    ${pointer('pk', ends.frontSlot, 0)}${pointer('kk', ends.rearSlot, 27)}`;
}
