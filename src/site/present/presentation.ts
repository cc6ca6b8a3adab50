import { present } from '../../core/structures/checked.js';
import { addressWith, keepInAddress } from '../address.js';
import { anchored, sectionInView } from '../pages/place.js';
import { type Cue, cuesIn } from './cues.js';
import { fit } from './fit.js';

const CLICKER: Partial<Record<string, number>> = { PageDown: 1, PageUp: -1 };
/** Some clickers send these. In a figure or a field they have work of their own. */
const ARROWS: typeof CLICKER = { ArrowRight: 1, ArrowLeft: -1 };
/** The window in which the page's own sizes fill a scene. */
const NATURAL = { width: 1150, height: 620 };

/** A scene, and how far the clicker has gone in it. */
interface Slide {
  scene: HTMLElement;
  cues: Cue[];
  played: number;
}

/** Shows a lesson one scene at a time. The address holds the scene, so that a reload finds it. */
export class Presentation {
  #slides: Slide[] = [];
  #current?: Slide;
  /** Presses take their turns, however fast they come. */
  #latest = Promise.resolve();

  /** `drawFigures` draws any that are still waiting for their turn. */
  constructor(
    private remote: HTMLElement,
    private drawFigures: () => void,
  ) {
    // Another textbook's text brings another Present button.
    const onPress = (name: string, act: () => void) => {
      addEventListener(
        'click',
        ({ target }) => target instanceof Element && target.matches(`button[name=${name}]`) && act(),
      );
    };
    onPress('present', () => this.#begin());
    onPress('leave', () => this.#end());
    onPress('back', () => this.#click(-1));
    onPress('on', () => this.#click(1));
    addEventListener('keydown', (event) => this.#onKey(event));
    addEventListener('resize', () => this.#fit());
    addEventListener('hashchange', () => this.#current && this.#showSceneOf(anchored()));
    // A page that Back brings out of the cache may just have been given another textbook's scenes.
    addEventListener('pageshow', ({ persisted }) => persisted && this.#current && this.#showSceneOf(anchored()));
    document.addEventListener('toggle', () => this.#fit(), { capture: true });
    // In full screen, Escape goes to the browser alone.
    document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? this.#end());
    if (new URLSearchParams(location.search).has('present')) this.#showSceneOf(anchored());
  }

  #begin(): void {
    this.drawFigures();
    this.#showSceneOf(sectionInView());
    // Where full screen is refused, the window will do.
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  #end(): void {
    const scene = this.#current?.scene;
    if (!scene) return;
    this.#current = undefined;
    scene.classList.remove('current');
    document.documentElement.classList.remove('presenting');
    if (document.fullscreenElement) void document.exitFullscreen();
    keepInAddress(addressWith(location.href, { present: null }));
    scene.scrollIntoView();
  }

  #showSceneOf(element?: Element | null): void {
    this.#slides = [...document.querySelectorAll<HTMLElement>('.scene')].map(
      (scene) => this.#slides.find((known) => known.scene === scene) ?? { scene, cues: cuesIn(scene), played: 0 },
    );
    const slide = this.#slides.find(({ scene }) => element && scene.contains(element));
    this.#show(slide ?? this.#current ?? present(this.#slides[0]));
  }

  #show(slide: Slide): void {
    const { scene } = slide;
    this.#current?.scene.classList.remove('current');
    this.#current = slide;
    scene.classList.add('current');
    scene.classList.toggle('has-figure', !!scene.querySelector(':scope > .figure:not(:only-child)'));
    document.documentElement.classList.add('presenting');
    scene.tabIndex = -1;
    scene.focus();

    const [value, max] = [this.#slides.indexOf(slide) + 1, this.#slides.length];
    present(this.remote.querySelector('output')).value = `${value} / ${max}`;
    Object.assign(present(this.remote.querySelector('progress')), { value, max });
    keepInAddress(addressWith(`#${scene.id}`, { present: '' }));
    this.#fit();
  }

  #fit(): void {
    const scene = this.#current?.scene;
    if (!scene) return;
    const zoom = Math.max(1, Math.min(innerWidth / NATURAL.width, innerHeight / NATURAL.height));
    scene.style.setProperty('--zoom', String(zoom));
    this.#latest = this.#latest.then(() => fit(scene));
  }

  #click(by: number): void {
    this.#latest = this.#latest.then(() => this.#advance(by));
  }

  async #advance(by: number): Promise<void> {
    const slide = this.#current;
    if (!slide) return;
    const cue = slide.cues[by > 0 ? slide.played : slide.played - 1];
    const neighbour = this.#slides[this.#slides.indexOf(slide) + by];
    if (cue) {
      slide.played += by;
      await (by > 0 ? cue.play() : cue.undo());
    } else if (neighbour) {
      this.#show(neighbour);
    }
  }

  #onKey(event: KeyboardEvent): void {
    const { key, target, defaultPrevented, altKey, ctrlKey, metaKey } = event;
    if (!this.#current || defaultPrevented || altKey || ctrlKey || metaKey) return;
    const isInFigure = target instanceof Element && target.closest('.figure, form, pre');
    if (key === 'Escape' && !isInFigure) return this.#end();

    const by = CLICKER[key] ?? (isInFigure ? undefined : ARROWS[key]);
    if (!by) return;
    event.preventDefault();
    this.#click(by);
  }
}
