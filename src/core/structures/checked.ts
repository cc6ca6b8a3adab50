/** A value that the program knows to be there. If it is not, that is our bug, and better loud than wrong. */
export function present<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new RangeError('A value that must be there is missing.');
  return value;
}

/** `items[index]`, for an index that is known to lie inside the array. */
export const at = <T>(items: ArrayLike<T>, index: number): T => present(items[index]);
