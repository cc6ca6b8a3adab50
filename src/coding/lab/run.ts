import { nothing } from 'lit';
import { LANGUAGES } from '../../runtimes/languages.js';
import type { Launcher, Runtime } from '../../runtimes/runtime.js';
import { MOST_PRINTED } from '../../runtimes/sandbox/protocol.js';
import { RunUnavailableError } from '../../runtimes/sandbox/run-unavailable-error.js';
import type { Mark } from '../editor/mark.js';
import type { Exercise } from './exercises/exercise.js';
import { anySlip } from './hints/slips.js';
import type { Source } from './hints/source.js';
import { Exam } from './judging/exam.js';
import { Finding, type Hint } from './judging/finding.js';
import { excuseTexts, type Text, text } from './judging/text.js';
import type { Trial } from './judging/trial.js';

/** One press of Run: from the start of a runtime to the verdict, and on through any game played on that code. */
export class Run {
  isBusy = true;
  printout = '';
  #praise?: Text[];
  #finding?: Finding;
  #excuse?: RunUnavailableError;
  #exam?: Exam;
  #stopper = new AbortController();

  constructor(
    readonly source: Source,
    private exercise: Exercise,
    private launcher: Launcher,
    private onChange: () => void,
  ) {}

  /** A run may end without that: it is stopped, or its language cannot start. */
  get wasJudged(): boolean {
    return !!(this.#praise ?? this.#finding);
  }

  get hasPassed(): boolean {
    return !!this.#praise && !this.#finding;
  }

  /** Whether the pupil can play a game on this code. */
  get isPlayable(): boolean {
    return this.hasPassed && !this.#stopper.signal.aborted;
  }

  /** Those that have something to look at. */
  get trials(): Trial[] {
    return this.wasJudged ? (this.#exam?.trials.filter(({ moments }) => moments.length > 0) ?? []) : [];
  }

  get hint(): Hint | undefined {
    if (!this.#finding) return undefined;
    const { hint, mark } = this.#finding.details;
    // An error is the better evidence of its own cause. A wrong answer may come from a slip anywhere.
    return mark ? (hint ?? anySlip(this.source)) : (anySlip(this.source) ?? hint);
  }

  get marks(): Mark[] {
    return [this.#finding?.details.mark ?? [], this.hint?.marks ?? []].flat();
  }

  get verdict(): Text[] {
    const notes = this.#exam?.notes ?? [];
    if (this.#finding) return [this.#finding.what, ...notes, ...this.#advice];
    if (this.#excuse) return excuseTexts(this.#excuse);
    if (this.#praise) return [...this.#praise, ...notes];
    const isLoading = this.launcher.loadedShare !== undefined;
    return [isLoading ? text('loadingLanguage', { name: LANGUAGES[this.source.language].name }) : text('runningCode')];
  }

  async execute(): Promise<void> {
    try {
      const exam = new Exam(this.source, await this.#launch());
      this.#exam = exam;
      await exam.load(this.exercise.names);
      this.#praise = await this.exercise.examine(exam);
    } catch (error) {
      this.#endWith(error);
    } finally {
      if (!this.exercise.play) this.stop();
      this.isBusy = false;
      this.onChange();
    }
  }

  /** Ends the run if it is under way, and frees its runtime. A verdict stands. */
  stop(): void {
    this.#stopper.abort();
  }

  /** Begins a game of the pupil's own, in place of her last. */
  play(seed: number): Trial | undefined {
    const exam = this.#exam;
    if (!exam || !this.isPlayable) return undefined;
    if (exam.trials.at(-1)?.player) exam.trials.pop();
    exam.dropStepLimit();
    return this.exercise.play?.(exam, seed);
  }

  /** Makes the next move of that game. It may yet find a fault. */
  async advance({ player }: Trial): Promise<void> {
    await player?.advance().catch((error: unknown) => this.#endWith(error));
    this.onChange();
  }

  get #advice(): Text[] {
    const { hint } = this;
    if (!hint) return [];
    const { marks = [] } = hint;
    const [first] = marks;
    const isPlaceUntold = first && !marks.some(({ line }) => line === this.#finding?.details.mark?.line);
    return isPlaceUntold ? [hint.text, text('seeLine', first)] : [hint.text];
  }

  /** Stopping need not wait for a runtime that is still starting. */
  #launch(): Promise<Runtime> {
    const { signal } = this.#stopper;
    return new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(new RunUnavailableError('runStopped')));
      const take = (runtime: Runtime) => {
        if (signal.aborted) return runtime.stop();
        signal.addEventListener('abort', () => runtime.stop());
        runtime.onPrint((more) => this.#print(more));
        resolve(runtime);
      };
      this.launcher.launch().then(take, reject);
    });
  }

  /** One character more than is shown tells that there was more. */
  #print(more: string): void {
    this.printout = (this.printout + more).slice(0, MOST_PRINTED + 1);
  }

  #endWith(error: unknown): void {
    this.stop();
    if (error instanceof Finding) {
      this.#finding = error;
      this.#showInTrial(error);
    } else if (!(error instanceof RunUnavailableError)) throw error;
    else if (!this.#praise) this.#excuse = error;
  }

  /** The wrong call becomes its trial's last moment. */
  #showInTrial({ details }: Finding): void {
    const { trial = this.#exam?.trials.at(-1), picture, calls = [], wrongCall } = details;
    if (!trial) return;
    trial.hasFailed = true;
    if (!picture && !wrongCall) return;
    trial.moments.push({ picture: picture ?? trial.moments.at(-1)?.picture ?? (() => nothing), calls, wrongCall });
  }
}
