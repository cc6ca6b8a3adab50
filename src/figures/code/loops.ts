import type { Step } from '../../core/structures/steps.js';

/** How many steps lead out of the loop that a tick is in after `line` of its steps; 0 if it is in none. */
export function stepsToSkip({ allSteps, line }: { allSteps: readonly Step[]; line: number }): number {
  const latest = allSteps[line - 1];
  if (!latest) return 0;

  const seen = new Set([latest.label]);
  let count = 0;
  for (const [place, { label, topic }] of allSteps.slice(line).entries()) {
    if (topic !== latest.topic) break;
    // Within one topic, only a loop repeats a label.
    if (seen.has(label)) count = place + 1;
    seen.add(label);
  }
  return count;
}
