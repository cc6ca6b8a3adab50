// Motion for a picture whose parts come, go and change: each moment is a list of sprites, and the browser tweens between them.
import { nothing, svg } from 'lit';
import { at, present } from '../../core/structures/checked.js';
import { animated } from './animated.js';
import { between } from './motion.js';
import { progressIn, type Span } from './span.js';

/** A part of a picture at one moment. Parts with one key are the same thing at different moments. */
export interface Sprite {
  key: string;
  /** Higher ones lie on top. */
  layer: number;
  /** The numbers that are tweened, and the matrix that they stand for. */
  values: readonly number[];
  matrixOf(values: readonly number[]): readonly number[];
  opacity?: number;
  /** Differs whenever `draw` would give another picture. The old picture then fades into the new. */
  look?: string;
  /** `isPresent` is false for a picture that is only there for the motion, and that a screen reader must not meet. */
  draw(isPresent: boolean): unknown;
}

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

/** Tweens a list of numbers, of which there is one for each scene. */
function tweened(spans: readonly Span[], rows: (readonly number[])[]) {
  const changes = spans.flatMap((span, place) => {
    const [from, to] = [at(rows, place), at(rows, place + 1)];
    return from.some((value, column) => value !== to[column]) ? { span, from, to } : [];
  });
  const valuesAt = (time: number) => {
    const change = changes.findLast(({ span }) => span.start <= time);
    if (!change) return at(rows, 0);
    return change.from.map((value, column) => between(value, at(change.to, column), progressIn(change.span, time)));
  };
  return { spans: changes.map(({ span }) => span), valuesAt };
}

/** `moments` has the sprite in each scene that holds it. Elsewhere it waits, unseen, where it was last or will first be. */
function spriteView(moments: (Sprite | undefined)[], spans: readonly Span[], now?: Sprite): unknown {
  const first = present(moments.find(Boolean));
  const held = moments.map((_, place) => moments.slice(0, place + 1).findLast(Boolean) ?? first);
  const opacityOf = (sprite?: Sprite) => (sprite ? (sprite.opacity ?? 1) : 0);
  if (moments.every((sprite) => opacityOf(sprite) === 0)) return nothing;

  const { matrixOf } = first;
  const pose = tweened(
    spans,
    held.map(({ values }, place) => [opacityOf(moments[place]), ...values]),
  );
  const poseAt = (time: number) => {
    const [opacity, ...values] = pose.valuesAt(time);
    return { opacity, transform: transformOf(matrixOf(values)) };
  };
  const picture = (sprite: Sprite) => {
    const isPresent = !!now && sprite.look === now.look;
    const fade = tweened(
      spans,
      held.map(({ look }) => [Number(look === sprite.look)]),
    );
    return svg`<g opacity=${isPresent || !now ? 1 : 0} ${animated(fade.spans, (time) => ({ opacity: fade.valuesAt(time)[0] }))}>
      ${(isPresent ? now : sprite).draw(isPresent)}
    </g>`;
  };
  const looks = new Map(held.map((sprite) => [sprite.look, sprite]));
  return svg`<g transform=${transformOf(matrixOf((now ?? first).values))} opacity=${opacityOf(now)} ${animated(pose.spans, poseAt)}>
    ${[...looks.values()].map(picture)}
  </g>`;
}

/** The picture of `scene`; and with a film, which begins or ends with that scene, the motion as well. */
export function sprites(scene: Scene, { scenes, spans }: Film = { scenes: [scene], spans: [] }): unknown[] {
  const byKey = (each: Scene) => new Map(each.map((sprite) => [sprite.key, sprite]));
  const [now, all] = [byKey(scene), scenes.map(byKey)];
  const parts = [...byKey([...scene, ...scenes.flat()]).values()].sort((a, b) => a.layer - b.layer);
  return parts.map(({ key }) =>
    spriteView(
      all.map((each) => each.get(key)),
      spans,
      now.get(key),
    ),
  );
}
