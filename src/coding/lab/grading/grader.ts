import type { LabKey } from '../../../i18n/messages/lab.js';
import { LANGUAGE_INFO } from '../../../runtimes/languages.js';
import {
  type Argument,
  type ClassOutline,
  type Datum,
  type LabReply,
  type LabRequest,
  MAX_STEPS,
  type Thrown,
} from '../../../runtimes/protocol.js';
import type { Runtime } from '../../../runtimes/runtime.js';
import { errorHint, lineOf } from '../hints/errors.js';
import { hint } from '../hints/hint.js';
import { missingHint } from '../hints/names.js';
import type { PupilSource } from '../hints/source.js';
import { CallLog } from './call-log.js';
import { type Hint, TestFailure } from './test-failure.js';
import { anyOf, type LabText, text } from './text.js';
import { Trial } from './trial.js';

/** All the tests together may take as many steps as this many calls that each only just end. */
const CALLS_WORTH_OF_STEPS = 200;
const MAX_VALUE_LENGTH = 80;
const CANNOT_RUN = /^(Syntax|Indentation|Tab|Compile|Signature|ModuleNotFound)Error$/;

export const value = (given: unknown): Argument => ({ kind: 'value', value: given });

/** A call that an exercise makes. `shown` stands for its arguments in messages, if their values should not. */
export interface FunctionCall {
  name: string;
  args?: Argument[];
  shown?: string;
  /** The number of the object to call it on; or with `makes`, to keep the new object under. */
  on?: number;
  makes?: boolean;
  /** It is no test: what it prints is dropped, and its steps are free. */
  isQuiet?: boolean;
}

export interface CallResult extends LabReply {
  /** Such as `index(3, 1, 10)`. */
  call: string;
  /** The same with what came of it. */
  story: string;
}

/** An exercise's dealings with one pupil's program: it makes calls, and keeps trials to be watched. */
export class Grader {
  readonly trials: Trial[] = [];
  /** What the pupil should know of how her code was called. */
  readonly notes: LabText[] = [];
  readonly log = new CallLog();
  classes: ClassOutline[] = [];
  /** Whether the program's top level has run to its end. */
  isLoaded = false;
  #names: string[] = [];
  #steps = 0;
  #maxSteps: number;

  constructor(
    readonly source: PupilSource,
    private runtime: Runtime,
  ) {
    this.#maxSteps = CALLS_WORTH_OF_STEPS * MAX_STEPS[source.language];
  }

  begin(name: LabKey, words?: object): Trial {
    const trial = new Trial(text(name, words));
    this.trials.push(trial);
    return trial;
  }

  /** From here on the pupil is playing, for as long as she likes. */
  dropStepLimit(): void {
    this.#maxSteps = Infinity;
  }

  /** Runs the program's top level. */
  async load(names: string[]): Promise<void> {
    const reply = await this.#ask({ kind: 'load', code: this.source.code, names });
    this.#names = names;
    this.classes = reply.classes ?? [];
    if (reply.threw) throw this.errorIn({ ...reply, call: '', story: '' }, reply.threw);
    this.isLoaded = true;
  }

  /** @throws a TestFailure if the call fails in any way. */
  async call(call: FunctionCall): Promise<CallResult> {
    const answer = await this.attempt(call);
    if (answer.threw) throw this.errorIn(answer, answer.threw);
    return answer;
  }

  /** The same, but an error is an answer, for the exercise to judge. */
  async attempt({ name, args = [], shown, on, makes, isQuiet }: FunctionCall): Promise<CallResult> {
    const written = args.map((each) => (each.kind === 'value' ? JSON.stringify(each.value) : each.kind));
    const call = `${name}(${shown ?? written.join(', ')})`;
    const question: LabRequest = makes ? { kind: 'make', name, args, on: on ?? 0 } : { kind: 'call', name, args, on };
    const reply = await this.#ask({ ...question, isQuiet }, call);

    if (reply.isMissing) throw await this.#lackOf(name);
    if (reply.threw?.misuse === 'draws') throw endless(call, 'hintDrawsForEver');
    const answer = this.answerOf(call, reply);
    // These halt the program in the middle of a call, so they are no answer.
    if (reply.threw?.misuse === 'input' || reply.threw?.misuse === 'import') throw this.errorIn(answer, reply.threw);
    return answer;
  }

