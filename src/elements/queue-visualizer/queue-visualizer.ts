import { html, nothing, type PropertyDeclarations } from 'lit';
import { parseOps } from '../../input/ops.js';
import { readChoice, readNumber } from '../../input/typed-text.js';
import { textOf } from '../../locales/say.js';
import { sameCell, type Cell } from '../../structures/cell.js';
import { isRing, itemsOf, OVERFLOWS, refuses, type Overflow, type Queue, type Ring } from '../../structures/queue.js';
import { Explorer } from '../shared/explorer.js';
import { narrate, POINTER_WORDS, withColouredNames } from '../shared/narration.js';
import { PanelElement } from '../shared/panel-element.js';
import { endsOf, readPointerNames, type PointerNames } from '../shared/pointers.js';
import { boxes, pointerMark, stripStyles } from '../shared/strip.js';
import { theme } from '../shared/theme.js';
import { button, select } from '../shared/widgets.js';
import { GAP, windowsAround } from '../shared/windows.js';
import { facts, fullness } from './facts.js';
import { slotState, touchedSlots, type QueueView } from './queue-view.js';
import { ringPicture } from './ring-picture.js';
import { styles } from './styles.js';
import { Workbench } from './workbench.js';

const MOST_BOXES = 16;
/** Fewer, because a long queue belongs to a big board, whose coordinates take more room. */
const BOXES_WITH_GAPS = 13;
/** Below this width the array folds into rows of eight. */
const NARROW = 440;
const TABLE_ROWS = 64;

