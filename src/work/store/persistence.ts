import { tryCall } from '../errors.js';

/** A browser may erase a site's storage unless it has agreed to keep it. Safari does, after a week without a visit. */
export class Persistence {
  isGranted = false;
  #hasAsked = false;

  constructor(private changed: () => void) {
    this.#hear(() => navigator.storage.persisted());
  }

  /** Firefox passes the question on to the user, so it is asked only once there is work to keep. */
  request(): void {
    if (!this.#hasAsked && !this.isGranted) this.#hear(() => navigator.storage.persist());
    this.#hasAsked = true;
  }

  /** A page on plain HTTP has no `navigator.storage`, and a sandboxed frame is refused. */
  #hear(ask: () => Promise<boolean>): void {
    const answered = (isGranted: boolean) => {
      this.isGranted ||= isGranted;
      this.changed();
    };
    tryCall(ask)?.then(answered, () => undefined);
  }
}
