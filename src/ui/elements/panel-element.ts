import type { PropertyValues, TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { Follower } from '../controllers/follower.js';
import { KitElement } from './kit-element.js';

/** A view of a game's frames: the game that it is a part of, or the one that `for` names. */
export abstract class PanelElement extends KitElement {
  /** The id of a `<snake-game>` to follow. A screen, a queue, a stack or a list can follow a `<console-program>` too. */
  @property() for?: string;

  /** @internal */
  protected readonly follower: Follower = new Follower(this, this.problems);

  /** @internal Whether a quiz is hiding this panel. A game hides its own. */
  protected get isVeiled(): boolean {
    return !this.nested && this.follower.frame?.veil !== undefined;
  }

  /** @internal */
  protected override flush(): void {
    super.flush();
    this.follower.refresh();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.follower.connect();
  }

  /** @internal */
  protected override themed(content: unknown, look?: string): TemplateResult {
    return super.themed(content, look, this.isVeiled);
  }

  /** A page that has just moved the game may wait for this panel to show it. */
  protected override getUpdateComplete(): Promise<boolean> {
    this.follower.refresh();
    return super.getUpdateComplete();
  }
}
