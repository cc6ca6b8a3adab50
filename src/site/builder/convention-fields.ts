import type { TemplateResult } from 'lit';
import { areRivals } from '../../core/input/convention.js';
import { conventionOf, FROM_ONE, FULL_TESTS, MARKS, USUAL, wordsFor } from '../../core/structures/convention.js';
import { builderText as t } from '../messages.js';
import { dropDown, type Form, labelled } from './fields.js';

/** A convention as three questions. The second offers only what goes with the first. */
export function conventionFields({ choices, choose }: Form): TemplateResult[] {
  const { marks, fullTest, base } = conventionOf(choices.convention);
  const numbering = base ? FROM_ONE : '';
  const set = (...words: string[]) => {
    const convention = wordsFor(conventionOf(words.join(' ')));
    choose('convention', convention === USUAL ? '' : convention);
  };
  const fitting = FULL_TESTS.filter((word) => !areRivals(marks, word));
  return [
    dropDown(t('marks'), labelled('marks', MARKS), marks, (word) =>
      set(word, areRivals(word, fullTest) ? '' : fullTest, numbering),
    ),
    dropDown(t('tells'), labelled('tells', fitting), fullTest, (word) => set(marks, word, numbering)),
    dropDown(t('base'), { '': '0', [FROM_ONE]: '1' }, numbering, (word) => set(marks, fullTest, word)),
  ];
}
