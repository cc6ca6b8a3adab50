import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { DEFAULT_SHOW, type Show } from '../../core/input/look.js';
import { present } from '../../core/structures/checked.js';
import { downloadPicture, type Format, FORMATS } from '../controllers/download.js';
import { listenToClicker } from '../controllers/fullscreen.js';
import type { Motion } from '../motion/motion.js';
import { MotionController } from '../motion/motion-controller.js';
import { menu } from '../views/menu.js';
import { snapshot } from '../views/snapshot.js';
import { button, classes } from '../views/widgets.js';
import { PanelElement } from './panel-element.js';

const INKS = ['inColour', 'inBlack'] as const;
type Ink = (typeof INKS)[number];

/** A panel that is a picture: it moves, fills the screen, and can be saved. */
export abstract class FigureElement extends PanelElement {
  /** @internal */
  protected readonly motionController: MotionController = new MotionController(this);
  /** @internal Set only while the figure is being copied. */
  protected ink?: Ink;

  constructor() {
    super();
    listenToClicker(this, (by) => this.stepBy(by));
  }

  /** The picture as it is shown, in the light theme and without buttons, as the text of an SVG file. */
  toSVG(): string {
    return this.#copyIn('inColour');
  }

  /** @internal */
  protected get shown(): Show {
    return this.follower.frame?.show ?? DEFAULT_SHOW;
  }

  /** @internal Paper shows the state, never the way to it. */
  protected get motion(): Motion | undefined {
    return this.ink ? undefined : this.motionController.motion;
  }

  /** @internal What a clicker does. */
  protected stepBy(ticks: number): void {
    this.follower.send({ type: 'step', ticks });
  }

  /** @internal "Save picture" and "Full screen", as far as they are wanted. A game has its own full screen. */
  protected tools(): unknown {
    const { say, shown } = this;
    const choice = (format: Format, ink: Ink) => button(say(ink, { format }), () => this.#save(format, ink));
    const choices = () => INKS.flatMap((ink) => FORMATS.map((format) => choice(format, ink)));
    const canSave = shown.includes('save');
    const canFill = shown.includes('buttons') && !this.nested;
    if (!canSave && !canFill) return nothing;

    const draw = () => html`<div class="controls tools">
      ${canSave ? menu(say('save'), 'save', choices()) : nothing}${canFill ? this.fullScreenButton() : nothing}
    </div>`;
    return guard([say, canSave, canFill], draw);
  }

  /** @internal */
  protected override themed(content: unknown, look?: string): TemplateResult {
    return super.themed(content, classes(look, this.ink && `paper ${this.ink}`));
  }

  #save(format: Format, ink: Ink): void {
    this.tryTo(downloadPicture(this.localName, this.#copyIn(ink), format), 'noPng');
  }

  /** The figure is drawn for paper, copied and drawn again, all before the browser can show it. */
  #copyIn(ink: Ink): string {
    this.flush();
    this.#drawIn(ink);
    // A figure that is hidden has no layout to copy.
    const { cssText } = this.style;
    this.style.setProperty('display', 'block', 'important');
    // The root may keep room for what stands beside the picture. A figure with nothing to draw has only its note.
    const picture = snapshot(present(this.find('.root > :is(.panel, .monitor)') ?? this.find('.root')));
    this.style.cssText = cssText;
    this.#drawIn(undefined);
    return picture;
  }

  #drawIn(ink?: Ink): void {
    this.ink = ink;
    this.requestUpdate();
    this.performUpdate();
  }
}