  answerOf(call: string, reply: LabReply): CallResult {
    const result = reply.threw?.type ?? (reply.gave === null ? '' : this.spell(reply.gave));
    return { ...reply, call, story: result ? `${call} → ${result}` : call };
  }

  /** Empties an object's array, and says whether that could be done. */
  async blank(name: string, on: number): Promise<boolean> {
    return !(await this.#ask({ kind: 'blank', name, on, isQuiet: true }, name)).threw;
  }

  /** A value as the pupil's language writes it. */
  spell(datum: Datum): string {
    const { nothing, yes, no } = LANGUAGE_INFO[this.source.language].words;
    if (datum === null) return nothing;
    if (typeof datum === 'boolean') return datum ? yes : no;
    if (typeof datum !== 'object') return JSON.stringify(datum);
    const whole = Array.isArray(datum) ? `[${datum.map((item) => this.spell(item)).join(', ')}]` : datum.repr;
    return whole.length > MAX_VALUE_LENGTH ? `${whole.slice(0, MAX_VALUE_LENGTH)}…` : whole;
  }

  /** Says that a call should have given something else. */
  mismatch({ call, gave }: { call: string | LabText; gave: Datum }, wanted: Datum): LabText {
    return text('foundWrong', { call, wanted: this.spell(wanted), gave: this.spell(gave) });
  }

  /** `ownHint` is the exercise's, for an error that nothing in the code explains. */
  errorIn(answer: CallResult, thrown: Thrown, ownHint?: Hint): TestFailure {
    const line = lineOf(thrown, this.source);
    const error = thrown.misuse ? thrown.message : [thrown.type, thrown.message].filter(Boolean).join(': ');
    return new TestFailure(text(line ? 'foundErrorAt' : 'foundError', { line, error }), {
      hint: errorHint(this.source, { ...thrown, line }, answer.fields, ownHint),
      mark: line ? { line, columns: thrown.columns } : undefined,
      wrongCall: answer.story,
      cannotRun: CANNOT_RUN.test(thrown.type) || thrown.misuse === 'import',
    });
  }

  async #ask(question: LabRequest, call?: string): Promise<LabReply> {
    const reply = await this.runtime.ask(question);
    const isCall = question.kind === 'call' || question.kind === 'make';
    if (isCall && call && !reply.isMissing) this.log.add({ request: question, reply, text: call });
    if (reply.threw?.misuse === 'steps') throw endless(call, 'hintEndless');
    if (!question.isQuiet) this.#steps += reply.steps;
    if (this.#steps <= this.#maxSteps) return reply;
    const n: LabText = (t) => this.#maxSteps.toLocaleString(t.language);
    throw new TestFailure(text('foundSlow', { n }));
  }

  /** Names every function that is missing, so that one run tells of them all. */
  async #lackOf(name: string): Promise<TestFailure> {
    const missing = [name];
    for (const each of this.#names.filter((other) => other !== name)) {
      if ((await this.#ask({ kind: 'seek', name: each }, each)).isMissing) missing.push(each);
    }
    const cause = missing.map((each) => missingHint(this.source, each)).find(Boolean);
    return new TestFailure(text('foundNoFunction', { name: anyOf(missing) }), { hint: cause, cannotRun: true });
  }
}

function endless(call: string | undefined, cause: LabKey): TestFailure {
  if (!call) return new TestFailure(text('foundEndlessStart'), { hint: hint(cause) });
  return new TestFailure(text('foundEndless', { call }), { hint: hint(cause), wrongCall: `${call} …` });
}
