import { groupBy } from '../../core/structures/group-by.js';

/** Numbers the labels that would read alike, as in "Ann (1)" and "Ann (2)". */
export function toldApart(labels: string[], keyOf = (label: string) => label): string[] {
  const alike = groupBy(labels, keyOf);
  const lastNumbers = new Map<string, number>();
  return labels.map((label) => {
    const key = keyOf(label);
    if (alike.get(key)?.length === 1) return label;
    let number = (lastNumbers.get(key) ?? 0) + 1;
    while (alike.has(keyOf(`${label} (${number})`))) number++;
    lastNumbers.set(key, number);
    return `${label} (${number})`;
  });
}
