import type { Say } from '../../i18n/say.js';
import type { LabKey } from '../../i18n/voices.js';
import { Judge } from './judge.js';
import { loadPython, pythonFolder } from './python.js';
import { MOST_PRINTED, NOTHING_IN, type CodeLanguage } from './sandbox/protocol.js';
import { runInSandbox } from './sandbox/sandbox.js';
import { allTrials } from './trials.js';

/** One press of Run, from loading Python to the verdict. */
export class Run {
  isBusy = true;
  /** How much of Python has come, while it is coming. */
  loadedShare?: number;
  printout = '';
  /** Set once the code has been judged; a run may end without that. */
  judged?: Judge;
  #excuse?: LabKey;
  #stopper = new AbortController();
  #language: CodeLanguage;
  #code: string;
  #onChange: () => void;

  constructor(language: CodeLanguage, code: string, onChange: () => void) {
    this.#language = language;
    this.#code = code;
    this.#onChange = onChange;
  }

  get hasPassed(): boolean {
    return !!this.judged && !this.judged.finding;
  }

  async execute(): Promise<void> {
    this.#onChange();
    this.#excuse = await this.#judge();
    this.isBusy = false;
    this.#onChange();
  }

  abandon(): void {
    this.#stopper.abort();
  }

  /** An error's line means nothing once the code has changed. */
  faultyLineIn(code: string): number | undefined {
    return code === this.#code ? this.judged?.finding?.lineno : undefined;
  }

  verdict(t: Say<LabKey>): string[] {
    if (this.judged) return this.judged.verdict(t, NOTHING_IN[this.#language]);
    if (this.#excuse === 'pythonMissing') return [t(this.#excuse, { address: pythonFolder() })];
    return [t(this.#excuse ?? (this.loadedShare === undefined ? 'runningCode' : 'loadingPython'))];
  }

  /** Resolves to the reason why the code could not be judged, if there is one. */
  async #judge(): Promise<LabKey | undefined> {
    const { signal } = this.#stopper;
    let runtime;
    try {
      if (this.#language === 'python') {
        if (pythonFolder().startsWith('file:')) return 'pythonFromFile';
        runtime = await loadPython((share) => this.#showProgress(share), signal);
        this.#showProgress();
      }
    } catch {
      return signal.aborted ? 'runStopped' : 'pythonMissing';
    }
    const trials = allTrials();
    const judge = new Judge(trials);
    const calls = trials.flatMap(({ checks }) => checks.map(({ call }) => call));
    const print = (text: string) => {
      this.printout = (this.printout + text).slice(0, MOST_PRINTED + 1);
    };
    const ending = await runInSandbox(
      this.#language,
      [this.#code, calls, runtime],
      (reply) => judge.hear(reply),
      print,
      signal,
    );
    if (ending === 'halted') return 'runStopped';
    if (ending === 'refused') return 'runRefused';
    if (ending === 'endless') judge.giveUp();
    this.judged = judge;
    return undefined;
  }

  #showProgress(share?: number): void {
    this.loadedShare = share;
    this.#onChange();
  }
}
