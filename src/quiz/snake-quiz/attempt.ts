import { range } from '../../core/structures/bounds.js';
import { at } from '../../core/structures/checked.js';
import type { Names } from '../../i18n/phrase.js';
import { drawSeed } from '../../ui/controllers/seed.js';
import type { Activity } from '../../work/activity.js';
import type { SavedAnswer } from '../../work/entries.js';
import { marksByQuestion, sum } from '../../work/work.js';
import { isKind, type QuestionKind } from '../questions/game-generator.js';
import { markingOf } from '../questions/marks.js';
import { isTrace, kindAt, marksAt, type QuizConfig, type Task } from '../questions/quiz-config.js';
import { recipeAt, taskAt, taskFrom } from '../questions/recipe.js';
import { sheetOf } from '../questions/sheet.js';
import { DRILL_KINDS } from '../questions/structure-questions.js';
import type { GameQuestion } from './game-watcher.js';
import type { Turn } from './turn.js';
import type { Wording } from './wording.js';

/** An LMS has little room, so the names are kept only where a question used them and they are not the usual two. */
function pointersIn(ask: string, { pk, kk, stored }: Names): Pick<SavedAnswer, 'pointers'> {
  const areUsual = pk === 'pk' && kk === 'kk' && !stored;
  const namesPointers = ask === 'trace' || DRILL_KINDS.some((kind) => kind === ask);
  return !areUsual && namesPointers ? { pointers: stored ? [pk, kk, stored] : [pk, kk] } : {};
}

/** One pupil's run of questions: which comes next, and the marks so far. */
export class QuizAttempt {
  #drawnSeed = drawSeed();
  /** Practice questions answered since the scored ones ended; absent until the pupil asks for some. */
  #practised?: number;
  /** Kept, since drawing it plays many games. */
  #sheet?: { name: string; tasks: Task[] };

  constructor(
    private activity: Activity,
    private config: () => QuizConfig,
  ) {}

  get count(): number {
    return this.config().count;
  }

  get seed(): number {
    const { entry, draft } = this.activity;
    return this.config().seed ?? entry?.seed ?? draft?.table?.seed ?? this.#drawnSeed;
  }

  /** The marks on offer for each question. */
  get worths(): number[] {
    const config = this.config();
    return range(0, this.count).map((place) => marksAt(config, place));
  }

  /** How many marks there are to earn. */
  get worth(): number {
    return sum(this.worths);
  }

  get marks(): string {
    return this.activity.entry?.marks.slice(0, this.worth) ?? '';
  }

  /** The marks of each question that has been answered. */
  get answered(): string[] {
    return marksByQuestion(this.marks, this.worths);
  }

  get answers(): SavedAnswer[] {
    return this.activity.entry?.answers?.filter(({ place }) => place < this.count) ?? [];
  }

  get isPractising(): boolean {
    return this.#practised !== undefined;
  }

  get hasMore(): boolean {
    return this.answered.length < this.count || this.isPractising;
  }

  get nextPlace(): number {
    const { length } = this.answered;
    return length < this.count ? length : length + (this.#practised ?? 0);
  }

  /** The kinds that a game can give rise to, starting with the one whose turn it is; none if no game gives that one. */
  get nextKinds(): QuestionKind[] {
    const config = this.config();
    const kinds = config.kinds.map((_, rank) => kindAt(config, this.seed, this.nextPlace + rank));
    return isKind(at(kinds, 0)) ? kinds.filter(isKind) : [];
  }

  /** All the tasks at once, for a worksheet or its key. */
  get sheet(): Task[] {
    const [config, seed] = [this.config(), this.seed];
    const name = JSON.stringify([config, seed]);
    if (this.#sheet?.name !== name) this.#sheet = { name, tasks: sheetOf(config, seed) };
    return this.#sheet.tasks;
  }

  nextTurn(inGame?: GameQuestion): Turn {
    const { nextPlace: place, seed } = this;
    const { table } = this.activity.draft ?? {};
    const typed = table?.place === place && table.seed === seed ? table.typed : [];
    return { task: inGame ?? taskAt(this.config(), seed, place), kindInGame: inGame?.kind, place, seed, typed };
  }

  /** A question that has been answered, for another try. */
  retryOf(answer: SavedAnswer): Turn {
    return { task: taskFrom(answer), place: answer.place, seed: this.seed, typed: [], isRetry: true };
  }

  /** A table takes minutes to fill in, so it is saved as it is typed. */
  keep(turn: Turn): void {
    const { task, place, seed, typed } = turn;
    if (!isTrace(task) || !this.#counts(turn)) return;
    this.activity.changeDraft((draft) => ({ ...draft, table: { place, seed, typed: [...typed] } }));
  }

  /** Another tab, or a host that answers late, can bring marks and a seed that replace an unanswered question. */
  hasMovedOnFrom({ isChecked, isRetry, place, seed }: Turn): boolean {
    return !isChecked && !isRetry && (place !== this.nextPlace || seed !== this.seed);
  }

  mark(turn: Turn, given: string[], wording: Wording): void {
    if (!this.#counts(turn)) return;
    const { task, place, seed, kindInGame } = turn;
    const recipe = kindInGame ? { place, ask: kindInGame } : recipeAt(this.config(), seed, place);
    const before = this.answered.join('');
    const names = wording.namesIn(isTrace(task) ? task.start : task.before.body);
    const answer = {
      ...recipe,
      ...pointersIn(recipe.ask, names),
      given,
      ...markingOf(task, given),
      offset: before.length,
    };
    this.activity.record({ marks: before + answer.marks, seed, answers: [answer] });
    if (isTrace(task)) this.activity.changeDraft((draft) => ({ ...draft, table: undefined }));
  }

  finish({ place }: Turn): void {
    if (place >= this.count) this.#practised = (this.#practised ?? 0) + 1;
  }

  startPractice(): void {
    this.#practised ??= 0;
  }

  /** Only the first answer to a scored question counts. */
  #counts({ place, isRetry }: Turn): boolean {
    return !isRetry && place === this.answered.length && place < this.count;
  }
}
