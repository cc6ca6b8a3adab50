import { drawSeed } from '../../controllers/seed.js';
import type { Activity } from '../progress/activity.js';
import { examine, kindAt, type Kind } from './examiner.js';
import type { Question } from './question.js';
import type { Turn } from './turn.js';

/** What the teacher has set. */
export interface Syllabus {
  kinds: readonly Kind[];
  count: number;
  /** Absent if each pupil draws their own. */
  seed?: number;
}

/** One pupil's run of questions: which comes next, and the marks so far. */
export class Paper {
  #drawnSeed = drawSeed();
  /** Practice questions answered since the scored ones ended; absent until the pupil asks for some. */
  #practised?: number;

  constructor(
    private activity: Activity,
    private syllabus: () => Syllabus,
  ) {}

  get count(): number {
    return this.syllabus().count;
  }

  get seed(): number {
    return this.syllabus().seed ?? this.activity.entry?.seed ?? this.#drawnSeed;
  }

  get marks(): string {
    return this.activity.entry?.marks.slice(0, this.count) ?? '';
  }

  get isPractising(): boolean {
    return this.#practised !== undefined;
  }

  get hasMore(): boolean {
    return this.marks.length < this.count || this.isPractising;
  }

  get nextPlace(): number {
    return this.marks.length < this.count ? this.marks.length : this.count + (this.#practised ?? 0);
  }

  /** All the kinds, starting with the one whose turn it is. */
  get nextKinds(): Kind[] {
    const { kinds } = this.syllabus();
    return kinds.map((_, rank) => kindAt(kinds, this.seed, this.nextPlace + rank));
  }

  questionAt(place: number): Question {
    return examine(this.syllabus().kinds, this.seed, place);
  }

  nextTurn(question = this.questionAt(this.nextPlace)): Turn {
    return { question, place: this.nextPlace, seed: this.seed, typed: '' };
  }

  /** Another tab, or a host that answers late, can bring marks and a seed that replace an unanswered question. */
  hasMovedOnFrom({ given, isRetry, place, seed }: Turn): boolean {
    return given === undefined && !isRetry && (place !== this.nextPlace || seed !== this.seed);
  }

  /** Only the first answer to a scored question counts. */
  mark({ question, place, given, isRetry }: Turn): void {
    if (isRetry || place !== this.marks.length || place >= this.count) return;
    this.activity.record({ marks: this.marks + Number(given === question.answer), seed: this.seed }, this.count);
  }

  finish({ place }: Turn): void {
    if (place >= this.count) this.#practised = (this.#practised ?? 0) + 1;
  }

  startPractice(): void {
    this.#practised ??= 0;
  }

  /** Makes way for the next pupil. */
  clear(): void {
    this.#drawnSeed = drawSeed();
    this.activity.clearPage();
  }
}
