const REST_MS = 500;

/** Gives screen readers the words on a screen. A program may write on every frame, so it rests between readings. */
export class Transcript {
  readonly element = Object.assign(document.createElement('p'), { className: 'unseen' });
  #isDue = false;

  constructor(private words: () => string) {}

  update(): void {
    const words = this.words();
    if (words !== this.element.textContent) this.element.textContent = words;
  }

  updateSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      this.update();
    }, REST_MS);
  }
}
