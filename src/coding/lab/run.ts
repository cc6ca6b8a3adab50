import { nothing } from 'lit';
import { LANGUAGE_INFO } from '../../runtimes/languages.js';
import type { Launcher, Runtime } from '../../runtimes/runtime.js';
import { MAX_PRINTED } from '../../runtimes/sandbox/protocol.js';
import { RunUnavailableError } from '../../runtimes/sandbox/run-unavailable-error.js';
import type { CodeMark } from '../editor/mark.js';
import type { Exercise } from './exercises/exercise.js';
import { Grader } from './grading/grader.js';
import { type Hint, TestFailure } from './grading/test-failure.js';
import { type LabText, text, unavailableTexts } from './grading/text.js';
import type { Trial } from './grading/trial.js';
import { anySlip } from './hints/common-mistakes.js';
import type { PupilSource } from './hints/source.js';
import { type Replay, replayOf } from './replay/replay.js';

/** One press of Run: from the start of a runtime to the verdict, and on through any game played on that code. */
export class LabRun {
  isBusy = true;
  printout = '';
  #praise?: LabText[];
  #testFailure?: TestFailure;
  #unavailable?: RunUnavailableError;
  #grader?: Grader;
  #replay?: Replay;
  #stopper = new AbortController();

  constructor(
    readonly source: PupilSource,
    private exercise: Exercise,
    private launcher: Launcher,
    private onChange: () => void,
  ) {}

  /** A run may end without that: it is stopped, or its language cannot start. */
  get wasGraded(): boolean {
    return !!(this.#praise ?? this.#testFailure);
  }

  get hasPassed(): boolean {
    return !!this.#praise && !this.#testFailure;
  }

  /** Whether the pupil can play a game on this code. */
  get isPlayable(): boolean {
    return this.hasPassed && !this.#stopper.signal.aborted;
  }

  /** Those that have something to look at. */
  get trials(): Trial[] {
    return this.wasGraded ? (this.#grader?.trials.filter(({ moments }) => moments.length > 0) ?? []) : [];
  }

  get hint(): Hint | undefined {
    if (!this.#testFailure) return undefined;
    const { hint, mark } = this.#testFailure.details;
    // An error is the better evidence of its own cause. A wrong answer may come from a slip anywhere.
    return mark ? (hint ?? anySlip(this.source)) : (anySlip(this.source) ?? hint);
  }

  /** A program that makes the wrong call again. Absent unless the run has failed, in a language that can be stepped. */
  get replay(): Replay | undefined {
    const details = this.#testFailure?.details;
    if (!details || details.cannotRun || !this.#grader) return undefined;
    this.#replay ??= replayOf(this.source, this.#grader, details.causingCall ?? details.wrongCall);
    return this.#replay;
  }

  get marks(): CodeMark[] {
    return [this.#testFailure?.details.mark ?? [], this.hint?.marks ?? []].flat();
  }

  get verdict(): LabText[] {
    const notes = this.#grader?.notes ?? [];
    if (this.#testFailure) return [this.#testFailure.what, ...notes, ...this.#advice];
    if (this.#unavailable) return unavailableTexts(this.#unavailable);
    if (this.#praise) return [...this.#praise, ...notes];
    const isLoading = this.launcher.loadedShare !== undefined;
    return [
      isLoading ? text('loadingLanguage', { name: LANGUAGE_INFO[this.source.language].name }) : text('runningCode'),
    ];
  }

  async execute(): Promise<void> {
    try {
      const grader = new Grader(this.source, await this.#launch());
      this.#grader = grader;
      await grader.load(this.exercise.names);
      this.#praise = await this.exercise.examine(grader);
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
    const grader = this.#grader;
    if (!grader || !this.isPlayable) return undefined;
    if (grader.trials.at(-1)?.player) grader.trials.pop();
    grader.dropStepLimit();
    return this.exercise.play?.(grader, seed);
  }

  /** Makes the next move of that game. It may yet find a fault. */
  async advance({ player }: Trial): Promise<void> {
    await player?.advance().catch((error: unknown) => this.#endWith(error));
    this.onChange();
  }

  get #advice(): LabText[] {
    const { hint } = this;
    if (!hint) return [];
    const { marks = [] } = hint;
    const [first] = marks;
    const isPlaceUntold = first && !marks.some(({ line }) => line === this.#testFailure?.details.mark?.line);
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
    this.printout = (this.printout + more).slice(0, MAX_PRINTED + 1);
  }

  #endWith(error: unknown): void {
    this.stop();
    if (error instanceof TestFailure) {
      this.#testFailure = error;
      this.#showInTrial(error);
    } else if (!(error instanceof RunUnavailableError)) throw error;
    else if (!this.#praise) this.#unavailable = error;
  }

  /** The wrong call becomes its trial's last moment. */
  #showInTrial({ details }: TestFailure): void {
    const { trial = this.#grader?.trials.at(-1), picture, calls = [], wrongCall } = details;
    if (!trial) return;
    trial.hasFailed = true;
    if (!picture && !wrongCall) return;
    trial.moments.push({ picture: picture ?? trial.moments.at(-1)?.picture ?? (() => nothing), calls, wrongCall });
  }
}
