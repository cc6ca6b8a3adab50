import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { textOf, type Pointer } from '../i18n/phrase.js';
import { lookOf, stateOf, type QueueView } from './queue-slots.js';

const OUTER = 86;
const INNER = 57;
/** A longer ring is drawn as one arc; the array below it gives the detail. */
const MOST_SECTORS = 32;
const MOST_IN_LARGE_TYPE = 16;
/** Pointers less than this share of a turn apart have their names stacked, nearer the centre. */
const CLOSE = 0.14;
const SNAKE_GLYPHS = { head: '@', live: 'O', item: 'o', stale: 'o', empty: '' };

interface Point {
  x: number;
  y: number;
}

const rounded = (length: number) => Math.round(length * 10) / 10;

/** A point `turn` of the way round, clockwise from the top. */
function pointAt(turn: number, radius: number): Point {
  const angle = turn * 2 * Math.PI;
  return { x: rounded(Math.sin(angle) * radius), y: rounded(-Math.cos(angle) * radius) };
}

const middleOf = (slot: number, n: number) => (slot + 0.5) / n;

function sectorPath(from: number, to: number): string {
  // An arc whose ends meet is not drawn at all.
  const end = Math.min(to, from + 0.9995);
  const isLarge = Number(end - from > 0.5);
  const corner = (turn: number, radius: number) => Object.values(pointAt(turn, radius)).join();
  return [
    `M${corner(from, OUTER)}`,
    `A${OUTER} ${OUTER} 0 ${isLarge} 1 ${corner(end, OUTER)}`,
    `L${corner(end, INNER)}`,
    `A${INNER} ${INNER} 0 ${isLarge} 0 ${corner(from, INNER)}z`,
  ].join('');
}

const label = ({ x, y }: Point, look: string, text: unknown) => svg`<text class=${look} x=${x} y=${y}>${text}</text>`;

function glyphOf(view: QueueView, slot: number): string {
  const { queue, holdsSnake } = view.frame;
  const item = queue.slots[slot];
  if (item === undefined) return '';
  return holdsSnake ? SNAKE_GLYPHS[stateOf(view, slot).content] : [...textOf(item)].slice(0, 3).join('');
}

function sector(slot: number, n: number, look: string, glyph: string): SVGTemplateResult {
  const turn = middleOf(slot, n);
  const isCrowded = n > MOST_IN_LARGE_TYPE;
  return svg`<g class=${look} data-index=${slot}>
    <path d=${sectorPath(slot / n, (slot + 1) / n)} />
    ${label(pointAt(turn, (OUTER + INNER) / 2), isCrowded || glyph.length > 2 ? 'item small' : 'item', glyph)}
    ${label(pointAt(turn, OUTER + 11), isCrowded ? 'index small' : 'index', slot)}
  </g>`;
}

function sectors(view: QueueView, n: number): unknown[] {
  return Array.from({ length: n }, (_, slot) => {
    const look = lookOf(view, slot);
    const glyph = glyphOf(view, slot);
    return guard([n, look, glyph], () => sector(slot, n, look, glyph));
  });
}

function arcs({ frame: { queue }, lit }: QueueView, n: number): SVGTemplateResult {
  const arc = (look: string, slot: number, length: number) =>
    svg`<g class=${look}><path d=${sectorPath(slot / n, slot / n + Math.max(0.008, length / n))} /></g>`;
  const milestone = (eighths: number) =>
    label(pointAt(eighths / 8, OUTER + (eighths ? 17 : 11)), 'index small', Math.round((n * eighths) / 8));
  return svg`${arc('empty', 0, n)}
    ${queue.size > 0 ? arc('live', queue.slotOf(0), queue.size) : nothing}
    ${lit === undefined ? nothing : arc('lit', lit, 1)}
    ${[0, 1, 3, 5, 7].map(milestone)}`;
}

/** Where a pointer's name stands: beside its arrow, or stacked with the other's when they would collide. */
function nameSpot({ frame, names }: QueueView, pointer: Pointer, slot: number, n: number): Point {
  const { x, y } = pointAt(middleOf(slot, n), 33);
  const other = frame.pointers[pointer === 'pk' ? 'kk' : 'pk'];
  const apart = other === undefined ? 0.5 : Math.abs(slot - other) / n;
  if (other === undefined || Math.min(apart, 1 - apart) >= CLOSE) {
    const isLong = names[pointer].length > 3;
    return { x: isLong ? x * 0.55 : x, y };
  }
  const otherY = pointAt(middleOf(other, n), 33).y;
  const isUpper = y === otherY ? pointer === 'pk' : y < otherY;
  return { x: x * 0.55, y: y * 0.7 + (isUpper ? -7 : 7) };
}

function arrow(view: QueueView, pointer: Pointer, n: number): unknown {
  const { pointers } = view.frame;
  const slot = pointers[pointer];
  if (slot === undefined) return nothing;
  const draw = (turn: number, tip: number, { x, y }: Point) => svg`<g class=${pointer}>
    <path d="M0-${tip}l6 11h-12z" transform="rotate(${turn * 360})" />
    <text x=${x} y=${y}>${view.names[pointer]}</text>
  </g>`;

  if (slot >= n) {
    // Without % n, a pointer runs off the ring rather than round it.
    const turn = middleOf(n, n);
    return draw(turn, OUTER + 24, { x: pointAt(turn, OUTER + 25).x + 22, y: -104 });
  }
  const isBehindOther = pointer === 'kk' && slot === pointers.pk;
  return draw(middleOf(slot, n), INNER - (isBehindOther ? 11 : 2), nameSpot(view, pointer, slot, n));
}

/** The array bent into a ring, with both pointers inside it. */
export function ring(view: QueueView): TemplateResult {
  const n = view.frame.queue.slots.length;
  return html`<div class="ring" translate="no"><svg viewBox="-108 -106 216 212" aria-hidden="true">
    ${n > MOST_SECTORS ? arcs(view, n) : sectors(view, n)}${arrow(view, 'pk', n)}${arrow(view, 'kk', n)}
  </svg></div>`;
}
