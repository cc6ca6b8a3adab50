import { postToParent } from '../../ui/controllers/frame-messages.js';
import { type Entries, formatProgress } from '../entries.js';
import type { Learner, LmsHost, ScoreReport } from './host.js';
import { marksOnly } from './lms-attempt.js';

/** Each wait is half as long again as the last, which makes half a minute of asking. */
const FIRST_WAIT_MS = 200;
const MAX_WAIT_MS = 12_000;
/** Before a report goes to a silent host, it gets time to answer one request, and then a last one. */
const PATIENCE_MS = 1000;
const LAST_CALL_MS = 150;
/** A host may pass a report on to its server before it can show it. */
const READ_BACK_MS = 2000;

type Message = Record<string, unknown>;

const tell = (state: unknown, score = 0) => postToParent({ subject: 'SPLICE.reportScoreAndState', score, state });

const stateOf = (entries: Entries): unknown => JSON.parse(formatProgress(entries));

/** Gives a function that asks for the state. Each response to it goes to `hear`, until the signal is aborted. */
function stateRequests(hear: (response: Message) => void, signal?: AbortSignal): () => void {
  const ids = new Set<unknown>();
  const listen = ({ source, data }: MessageEvent<Message | null>) => {
    if (source === parent && data?.subject === 'SPLICE.getState.response' && ids.has(data.message_id)) hear(data);
  };
  addEventListener('message', listen, { signal });
  return () => void ids.add(postToParent({ subject: 'SPLICE.getState' }));
}

/** A host that keeps no state, or has none yet, gives null or an empty object. */
const stateIn = ({ state }: Message) => (JSON.stringify(state) === '{}' ? undefined : state) ?? undefined;

/** Canvas, like any LTI platform, says this of each subject that it does not know. It is no SPLICE host's refusal. */
const isUnsupported = ({ error }: Message) => (error as Message | undefined)?.code === 'unsupported_subject';

class SpliceHost implements LmsHost {
  readonly learner?: Learner;
  readonly launch = 'only';
  #state: unknown;
  #shown?: () => void;
  #readBack?: ReturnType<typeof setTimeout>;
  #ask = stateRequests((response) => {
    if (response.user_id !== this.first.user_id || stateIn(response) === undefined) return;
    this.#state = stateIn(response);
    this.#shown?.();
  });

  /** `first` is the host's first response. `wasOverwritten` tells whether a report was sent before it came. */
  constructor(
    private first: Message,
    private wasOverwritten: boolean,
  ) {
    const user = first.user_id;
    const isKnown = typeof user === 'number' || (typeof user === 'string' && user !== '');
    if (isKnown) this.learner = { id: String(user), name: '', isNew: false };
    this.#state = stateIn(first);
  }

  watchState(shown: () => void): void {
    this.#shown = shown;
  }

  read(): unknown {
    return this.#state;
  }

  write({ score, entries, mayReplaceState }: ScoreReport): void {
    // A state that we cannot read is left alone, or else handed back.
    if (!mayReplaceState) return void (this.wasOverwritten && tell(this.#state, score));
    tell(stateOf(entries), score);
    this.#ask();
    clearTimeout(this.#readBack);
    this.#readBack = setTimeout(this.#ask, READ_BACK_MS);
  }
}

interface Listener {
  answered(host: LmsHost): void;
  /** The host has said that it cannot give the state. */
  refused(): void;
}

/**
 * Asks the page round this frame for the saved state. Only a SPLICE host gives it, and it may start listening late.
 * Every report replaces a host's state, so none is sent before it has had every chance to give that.
 */
export class SpliceCall {
  isRefused = false;
  hasToldUnasked = false;
  #nextRequest?: ReturnType<typeof setTimeout>;
  #unaskedReport?: ReturnType<typeof setTimeout>;
  #listening = new AbortController();
  #request = stateRequests((response) => this.#hear(response), this.#listening.signal);

  constructor(private listener: Listener) {
    this.#ask();
  }

  /** Some pages listen for scores and keep no state. They get the marks, but not the answers. */
  offer({ score, entries }: Pick<ScoreReport, 'score' | 'entries'>): void {
    if (this.#listening.signal.aborted) return;
    const report = () => {
      // A host that has only now begun to listen answers this first, and then gets its state back.
      this.#ask();
      this.hasToldUnasked = true;
      tell(stateOf(marksOnly(entries)), score);
    };
    this.#askThen(PATIENCE_MS, () => this.#askThen(LAST_CALL_MS, report));
  }

  #askThen(waitMs: number, act: () => void): void {
    clearTimeout(this.#unaskedReport);
    this.#ask();
    if (!this.isRefused) this.#unaskedReport = setTimeout(act, waitMs);
  }

  #ask(waitMs = FIRST_WAIT_MS): void {
    clearTimeout(this.#nextRequest);
    this.#request();
    // A host that has refused is there, and worth waiting for.
    if (waitMs < MAX_WAIT_MS || this.isRefused)
      this.#nextRequest = setTimeout(() => this.#ask(Math.min(waitMs * 1.5, MAX_WAIT_MS)), waitMs);
  }

  #hear(response: Message): void {
    // Another script on the same page may still answer.
    if (isUnsupported(response)) return;
    clearTimeout(this.#unaskedReport);
    this.isRefused = Boolean(response.error);
    if (this.isRefused) return this.listener.refused();

    clearTimeout(this.#nextRequest);
    this.#listening.abort();
    this.listener.answered(new SpliceHost(response, this.hasToldUnasked));
  }
}
