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
  item: 'pointers',
  top: 'stack',
  walk: 'links',
  link: 'links',
  free: 'free-list',
  next: 'free-list',
};

/** A question on any structure but a queue belongs to that structure's topic, and so does a slip that a queue has too. */
const TOPIC_OF_SUBJECT = { deque: 'deque', stack: 'stack', list: 'links', table: 'free-list' } as const;
const OF_A_QUEUE: (Topic | null)[] = [null, 'pointers', 'size'];

/** What went wrong in an answer. A slip with no name has only its question's topic. */
export interface Diagnosis {
  topic: Topic;
  misconception?: Misconception;
}

const has = <T extends object>(table: T, key: string): key is string & keyof T => Object.hasOwn(table, key);

export function diagnosesOf({ ask, marks, structure = '', mistakes = [] }: SavedAnswer): Diagnosis[] {
  if (!marks.includes('0') || !has(TOPIC_OF_KIND, ask)) return [];
  const own = has(TOPIC_OF_SUBJECT, structure) ? TOPIC_OF_SUBJECT[structure] : undefined;
  const topic = own ?? TOPIC_OF_KIND[ask];
  const topicOf = (name: Misconception) =>
    own && OF_A_QUEUE.includes(MISCONCEPTIONS[name]) ? own : (MISCONCEPTIONS[name] ?? topic);
  const names = new Set(mistakes.map((mistake) => (has(SAME_AS, mistake) ? SAME_AS[mistake] : mistake)));
  const slips = [...names].flatMap((name) =>
    has(MISCONCEPTIONS, name) ? { topic: topicOf(name), misconception: name } : [],
  );
  return slips.length > 0 ? slips : [{ topic }];
}

/** The address of the scene that treats a topic: one that this page links to, or else one that it holds. */
export function sceneFor(topic: Topic): string | undefined {
  const marked = [...document.querySelectorAll(`[data-snake-topic~="${topic}"]`)];
  const hrefs = marked.map((element) => element.getAttribute('href') ?? (element.id && `#${element.id}`));
  return hrefs.find(Boolean);
}
