import { nextFrame } from './cues.js';

/** Each is a share of what the window's size alone would give. Past the last, the scene scrolls. */
const SCALES = [1, 0.92, 0.84, 0.77, 0.7, 0.64, 0.58, 0.52];
/** The rest is for the margins above and below. */
const FILLED = 0.95;

const heightOf = (elements: Element[]) =>
  (elements.at(-1)?.getBoundingClientRect().bottom ?? 0) - (elements[0]?.getBoundingClientRect().top ?? 0);

async function shrinkToFit(scene: HTMLElement, property: string, elements: Element[]): Promise<void> {
  const { paddingTop, paddingBottom } = getComputedStyle(scene);
  const room = FILLED * (scene.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom));
  for (const scale of SCALES) {
    scene.style.setProperty(property, String(scale));
    // A figure measures itself, and is drawn again in the frame after that.
    await nextFrame();
    await nextFrame();
    if (heightOf(elements) <= room) return;
  }
}

/** Makes a scene's words, and its figure, each as large as the screen has room for. */
export async function fit(scene: HTMLElement): Promise<void> {
  const shown = [...scene.children].filter((child) => child.getClientRects().length > 0);
  const figures = shown.filter((child) => child.matches('.figure'));
  const words = shown.filter((child) => !figures.includes(child));
  await Promise.all([shrinkToFit(scene, '--words', words), shrinkToFit(scene, '--figure', figures)]);
}
