import type { TemplateResult } from 'lit';
import { areRivals } from '../../input/convention.js';
import { conventionOf, FROM_ONE, USUAL, wordsFor } from '../../structures/convention.js';
import { dropDown, type Form } from './fields.js';

const MARKS = { next: 'rear: the next free slot', last: 'rear: the last item', before: 'front: before the first item' };

const TELLS = {
  spare: 'a spare slot',
  count: 'a count',
  flag: 'a flag',
  reset: 'pointers that reset',
  linear: 'linear: no wrap',
};

/** A convention as three questions. The second offers only what goes with the first. */
export function conventionFields({ choices, choose }: Form): TemplateResult[] {
  const { marks, tells, base } = conventionOf(choices.convention);
  const numbering = base ? FROM_ONE : '';
  const set = (...words: string[]) => {
    const convention = wordsFor(conventionOf(words.join(' ')));
    choose('convention', convention === USUAL ? '' : convention);
  };
  const fitting = Object.fromEntries(Object.entries(TELLS).filter(([word]) => !areRivals(marks, word)));
  return [
    dropDown('The pointers mark', MARKS, marks, (word) => set(word, areRivals(word, tells) ? '' : tells, numbering)),
    dropDown('Full or empty by', fitting, tells, (word) => set(marks, word, numbering)),
    dropDown('Count from', { '': '0', [FROM_ONE]: '1' }, numbering, (word) => set(marks, tells, word)),
  ];
}
