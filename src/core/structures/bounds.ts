/** The number from `least` to `most` that is nearest to `value`. */
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** `count` whole numbers, counting up from `start`. */
export const range = (start: number, count: number): number[] =>
  Array.from({ length: count }, (_, place) => start + place);

/** The first place of `count` at which a test holds, by binary search; `count` if there is none. It must hold from there on. */
export function firstWhere(count: number, holds: (place: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
