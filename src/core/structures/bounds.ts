/** The number from `least` to `most` that is nearest to `value`. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** `count` whole numbers, counting up from `start`. */
export const range = (start: number, count: number): number[] =>
  Array.from({ length: count }, (_, place) => start + place);
