const { TEST_MATRIX = 'quick' } = process.env;

if (!['quick', 'full'].includes(TEST_MATRIX)) throw new Error(`TEST_MATRIX is "${TEST_MATRIX}". Choose quick or full.`);

/** Whether to run every combination of browser, width, preset, language, theme and page, as .ci/run does. */
export const isFullMatrix = TEST_MATRIX === 'full';

/** All the cases in a full run; otherwise those that stand for the rest. */
export function sample(cases, isRepresentative) {
  const chosen = cases.filter(isRepresentative);
  if (chosen.length === 0) throw new Error(`No case is representative: ${isRepresentative}`);
  return isFullMatrix ? cases : chosen;
}

/** The same, where any case stands for its neighbours: the first, and then every third. */
export const everyThird = (cases) => sample(cases, (_, place) => place % 3 === 0);
