import type { SavedAnswer } from '../../work/entries.js';
import { noteCopies } from './copies.js';
import { type LessonResults, lessonsOf } from './markbook.js';
import { type ClassMember, pupilsIn } from './register.js';
import type { Remark, Remarker, Remarks } from './remarking/remark.js';
import { type Receipt, type Submission, Submissions, type SubmittedText } from './submissions.js';

/** Each step of the bar has the browser go over the whole page. */
const PROGRESS_STEPS = 20;

/** A class's hand-ins, as tables. These show the pupils' own marks at once, and then the marks that checking gives. */
export class ClassResults {
  pupils: ClassMember[] = [];
  lessons: LessonResults[] = [];
  /** From 0 to 1, until the answers have been marked again. */
  checked?: number;
  #submissions = new Submissions();
  #remarks: Remarks = new Map();

  #checking?: AbortController;

  constructor(
    private remarkAll: Remarker,
    private changed: () => void = () => {},
  ) {}

  get submissions(): Submission[] {
    return [...this.#submissions.byCode.values()];
  }

  async add(sources: SubmittedText[]): Promise<Receipt> {
    const receipt = await this.#submissions.add(sources);
    this.#tabulate();
    return receipt;
  }

  join(one: ClassMember, other: ClassMember): void {
    this.#fixRows([...one.submissions, ...other.submissions]);
  }

  /** Moves some of a pupil's hand-ins to a row of their own. */
  split(pupil: ClassMember, part: Submission[]): void {
    const moved = new Set(part);
    const kept = pupil.submissions.filter((submission) => !moved.has(submission));
    this.#fixRows(kept, part);
  }

  /** Makes each list a row, whatever the ids in it say. */
  #fixRows(...rows: Submission[][]): void {
    const unused = 1 + Math.max(...this.submissions.map(({ row = -1 }) => row));
    for (const [place, submissions] of rows.entries()) {
      for (const submission of submissions) submission.row = unused + place;
    }
    this.#tabulate();
  }

  #tabulate(): void {
    this.#checking?.abort();
    this.pupils = pupilsIn(this.submissions);
    noteCopies(this.pupils);
    this.lessons = lessonsOf(this.pupils, this.#remarks);
    this.checked = 0;
  }

  /** Gives way to a later call, if the rows change meanwhile. */
  async check(): Promise<void> {
    const { pupils } = this;
    const entries = pupils.flatMap(({ works }) => [...works.values()].flatMap((work) => [...work.entries.values()]));
    const unchecked = entries.flatMap(({ answers = [] }) => answers).filter((answer) => !this.#remarks.has(answer));
    this.#checking = new AbortController();
    const { signal } = this.#checking;
    let done = 0;
    const take = (batch: SavedAnswer[], remarks: Remark[]) => {
      batch.forEach((answer, place) => this.#remarks.set(answer, remarks[place] ?? null));
      done += batch.length;
      if (!signal.aborted) this.#advanceTo(Math.floor((PROGRESS_STEPS * done) / unchecked.length) / PROGRESS_STEPS);
    };
    await this.remarkAll(unchecked, take, signal);
    if (signal.aborted) return;
    this.lessons = lessonsOf(this.pupils, this.#remarks);
    this.checked = undefined;
    this.changed();
  }

  #advanceTo(checked: number): void {
    if (checked === this.checked) return;
    this.checked = checked;
    this.changed();
  }
}
