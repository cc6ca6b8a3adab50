// A class made of hand-ins, and what its teacher would read of it.
import { csvOf } from '../../src/site/class/csv.js';
import { notesOn } from '../../src/site/class/markbook.js';
import { ClassResults } from '../../src/site/class/results.js';
import { lessonWith } from './hand-ins.js';
import { remarkAtOnce } from './remark-at-once.js';

export const pasted = (...codes) => [{ label: 'Text', text: codes.join('\n') }];

export async function classOf(...codes) {
  const classroom = new ClassResults(remarkAtOnce);
  const receipt = await classroom.add(pasted(...codes));
  return { receipt, ...(await reportOf(classroom)) };
}

export async function reportOf(classroom) {
  await classroom.check();
  const { pupils, lessons } = classroom;
  return {
    classroom,
    lessons,
    marks: Object.fromEntries(pupils.map((pupil) => [pupil.name, lessons.map(({ lines }) => lines.get(pupil)?.right)])),
    notes: Object.fromEntries(pupils.map((pupil) => [pupil.name, notesOn(pupil, lessons).join(' ')])),
    csv: (separator = ',') => csvOf(pupils, lessons, separator),
  };
}

export const queue = (marks, seed, more) => lessonWith('3-queue', marks, { seed, count: 4, ...more });
