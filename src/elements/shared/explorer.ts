import { html, nothing, type TemplateResult } from 'lit';
import { sameCell, type Cell } from '../../structures/cell.js';
import { consume, isShortcut, type Host } from './connection.js';
import type { Stage } from './stage.js';

/** An array on display. */
export interface Explorable {
  label: string;
  count: number;
  /** Where the keyboard's cursor starts. */
  start: number;
  /** How far Up and Down move it. */
  rowLength?: number;
  cellOf(index: number): Cell | undefined;
}

/** Lets a pointer or the arrow keys pick out one element of an array, which then lights up in every panel. */
export class Explorer {
  /** The keyboard's place, while the list has come into focus by keyboard. */
  cursor?: number;
  hovered?: number;
  #array?: Explorable;
  #shown?: Cell;

  constructor(
    private host: Host,
    private stage: () => Stage | undefined,
  ) {}

  get index(): number | undefined {
    return this.hovered ?? this.cursor;
  }

  /** Elements inside carry `data-index`, and the one under the cursor has the id `cursor`. */
  list(array: Explorable, className: string, options: unknown): TemplateResult {
    this.#array = array;
    if (this.cursor !== undefined) this.cursor = Math.max(0, Math.min(this.cursor, array.count - 1));
    // A tick may have put another cell in the element that is picked out.
    if (this.index !== undefined && this.#cell !== this.#shown && !sameCell(this.#cell, this.#shown)) this.#show();
    return html`<div
      class=${className}
      role=${array.count ? 'listbox' : 'group'}
      tabindex="0"
      aria-label=${array.label}
      aria-activedescendant=${this.cursor === undefined || !array.count ? nothing : 'cursor'}
      @pointerover=${this.hover}
      @pointerleave=${this.leave}
      @focus=${this.#focus}
      @blur=${this.#blur}
      @keydown=${this.#press}
    >${options}</div>`;
  }

  readonly hover = (event: Event): void => {
    const index = (event.target as Element).closest('[data-index]')?.getAttribute('data-index');
    this.hovered = index ? Number(index) : undefined;
    this.#show();
  };

  /** A finger leaves as soon as it lifts, so what it touched stays lit. */
  readonly leave = (event: PointerEvent): void => {
    this.hovered = undefined;
    if (event.pointerType !== 'touch') this.#show();
  };

  #focus = (event: Event): void => {
    // After a click the arrows should still steer.
    if (!(event.target as Element).matches(':focus-visible')) return;
    this.cursor = this.#array!.start;
    this.#show();
  };

  #blur = (): void => {
    // A tap that takes the focus away has just lit something else.
    if (this.cursor === undefined) return;
    this.cursor = undefined;
    this.#show();
  };

  #press = (event: KeyboardEvent): void => {
    const { count, rowLength = 1 } = this.#array!;
    const jumps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -rowLength, ArrowDown: rowLength, Home: -count, End: count };
    const jump = jumps[event.key as keyof typeof jumps];
    if (!jump || this.cursor === undefined || isShortcut(event) || this.stage()?.isRunning) return;
    consume(event);
    this.cursor = Math.max(0, Math.min(count - 1, this.cursor + jump));
    this.hovered = undefined;
    this.#show();
  };

  get #cell(): Cell | undefined {
    return this.index === undefined ? undefined : this.#array?.cellOf(this.index);
  }

  #show(): void {
    this.stage()?.point((this.#shown = this.#cell));
    this.host.requestUpdate();
  }
}
