// From a wrong answer to the part of a lesson that treats it.
import type { SavedAnswer } from '../../work/entries.js';
import { type Misconception, MISCONCEPTIONS, SAME_AS, type Topic } from './misconceptions.js';
import type { Ask } from './quiz-config.js';

const TOPIC_OF_KIND: Record<Ask, Topic> = {
  pk: 'pointers',
  kk: 'pointers',
  slot: 'pointers',
  trace: 'pointers',
  size: 'size',
  full: 'full',
  writes: 'shift',
  tail: 'ends',
  index: 'grid',
  cell: 'grid',
  card: 'deal',
  swap: 'deal',
  range: 'fair',
  frontier: 'search',
  distance: 'search',
};

/** What went wrong in an answer. A slip with no name has only its question's topic. */
export interface Diagnosis {
  topic: Topic;
  misconception?: Misconception;
}

const has = <T extends object>(table: T, key: string): key is string & keyof T => Object.hasOwn(table, key);

export function diagnosesOf({ ask, marks, mistakes = [] }: SavedAnswer): Diagnosis[] {
  if (!marks.includes('0') || !has(TOPIC_OF_KIND, ask)) return [];
  const topic = TOPIC_OF_KIND[ask];
  const names = new Set(mistakes.map((mistake) => (has(SAME_AS, mistake) ? SAME_AS[mistake] : mistake)));
  const slips = [...names].flatMap((name) =>
    has(MISCONCEPTIONS, name) ? { topic: MISCONCEPTIONS[name] ?? topic, misconception: name } : [],
  );
  return slips.length > 0 ? slips : [{ topic }];
}

/** The address of the scene that treats a topic: one that this page links to, or else one that it holds. */
export function sceneFor(topic: Topic): string | undefined {
  const marked = [...document.querySelectorAll(`[data-snake-topic~="${topic}"]`)];
  const hrefs = marked.map((element) => element.getAttribute('href') ?? (element.id && `#${element.id}`));
  return hrefs.find(Boolean);
}
