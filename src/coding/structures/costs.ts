/** Compares two lists of costs as words are compared: by the first place at which they differ. */
export const compareCosts = (a: number[], b: number[]): number =>
  a.reduce((difference, cost, place) => difference || cost - (b[place] ?? 0), 0);
