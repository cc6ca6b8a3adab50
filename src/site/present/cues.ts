// A clicker works a figure as a hand would: its `data-cues` lists the controls to press, by their labels.
import { heldBack } from '../../ui/elements/held-back.js';
import { prefersStillness } from '../../ui/motion/tween.js';

const SLIDE_MS = 1200;

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function* controlsIn(root: Element): Generator<HTMLButtonElement | HTMLInputElement> {
  for (const element of root.shadowRoot?.querySelectorAll('*') ?? []) {
    if (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) yield element;
    else yield* controlsIn(element);
  }
}

const labelOf = (control: HTMLButtonElement | HTMLInputElement) =>
  (control.getAttribute('aria-label') ?? (control.labels?.[0] ?? control).innerText).trim();

async function slideToEnd(slider: HTMLInputElement, ms: number): Promise<void> {
  const start = performance.now();
  for (let share = 0; share < 1;) {
    share = Math.min(1, ((await nextFrame()) - start) / Math.max(ms, 1));
    slider.valueAsNumber = share * Number(slider.max || 100);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** A label may go on, as "Enqueue D" does. */
async function press(figure: Element, label: string, slideMs: number): Promise<void> {
  const controls = [...controlsIn(figure)];
  const control =
    controls.find((each) => labelOf(each) === label) ?? controls.find((each) => labelOf(each).startsWith(label));
  if (control instanceof HTMLInputElement && control.type === 'range') await slideToEnd(control, slideMs);
  else control?.click();
}

const cuesOf = (figure: Element, name: string) => figure.getAttribute(name)?.split('|') ?? [];

async function pressAtOnce(figure: Element, labels: string[]): Promise<void> {
  for (const label of labels) {
    await nextFrame();
    await press(figure, label, 0);
  }
}

/** Takes a figure to where its scene begins, if no attribute can. */
export async function openFigure(figure: Element): Promise<void> {
  await Promise.all([customElements.whenDefined(figure.localName), heldBack.get(figure)]);
  await pressAtOnce(figure, cuesOf(figure, 'data-opening-cues'));
}

/** One press of the clicker, within a scene. */
export interface Cue {
  play(): Promise<void> | void;
  undo(): Promise<void> | void;
}

/** A figure cannot always go back, so a cue is undone by playing the earlier ones on a fresh copy. */
function cuesOfFigure(first: Element): Cue[] {
  let figure = first;
  const labels = cuesOf(first, 'data-cues');
  const replay = async (count: number) => {
    const fresh = figure.cloneNode(true) as Element;
    figure.replaceWith(fresh);
    figure = fresh;
    await openFigure(figure);
    await pressAtOnce(figure, labels.slice(0, count));
  };
  const slideMs = () => (prefersStillness() ? 0 : SLIDE_MS);
  return labels.map((label, place) => ({ play: () => press(figure, label, slideMs()), undo: () => replay(place) }));
}

function cueOfAnswer(answer: HTMLDetailsElement): Cue {
  const show = (isOpen: boolean) => () => {
    answer.open = isOpen;
  };
  return { play: show(true), undo: show(false) };
}

/** The figures' cues and the folded answers, in the order of the page. */
export const cuesIn = (scene: Element): Cue[] =>
  [...scene.querySelectorAll('[data-cues], details')].flatMap((element) =>
    element instanceof HTMLDetailsElement ? cueOfAnswer(element) : cuesOfFigure(element),
  );
