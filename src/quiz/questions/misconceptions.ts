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

/** Each misconception with its topic; null where that is the question's. */
export const MISCONCEPTIONS = {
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
export type Misconception = keyof typeof MISCONCEPTIONS;

/** Mistakes that the quiz words apart, but that come from one misconception. */
export const SAME_AS = {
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
