// A page fetches the elements in stages, so that its first figure does not wait for the lab. Each stage has a file in
// entries/site/stages/, and holds all those before it.

const STAGES = ['queue', 'game', 'work', 'quiz', 'lab', 'program'] as const;
export type Stage = (typeof STAGES)[number];

/** Any other tag of ours comes with the game. */
const STAGE_OF: Partial<Record<string, Stage>> = {
  'queue-visualizer': 'queue',
  'snake-pupil': 'work',
  'snake-standing': 'work',
  'snake-hand-in': 'work',
  'snake-quiz': 'quiz',
  'snake-lab': 'lab',
  'console-program': 'program',
};

/**
 * The stages for a page with these tags, of which the first is needed first. The quizzes and labs all come in the last,
 * because a score that left some out would be wrong.
 */
export function stagesFor(tags: string[]): Stage[] {
  const ranks = tags.map((tag) => STAGES.indexOf(STAGE_OF[tag] ?? 'game'));
  const isWanted = (rank: number) => rank === Math.max(...ranks) || rank <= STAGES.indexOf('work');
  return STAGES.filter((_, rank) => ranks.includes(rank) && rank >= (ranks[0] ?? 0) && isWanted(rank));
}