/**
 * A circular queue, as a ring and as an array. Alone it has its own buttons; with `for`, it shows that game's snake.
 *
 * @tag queue-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class QueueVisualizer extends PanelElement {
  static override styles = [theme, stripStyles, styles];
  static override properties: PropertyDeclarations = { capacity: {}, overflow: {}, pointers: {}, ops: {} };

  /** Slots, from 2 to 65,536; 8 by default. */
  declare capacity?: number | string;
  /** What a full queue does; `refuse` by default. */
  declare overflow?: Overflow;
  /** The two pointers' names, such as `front rear`. */
  declare pointers?: string;
  /** Operations to open with, such as `+A +B - +C`. */
  declare ops?: string;

  #bench!: Workbench;
  #benchKey?: string;
  #names?: PointerNames;
  #explorer = new Explorer(this, () => this.stage);

  /** The slot to read next. Null when following a game that has no ring. */
  get pk(): number | null {
    return this.#ring()?.pk ?? null;
  }

  /** The slot to write next. Null when following a game that has no ring. */
  get kk(): number | null {
    return this.#ring()?.kk ?? null;
  }

  /** How many items the queue holds. */
  get size(): number {
    this.settle();
    return this.#queue.size;
  }

  /** Adds an item at the rear, and says whether the queue took it. A game's queue takes nothing. */
  enqueue(item: unknown): boolean {
    this.settle();
    const isTaken = !this.stage && !refuses(this.#queue);
    this.#change((bench) => bench.act({ item: item ?? bench.suggestion }));
    return isTaken;
  }

  /** Removes the front item and returns it; undefined if there is none, or if the queue is a game's. */
  dequeue(): unknown {
    this.settle();
    return this.#change((bench) => bench.act(null));
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    this.#names = this.input('pointers', this.pointers, readPointerNames);
    const capacity = this.input('capacity', this.capacity, (raw) => readNumber(raw, 2, 65536)) ?? 8;
    const overflow = this.input('overflow', this.overflow, (raw) => readChoice(raw, OVERFLOWS)) ?? 'refuse';
    const ops = this.input('ops', this.ops, parseOps);
    const key = `${capacity} ${overflow} ${ops ? this.ops : ''}`;
    if (key !== this.#benchKey) this.#bench = new Workbench(capacity, overflow, ops ?? []);
    this.#benchKey = key;
  }

  /** @internal */
  protected content(): unknown {
    if (this.for && !this.stage) return nothing;
    const { say } = this;
    const explorer = this.#explorer;
    const view = this.#view();
    const { queue, ends } = view;
    const count = queue.slots.length;
    const anchors = [
      explorer.cursor,
      view.visited,
      explorer.hovered === undefined ? view.lit : undefined,
      ends.rearSlot,
      ends.frontSlot,
      view.written,
      view.read,
    ];
    const isFolded = !isRing(queue) || (count > 8 && this.width > 0 && this.width < NARROW);
    const shown = windowsAround(count, anchors, isFolded || count <= MOST_BOXES ? MOST_BOXES : BOXES_WITH_GAPS);
    const array = {
      label: say(queue.kind),
      count,
      start: Math.max(0, ends.frontSlot),
      cellOf: (slot: number) => queue.slots[slot] as Cell,
    };

    return html`<div class="panel" part="panel">
      <div class="heading"><b>${say(queue.kind)}</b><span class="muted">${fullness(view, say)}</span></div>
      <div class="top ${isRing(queue) ? '' : 'flat'}">
        ${
          isRing(queue)
            ? html`<svg class="ring" viewBox="-108 -106 216 212" aria-hidden="true" @pointerover=${explorer.hover} @pointerleave=${explorer.leave}>
              ${ringPicture(view)}
            </svg>`
            : nothing
        }
        ${facts(view, say)}
      </div>
      ${explorer.list(
        array,
        isFolded ? 'strip folded' : 'strip',
        boxes(shown, explorer, (slot) => this.#box(view, slot)),
      )}
      ${this.stage ? nothing : this.#controls(view)}
      ${this.stage?.isRunning ? nothing : this.#table(view, anchors)}
    </div>`;
  }

  get #queue(): Queue<unknown> {
    return this.stage?.timeline.program.body ?? this.#bench.queue;
  }

  #ring(): Ring<unknown> | undefined {
    this.settle();
    return isRing(this.#queue) ? this.#queue : undefined;
  }

  #change<T>(change: (bench: Workbench) => T): T | undefined {
    this.requestUpdate();
    return this.stage ? undefined : change(this.#bench);
  }

  #view(): QueueView {
    const { stage } = this;
    const queue = this.#queue;
    const { steps } = stage?.timeline.recording ?? this.#bench;
    const place = stage?.pointed ? itemsOf(queue).findLastIndex((item) => sameCell(item as Cell, stage.pointed)) : -1;
    return {
      queue,
      steps,
      ends: endsOf(queue, this.#names ?? stage?.names, this.say),
      isSnake: !!stage,
      wraps: stage?.timeline.settings.bug !== 'no-modulo',
      lit: this.#explorer.index ?? (place < 0 ? undefined : queue.slotOf(place)),
      ...touchedSlots(queue, steps, !!stage?.timeline.line),
    };
  }

  #box(view: QueueView, slot: number) {
    const { queue, ends, copiedFrom = Infinity } = view;
    const { look, keys } = slotState(view, slot);
    const names = [slot === ends.frontSlot && ends.pk, slot === ends.rearSlot && ends.kk];
    const wasCopied = slot >= copiedFrom && slot < queue.size && !names[0] && !names[1];
    return {
      value: queue.slots[slot],
      look,
      state: [...keys.map((key) => this.say(key)), ...names].filter(Boolean).join(', '),
      below: wasCopied ? '→' : [names[0] ? pointerMark(ends.pk, 'pk') : '', names[1] ? pointerMark(ends.kk, 'kk') : ''],
    };
  }

  #controls({ queue, steps, ends }: QueueView) {
    const { say } = this;
    const bench = this.#bench;
    const replay = (done: number, overflow?: Overflow) => this.#change(() => bench.replay(done, overflow));
    const submit = () => {
      const entry = this.renderRoot.querySelector('input')!;
      this.enqueue(entry.value.trim() || undefined);
      entry.value = '';
    };
    const story = steps.length > 0 ? narrate(steps, queue, say) : say('queueOpening', POINTER_WORDS);
    return html`<p class="note" role="status">${withColouredNames(story, ends)}</p>
      <div class="row">
        <input class="entry" aria-label=${say('item')} placeholder=${bench.suggestion} @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && submit()} />
        ${button(say('enqueue'), submit)}${button(say('dequeue'), () => this.dequeue())}
        ${button(say('undo'), () => replay(bench.done - 1), undefined, bench.done === 0)}
        ${button(say('redo'), () => replay(bench.done + 1), undefined, !bench.canRedo)}
        ${select(
          say('whenFull'),
          OVERFLOWS.map((rule) => [rule, `${say('whenFull')}: ${say(rule)}`]),
          queue.overflow,
          (rule) => replay(bench.done, rule),
        )}
      </div>`;
  }

  /** The same array for screen readers, which read a table better than a row of boxes. */
  #table(view: QueueView, anchors: (number | undefined)[]) {
    const { say } = this;
    const row = (slot: number) => {
      const { value, state } = slot === GAP ? { value: '…', state: '…' } : this.#box(view, slot);
      return html`<tr><th scope="row">${slot === GAP ? '…' : slot}</th><td>${textOf(value)}</td><td>${state}</td></tr>`;
    };
    return html`<div class="unseen"><table aria-label=${say(view.queue.kind)}>
      <thead><tr><th>${say('slot')}</th><th>${say('item')}</th><th>${say('state')}</th></tr></thead>
      <tbody>${windowsAround(view.queue.slots.length, anchors, TABLE_ROWS).map(row)}</tbody>
    </table></div>`;
  }
}
