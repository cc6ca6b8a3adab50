import type { LabReply, LabRequest } from '../../../runtimes/protocol.js';

const MAX_RECENT = 400;

export interface LoggedCall {
  request: LabRequest & { kind: 'call' | 'make' };
  reply: LabReply;
  /** Such as `index(3, 1, 10)`. */
  text: string;
}

/** Some calls that can be made again, and the one among them to step through. */
export interface CallReplay {
  calls: LoggedCall[];
  chosen: LoggedCall;
}

/** The calls that a run has made of the pupil's code, as far as they are needed to make one of them again. */
export class CallLog {
  #recent: LoggedCall[] = [];
  #isWhole = true;
  /** By the number of an object: each call since it was made. */
  #onObjects = new Map<number, LoggedCall[]>();

  add(call: LoggedCall): void {
    const { kind, on } = call.request;
    if (this.#recent.push(call) > MAX_RECENT) {
      this.#recent.shift();
      this.#isWhole = false;
    }
    if (on === undefined) return;
    if (kind === 'make') this.#onObjects.set(on, []);
    this.#onObjects.get(on)?.push(call);
  }

  /**
   * Leads to the latest call with which `story` begins or, failing that, to the last of all. A call depends on those that
   * its object has had; and with `sharesState`, perhaps on any.
   */
  replayOf(story: string | undefined, sharesState: boolean): CallReplay | undefined {
    const tests = this.#recent.filter(({ request }) => !request.isQuiet);
    const chosen = tests.findLast(({ text }) => story?.startsWith(text)) ?? tests.at(-1) ?? this.#recent.at(-1);
    if (!chosen) return undefined;
    const ownCalls = this.#onObjects.get(chosen.request.on ?? NaN);
    const upToChosen = this.#recent.slice(0, ownCalls ? undefined : this.#recent.indexOf(chosen) + 1);
    const calls = sharesState && this.#isWhole ? upToChosen : (ownCalls ?? [chosen]);
    return calls.includes(chosen) ? { calls, chosen } : undefined;
  }
}
