import { property } from 'lit/decorators.js';
import { DEFAULT_SHOW, type Show, showAttribute } from '../../core/input/look.js';
import { FigureElement } from './figure-element.js';

/** A picture of one structure, of which an author keeps just what a paragraph needs. */
export abstract class VisualizerElement extends FigureElement {
  /**
   * What appears: any of `array ring bend pointers values stale formulas narration buttons overflow save share code`.
   * A queue alone also takes `enqueue dequeue undo`, a button each.
   */
  @property() show?: string;

  /** @internal */
  protected readonly listed = this.given.read({ show: showAttribute });

  /** @internal A game's word goes for its own parts, and not for those that follow it from elsewhere. */
  protected override get shown(): Show {
    return this.listed.show ?? (this.nested ? super.shown : DEFAULT_SHOW);
  }
}
