import type { Entries, SavedAnswer } from '../../entries.js';
import { doAll, tryCall } from '../../errors.js';
import { clockText, type Lms } from './api.js';

const MAX_TEXT_LENGTH = 255;

/** Some systems take only letters, digits and `_` in an id. */
function idOf(quiz: string, { place, ask }: SavedAnswer): string {
  const name = quiz.replace(/[^a-z\d]/gi, (char) => (char === '-' ? '_' : `_${char.charCodeAt(0).toString(16)}`));
  return `${name}_${place + 1}_${ask}`.slice(-MAX_TEXT_LENGTH);
}

const textOf = (cells: string[]) =>
  cells
    .map((cell) => cell || '-')
    .join(' ')
    .slice(0, MAX_TEXT_LENGTH);

function fieldsOf({ given, wanted = given, marks }: SavedAnswer): Record<string, string> {
  const [response, pattern] = [textOf(given), textOf(wanted)];
  // Moodle takes at most three digits for a number.
  const isNumeric = [response, pattern].every((text) => /^-?\d{1,3}$/.test(text));
  const now = new Date();
  return {
    type: isNumeric ? 'numeric' : 'fill-in',
    time: clockText(now.getHours() * 3600 + now.getMinutes() * 60 + now.getSeconds()),
    weighting: String(marks.length),
    'correct_responses.0.pattern': pattern,
    student_response: response,
    result: marks.includes('0') ? 'wrong' : 'correct',
  };
}

/** Tells an LMS of each answer, once. It need not keep interactions, so a refusal here is no trouble of the pupil's. */
export class Interactions {
  #told = new Set<string>();
  /** Where an answer was begun, so that another try finishes the same record. */
  #places = new Map<string, string>();

  constructor(private lms: Lms) {}

  /** `before` is what the LMS held at the launch: those answers were told on an earlier visit. */
  tell(entries: Entries, before: Entries): void {
    for (const [quiz, { answers = [] }] of entries) {
      const news = answers.filter(({ offset }) => offset >= (before.get(quiz)?.marks.length ?? 0));
      for (const answer of news) tryCall(() => this.#write(idOf(quiz, answer), answer));
    }
  }

  #write(id: string, answer: SavedAnswer): void {
    if (this.#told.has(id)) return;
    const { lms } = this;
    const place = this.#places.get(id) ?? (lms.get('cmi.interactions._count') || '0');
    lms.set(`cmi.interactions.${place}.id`, id);
    this.#places.set(id, place);

    const fields = Object.entries(fieldsOf(answer));
    doAll(
      fields.map(
        ([field, value]) =>
          () =>
            lms.set(`cmi.interactions.${place}.${field}`, value),
      ),
    );
    this.#told.add(id);
  }
}
