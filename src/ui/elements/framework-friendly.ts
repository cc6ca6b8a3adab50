import { LitElement } from 'lit';

const runTogether = (attribute: string) => attribute.replace('-', '');

/** Makes up for what pages and frameworks do to an element before, or while, it is registered. */
export abstract class FrameworkFriendly extends LitElement {
  /** @internal Until registration, frameworks write a property such as `tickMs` as the attribute `tickms`. */
  static override get observedAttributes(): string[] {
    return super.observedAttributes.flatMap((name) => [name, runTogether(name)]);
  }

  #isTakingProperties = false;

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const { observedAttributes } = this.constructor as typeof FrameworkFriendly;
    const known = observedAttributes.find((each) => runTogether(each) === name);
    super.attributeChangedCallback(known ?? name, old, value);
  }

  /** @internal Vue clears a property by setting it to 0 or '' and then removing its attribute, present or not. */
  override removeAttribute(name: string): void {
    super.removeAttribute(name);
    this.attributeChangedCallback(name.toLowerCase(), '', null);
  }

  /**
   * @internal Lit holds back properties that were set before registration until its first update, where they would
   * undo any set since. An update that is declined hands them over at once.
   */
  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) return;
    this.#isTakingProperties = true;
    this.performUpdate();
    this.#isTakingProperties = false;
    this.requestUpdate();
  }

  protected override shouldUpdate(): boolean {
    return !this.#isTakingProperties;
  }
}
