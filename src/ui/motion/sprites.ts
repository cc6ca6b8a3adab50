// Motion for a picture whose parts come, go and change: each moment is a list of sprites, and the browser tweens between them.
import { nothing, svg } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { at, present } from '../../core/structures/checked.js';
import { animated } from './animated.js';
import { between } from './motion.js';
import { progressIn, type Span } from './span.js';

/** A part of a picture at one moment. Parts with one key are the same thing at different moments. */
export interface Sprite {
  key: string;
  /** The numbers that are tweened, and the matrix that they stand for. */
  values: readonly number[];
  matrixOf(values: readonly number[]): readonly number[];
  /** Whether its way from one matrix to the next may be a curve, as an arrow's is when it swings. */
  swings?: boolean;
  opacity?: number;
  /** Differs whenever `draw` would give another picture. The old picture then fades into the new. */
  look?: string;
  /** Differs whenever it would give the same picture other words. */
  words?: string;
  /** `isPresent` is false for a picture that is only there for the motion, and that a screen reader must not meet. */
  draw?(isPresent: boolean): unknown;
  /** Sprites that are placed from this one, and so cost nothing while they only move with it. */
  parts?: Scene;
}

/** Later sprites lie on top. */
export type Scene = readonly Sprite[];

/** Scenes in the order of time, and the span that leads from each to the next. */
export interface Film {
  scenes: readonly Scene[];
  spans: readonly Span[];
}

export const movedTo = ([x = 0, y = 0, angle = 0]: readonly number[]): number[] => {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos, sin, -sin, cos, x, y];
};

/** The one spelling that an SVG attribute and a CSS keyframe both take. */
const transformOf = (matrix: readonly number[]) => `matrix(${matrix.map((value) => +value.toFixed(3))})`;

/** A part that only moves with its owner differs by no more than a rounding. */
const TOO_SMALL = 1e-6;

/** Tweens a list of numbers, of which there is one for each scene. */
function tweened(spans: readonly Span[], rows: (readonly number[])[]) {
  const changes = spans.flatMap((span, place) => {
    const [from, to] = [at(rows, place), at(rows, place + 1)];
    return from.some((value, column) => Math.abs(value - at(to, column)) > TOO_SMALL) ? { span, from, to } : [];
  });
  const valuesAt = (time: number) => {
    const change = changes.findLast(({ span }) => span.start <= time);
    if (!change) return at(rows, 0);
    return change.from.map((value, column) => between(value, at(change.to, column), progressIn(change.span, time)));
  };
  return { spans: changes.map(({ span }) => span), valuesAt };
}

const opacityOf = (sprite?: Sprite) => (sprite ? (sprite.opacity ?? 1) : 0);

/** Each of a sprite's pictures, which fade into each other. */
function looksView(held: Sprite[], spans: readonly Span[], resting: Sprite, isInScene: boolean): unknown {
  const looks = [...new Map(held.map((sprite) => [sprite.look, sprite])).values()];
  const picture = (sprite: Sprite) => {
    const isResting = sprite.look === resting.look;
    const [shown, isPresent] = [isResting ? resting : sprite, isResting && isInScene];
    const fade = tweened(
      spans,
      held.map(({ look }) => [Number(look === sprite.look)]),
    );
    return svg`<g opacity=${Number(isResting)} ${animated(fade.spans, (time) => ({ opacity: fade.valuesAt(time)[0] }), true)}>
      ${guard([shown.look, shown.words, isPresent], () => shown.draw?.(isPresent))}
    </g>`;
  };
  return held[0]?.draw ? repeat(looks, ({ look }) => look, picture) : nothing;
}

/** `moments` has the sprite in each scene that holds it. Elsewhere it waits, unseen, where it was last or will first be. */
function spriteView(
  moments: (Sprite | undefined)[],
  spans: readonly Span[],
  isInScene: boolean,
  now?: Sprite,
): unknown {
  if (moments.every((sprite) => opacityOf(sprite) === 0)) return nothing;
  const first = present(moments.find(Boolean));
  const held = moments.map((_, place) => moments.slice(0, place + 1).findLast(Boolean) ?? first);
  const { matrixOf, swings } = first;
  const pose = tweened(
    spans,
    held.map(({ values }, place) => [opacityOf(moments[place]), ...values]),
  );
  const poseAt = (time: number) => {
    const [opacity, ...values] = pose.valuesAt(time);
    return { opacity, transform: transformOf(matrixOf(values)) };
  };
  const resting = now ?? first;
  const isPresent = isInScene && !!now;
  const film = { scenes: held.map(({ parts = [] }) => parts), spans };
  return svg`<g transform=${transformOf(matrixOf(resting.values))} opacity=${opacityOf(now)} ${animated(pose.spans, poseAt, !swings)}>
    ${looksView(held, spans, resting, isPresent)}${resting.parts ? sprites(resting.parts, film, isPresent) : nothing}
  </g>`;
}

/**
 * The picture of `scene`, and the motion of a film that begins or ends with it. The parts of a sprite that is there only for the
 * motion are not `isInScene`.
 */
export function sprites(
  scene: Scene,
  { scenes, spans }: Film = { scenes: [scene], spans: [] },
  isInScene = true,
): unknown {
  const byKey = (each: Scene) => new Map(each.map((sprite) => [sprite.key, sprite]));
  const [now, all] = [byKey(scene), scenes.map(byKey)];
  const keys = new Set([scene, ...scenes].flatMap((each) => each.map(({ key }) => key)));
  const view = (key: string) =>
    spriteView(
      all.map((each) => each.get(key)),
      spans,
      isInScene,
      now.get(key),
    );
  return repeat(keys, (key) => key, view);
}
