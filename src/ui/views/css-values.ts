import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Values = Record<string, string | number>;

class CssValues extends Directive {
  #shown: Values = {};

  render(_values: Values): void {}

  override update({ element }: ElementPart, [values]: [Values]): void {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(values)) {
      if (value !== this.#shown[name]) style.setProperty(name, String(value));
    }
    this.#shown = values;
  }
}

/** Sets styles through the object model. Lit's `styleMap` writes a style attribute, which a strict CSP refuses. */
export const cssValues = directive(CssValues);
