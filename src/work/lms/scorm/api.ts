import { tryCall } from '../../errors.js';
import { LmsError } from '../host.js';
import { placeholderFor } from './placeholder.js';

type Call = 'Initialize' | 'Finish' | 'Commit' | 'GetValue' | 'SetValue' | 'GetLastError';
type Api = Record<`LMS${Call}`, (...args: string[]) => unknown>;

/** Up the chain of frames, then up the opener's. A frame of another origin throws, and is passed over. */
function findApi(): Api | undefined {
  for (const start of [window, tryCall(() => top?.opener as Window | null)]) {
    for (let frame = start; frame; frame = frame === frame.parent ? undefined : frame.parent) {
      const api = tryCall(() => (frame as Window & { API?: Partial<Api> }).API);
      if (tryCall(() => api?.LMSInitialize)) return api as Api;
    }
  }
  return undefined;
}

/** One visit to a SCORM 1.2 LMS. Each call throws if the LMS returns an error. */
export class Lms {
  #api?: Api;
  /** What has been set since the last commit that may have arrived. */
  #unsent = new Map<string, string>();
  /** A player that was launched offline needs no network. */
  #needsNetwork = navigator.onLine;
  #wasOffline = false;

  /** There is none unless an LMS launched this page, and will talk to it. */
  static open(): Lms | undefined {
    const api = findApi();
    return api && String(tryCall(() => api.LMSInitialize(''))) === 'true' ? new Lms(api) : undefined;
  }

  private constructor(api: Api) {
    this.#api = api;
  }

  get(name: string): string {
    const value = String(this.#open.LMSGetValue(name) ?? '');
    // A failed read gives '' too, and must not pass for "nothing saved".
    if (!value && Number(this.#open.LMSGetLastError())) throw new Error(`The LMS did not give ${name}`);
    return value;
  }

  set(name: string, value: string): void {
    this.#set(name, value);
    this.#unsent.set(name, value);
  }

  commit(): void {
    const isOffline = this.#needsNetwork && !navigator.onLine;
    if (this.#wasOffline && !isOffline) this.markChanged();
    this.#wasOffline = isOffline;
    if (String(tryCall(() => this.#open.LMSCommit(''))) !== 'true') {
      this.markChanged();
      throw new Error('The LMS did not commit');
    }
    // Moodle may say "true" of a request that went nowhere.
    if (isOffline) throw new LmsError('offline');
    this.#unsent.clear();
  }

  /**
   * Makes the next commit carry these values. Moodle sends only what differs from its last commit, even if that was
   * lost, so each is given another value for one commit.
   */
  markChanged(names = [...this.#unsent.keys()]): void {
    const api = this.#open;
    const values = [...this.#unsent].filter(([name]) => names.includes(name));
    for (const [name, value] of values) tryCall(() => this.#set(name, placeholderFor(name, value)));
    if (values.length > 0) tryCall(() => api.LMSCommit(''));
    for (const [name, value] of values) tryCall(() => this.#set(name, value));
  }

  finish(): void {
    tryCall(() => this.#open.LMSFinish(''));
    this.#api = undefined;
  }

  #set(name: string, value: string): void {
    if (String(this.#open.LMSSetValue(name, value)) !== 'true') throw new Error(`The LMS refused ${name}`);
  }

  get #open(): Api {
    if (!this.#api) throw new LmsError('ended');
    return this.#api;
  }
}

const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');

/** Hours, minutes and seconds, as SCORM writes both a time of day and a length of time. */
export const clockText = (seconds: number): string =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(twoDigits).join(':');
