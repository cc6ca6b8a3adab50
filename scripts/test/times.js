import { writeFileSync } from 'node:fs';

const TIMES_FILE = 'test-times.txt';
const SHOWN = 5;

const rowOf = ({ path, browser, seconds }) =>
  [`${seconds.toFixed(1).padStart(6)} s`, path, browser].join('  ').trimEnd();

/** Writes how long each test file took, slowest first, and prints the top of that list. */
export function reportTimes(files) {
  const rows = files.toSorted((a, b) => b.seconds - a.seconds).map(rowOf);
  writeFileSync(TIMES_FILE, `${rows.join('\n')}\n`);
  if (rows.length > SHOWN)
    console.log(`\nThe slowest files (all are in ${TIMES_FILE}):\n${rows.slice(0, SHOWN).join('\n')}`);
}
