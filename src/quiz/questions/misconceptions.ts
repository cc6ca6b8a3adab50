import type { Answer } from '../../work/entries.js';
import type { Ask } from './syllabus.js';

/** What a lesson's scene can treat. A page marks that scene with `data-snake-topic`. */
export const TOPICS = [
  'grid',
  'shift',
  'ends',
  'pointers',
  'wrap',
  'size',
  'full',
  'count',
  'doubling',
  'deal',
  'fair',
  'search',
] as const;
export type Topic = (typeof TOPICS)[number];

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

/** Each misconception with its topic; null where that is the question's. */
const MISCONCEPTIONS = {
  offByOne: null,
  fromZero: null,
  swappedEnds: null,
  swappedXY: 'grid',
  usedRows: 'grid',
  everySegment: 'shift',
  onlyEnds: 'ends',
  tailStays: 'ends',
  writeThenMove: 'pointers',
  forgotToMove: 'pointers',
  forgotReset: 'pointers',
  tookNewest: 'pointers',
  skippedItem: 'pointers',
  forgotWrap: 'wrap',
  noSlotZero: 'wrap',
  wrappedLinear: 'wrap',
  bothEndsCount: 'size',
  forgotSize: 'size',
  spareSlot: 'full',
  missedFull: 'full',
  missedEmpty: 'full',
  roomLeft: 'full',
  pointersCannotTell: 'count',
  forgotDoubling: 'doubling',
  placeNotCard: 'deal',
  readThenSwap: 'deal',
  notSwapped: 'deal',
  notShifted: 'deal',
  dealtIsOut: 'fair',
  everyLiveCard: 'fair',
  stillWaits: 'search',
  notNew: 'search',
  throughBody: 'search',
  countedCells: 'search',
} as const satisfies Record<string, Topic | null>;
type Misconception = keyof typeof MISCONCEPTIONS;

/** Mistakes that the quiz words apart, but that come from one misconception. */
const SAME_AS = {
  swappedPointers: 'swappedEnds',
  moveThenWrite: 'writeThenMove',
  forgotStart: 'forgotReset',
  whyBoth: 'wrappedLinear',
  whyFull: 'missedFull',
  whyEmpty: 'missedEmpty',
  equalIsEmpty: 'missedEmpty',
  whyNeither: 'roomLeft',
  calledFull: 'roomLeft',
  calledEmpty: 'roomLeft',
} as const satisfies Record<string, Misconception>;

export type MistakeName = Misconception | keyof typeof SAME_AS;

/** What went wrong in an answer. A slip with no name has only its question's topic. */
export interface Slip {
  topic: Topic;
  misconception?: Misconception;
}

const has = <T extends object>(table: T, key: string): key is string & keyof T => Object.hasOwn(table, key);

export function slipsIn({ ask, marks, mistakes = [] }: Answer): Slip[] {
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
