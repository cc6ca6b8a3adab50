/** Stands for a run of indices that is left out. */
export const GAP = -1;

function withGaps(indices: Set<number>, count: number): number[] {
  const shown: number[] = [];
  let previous = -1;
  for (const index of [...indices, count].sort((a, b) => a - b)) {
    // A gap of one would take as much room as what it hides.
    if (index - previous > 1) shown.push(index - previous === 2 ? index - 1 : GAP);
    shown.push((previous = index));
  }
  return shown.slice(0, -1);
}

/** Which indices of a long array to show in `room` places: the anchors in order of importance, then their neighbours. */
export function windowsAround(count: number, anchors: (number | undefined)[], room: number): number[] {
  if (count <= room) return Array.from({ length: count }, (_, index) => index);
  const centres = anchors.filter((anchor) => anchor !== undefined);
  const wanted = [...centres, 0, count - 1];
  for (let reach = 1; reach < room; reach++) for (const centre of centres) wanted.push(centre - reach, centre + reach);

  const indices = new Set<number>();
  let shown = [GAP];
  for (const [rank, index] of wanted.entries()) {
    if (shown.length === room && rank >= centres.length) break;
    if (index < 0 || index >= count || indices.has(index)) continue;
    const attempt = withGaps(indices.add(index), count);
    if (attempt.length <= room) shown = attempt;
    else indices.delete(index);
  }
  return shown;
}
