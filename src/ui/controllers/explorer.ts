import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../core/structures/bounds.js';
import type { Cell } from '../../core/structures/cell.js';
import type { Pointing } from '../frames/frame.js';
import { indexUnder } from '../views/widgets.js';
import type { Host } from './connection.js';
import { consume, isShortcut } from './events.js';

/** An array on display. */
export interface Explorable {
  label: string;
  count: number;
  /** Where the keyboard's cursor starts. */
  start: number;
  /** How far Up and Down move it. */
  rowLength?: number;
  /** While a game runs, the arrows steer it. */
  isRunning: boolean;
  cellOf?(index: number): Cell | undefined;
}

const clamped = (index: number, { count }: Explorable) => clamp(index, 0, count - 1);

function jumpOf(key: string, { count, rowLength = 1 }: Explorable): number | undefined {
  const jumps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -rowLength,
    ArrowDown: rowLength,
    Home: -count,
    End: count,
  };
  return jumps[key];
}

/** Lets a pointer or the arrow keys pick out one element of an array, which then lights up in every panel. */
export class Explorer {
  /** The keyboard's place, while the list has come into focus by keyboard. */
  #cursor?: number;

  constructor(
    private host: Host,
    private panel: Pointing['panel'],
    private point: (pointing?: Pointing) => void,
    /** Told of a click on an element, or of Enter. */
    private choose?: (index: number) => void,
  ) {}

  get cursor(): number | undefined {
    return this.#cursor;
  }

  /** The array may have shrunk since the cursor was moved. */
  cursorIn(array: Explorable): number | undefined {
    return this.#cursor === undefined || array.count === 0 ? undefined : clamped(this.#cursor, array);
  }

  /** Elements inside carry `data-index`, and the one under the cursor has the id `cursor`. */
  list(array: Explorable, className: string, options: unknown): TemplateResult {
    const hover = this.hoverIn(array);
    return html`<div
      class=${className}
      translate="no"
      role=${array.count > 0 ? 'listbox' : 'group'}
      tabindex="0"
      aria-label=${array.label}
      aria-activedescendant=${this.cursorIn(array) === undefined ? nothing : 'cursor'}
      @pointerdown=${hover}
      @pointermove=${hover}
      @pointerleave=${hover}
      @click=${this.click}
      @focus=${(event: FocusEvent & { target: Element }) => this.#enter(event.target, array)}
      @blur=${() => this.#exit()}
      @keydown=${(event: KeyboardEvent) => this.#press(event, array)}
    >${options}</div>`;
  }

  /** A listener for `pointerdown`, `pointermove` and `pointerleave` on any picture of the array. */
  hoverIn(array: Explorable): (event: PointerEvent) => void {
    return (event) => {
      // A finger leaves as soon as it lifts, so what it touched stays lit.
      if (event.type === 'pointerleave' && event.pointerType === 'touch') return;
      const index = indexUnder(event);
      if (index === undefined) this.#pointAt(this.cursorIn(array), 'key', array);
      else this.#pointAt(index, 'pointer', array);
    };
  }

  /** A listener for any picture of the array. */
  readonly click = (event: MouseEvent): void => {
    const index = indexUnder(event);
    if (index !== undefined) this.choose?.(index);
  };

  #enter(list: Element, array: Explorable): void {
    // After a click the arrows should still steer.
    if (list.matches(':focus-visible')) this.#moveCursor(array.start, array);
  }

  #exit(): void {
    // A tap that takes the focus away has just lit something else.
    if (this.#cursor === undefined) return;
    this.#cursor = undefined;
    this.point();
    this.host.requestUpdate();
  }

  #press(event: KeyboardEvent, array: Explorable): void {
    const jump = jumpOf(event.key, array);
    const cursor = this.cursorIn(array);
    if (event.key === 'Enter' && cursor !== undefined) this.choose?.(cursor);
    if (!jump || cursor === undefined || isShortcut(event) || array.isRunning) return;
    consume(event);
    this.#moveCursor(cursor + jump, array);
  }

  #moveCursor(index: number, array: Explorable): void {
    this.#cursor = clamped(index, array);
    this.#pointAt(this.cursorIn(array), 'key', array);
    this.host.requestUpdate();
  }

  #pointAt(index: number | undefined, by: Pointing['by'], array: Explorable): void {
    this.point(index === undefined ? undefined : { panel: this.panel, by, index, cell: array.cellOf?.(index) });
  }
}
