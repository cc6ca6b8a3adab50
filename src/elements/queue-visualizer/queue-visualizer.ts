import { html, nothing, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { isEnter } from '../../controllers/events.js';
import { Explorer, type Explorable } from '../../controllers/explorer.js';
import { Size } from '../../controllers/size.js';
import type { Pointing } from '../../frames/frame.js';
import { oneOf, readBy, wholeNumber } from '../../input/attribute.js';
import { pointersAttribute } from '../../input/look.js';
import { parseOps, type Op } from '../../input/ops.js';
import { isRing, OVERFLOWS, type Overflow, type QueueState } from '../../structures/queue.js';
import { coloured, namesOf } from '../../views/names.js';
import { narrate } from '../../views/narration.js';
import { queueSlot, queueView, type QueueView } from '../../views/queue-slots.js';
import { ring } from '../../views/ring.js';
import { slots } from '../../views/slots.js';
import { ringStyles } from '../../views/styles/ring.js';
import { slotStyles } from '../../views/styles/slots.js';
import { theme } from '../../views/styles/theme.js';
import { button, classes, select } from '../../views/widgets.js';
import { heldCentre, windowsAround } from '../../views/windows.js';
import { PanelElement } from '../base/panel-element.js';
import { facts, fullness } from './facts.js';
import { styles } from './styles.js';
import { table } from './table.js';
import { Workbench } from './workbench.js';

const MOST_BOXES = 16;
/** Fewer, because a long queue belongs to a big board, whose coordinates take more room. */
const BOXES_WITH_GAPS = 13;
/** Below this width the array folds into rows of eight. */
const NARROW = 440;

const SET_UP = {
  capacity: wholeNumber(2, 65536, 8),
  overflow: oneOf(OVERFLOWS, 'refuse'),
  ops: readBy<Op[], Op[]>(parseOps, []),
};

/** The slots that must be in view, the most important first. A mouse's slot is there already, and must not move. */
function anchorsOf({ frame, visited, lit, written, read }: QueueView, cursor?: number): (number | undefined)[] {
  const { pointing, pointers } = frame;
  const isUnderMouse = pointing?.panel === 'queue' && pointing.by === 'pointer';
  return [cursor, visited, isUnderMouse ? undefined : lit, pointers.kk, pointers.pk, written, read];
}

/**
 * A circular queue, as a ring and as an array. Alone it has its own buttons; with `for`, it shows that game's snake.
 *
 * @tag queue-visualizer
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class QueueVisualizer extends PanelElement {
  static override styles = [theme, slotStyles, ringStyles, styles];

  /** Slots, from 2 to 65,536; 8 by default. */
  @property() capacity?: number | string;
  /** What a full queue does; `refuse` by default. */
  @property() overflow?: Overflow;
  /** The two pointers' names, such as `front rear`. */
  @property() pointers?: string;
  /** Operations to open with, such as `+A +B - +C`. */
  @property() ops?: string;

  /** What is pointed at in a queue alone. A game keeps its own. */
  @state() private pointing?: Pointing;
  @query('input') private entry?: HTMLInputElement;

  #setUp = this.given.read(SET_UP, (before) => this.#takeSetUp(before));
  #look = this.given.read({ pointers: pointersAttribute });
  #bench = this.#newBench();
  #size = new Size(this);
  #explorer = new Explorer(this, 'queue', (pointing) => this.#point(pointing));

  /** The slot to read next. Null when following a game that has no ring. */
  get pk(): number | null {
    const queue = this.#flushedQueue();
    return isRing(queue) ? queue.pk : null;
  }

  /** The slot to write next. Null when following a game that has no ring. */
  get kk(): number | null {
    const queue = this.#flushedQueue();
    return isRing(queue) ? queue.kk : null;
  }

  /** How many items the queue holds. */
  get size(): number {
    return this.#flushedQueue().size;
  }

  /** Adds an item at the rear, and says whether the queue took it. A game's queue takes nothing. */
  enqueue(item: unknown): boolean {
    return this.#change((bench) => bench.enqueue(item ?? bench.suggestion)) ?? false;
  }

  /** Removes the front item and returns it; undefined if there is none, or if the queue is a game's. */
  dequeue(): unknown {
    return this.#change((bench) => bench.dequeue());
  }

  protected override render(): TemplateResult {
    const followed = this.follower.frame;
    if (this.for && !followed) return this.themed(nothing);

    const { say } = this;
    const frame = followed ?? { ...this.#bench.frame, pointing: this.pointing };
    const view = queueView(frame, this.#look.pointers ?? namesOf(frame, say));
    const { queue, isRunning } = frame;
    const array = { label: say(queue.kind), count: queue.slots.length, start: frame.pointers.pk ?? 0, isRunning };
    const hover = this.#explorer.hoverIn(array);

    return this.themed(html`<div class=${classes('panel', !isRing(queue) && 'flat')} part="panel">
      <div class="heading"><b>${say(queue.kind)}</b><span class="muted">${fullness(view, say)}</span></div>
      <div class="top" @pointerdown=${hover} @pointermove=${hover} @pointerleave=${hover}>
        ${isRing(queue) ? ring(view) : nothing}${facts(view, say)}
      </div>
      ${this.#row(view, array)}
      ${followed ? nothing : this.#controls(view)}
      ${isRunning ? nothing : table(view, anchorsOf(view, this.#explorer.cursorIn(array)), say)}
    </div>${this.#size.gauge}`);
  }

  #flushedQueue(): QueueState {
    this.flush();
    return this.follower.frame?.queue ?? this.#bench.queue;
  }

  #newBench(): Workbench {
    const { capacity, overflow, ops } = this.#setUp;
    return new Workbench(capacity, overflow, ops);
  }

  /** The same set-up in other words loses nothing. */
  #takeSetUp(before: object): void {
    if (JSON.stringify(before) !== JSON.stringify(this.#setUp)) this.#bench = this.#newBench();
  }

  #change<T>(change: (bench: Workbench) => T): T | undefined {
    this.flush();
    if (this.follower.frame) return undefined;
    this.requestUpdate();
    return change(this.#bench);
  }

  #point(pointing?: Pointing): void {
    if (this.follower.frame) this.follower.send({ type: 'point', pointing });
    else this.pointing = pointing;
  }

  #row(view: QueueView, array: Explorable): TemplateResult {
    const { queue, pointers } = view.frame;
    const { width } = this.#size;
    const isFolded = !isRing(queue) || (array.count > 8 && width > 0 && width < NARROW);
    const room = isFolded || array.count <= MOST_BOXES ? MOST_BOXES : BOXES_WITH_GAPS;

    const cursor = this.#explorer.cursorIn(array);
    const centres = [cursor, pointers.kk, pointers.pk].map((slot) => slot && heldCentre(slot));
    const shown = windowsAround(array.count, anchorsOf(view, cursor), room, centres);
    const { say } = this;
    const boxes = slots(shown, (slot) => ({ ...queueSlot(view, slot, say), isChosen: slot === cursor }), 'option');
    return this.#explorer.list(array, classes('strip', isFolded && 'folded'), boxes);
  }

  #controls({ frame, names }: QueueView): TemplateResult {
    const { say } = this;
    const { suggestion, canUndo, canRedo, overflow } = this.#bench;
    const story = frame.steps.length > 0 ? narrate(frame, say) : say.phrase('queueOpening');
    const onKey = (event: KeyboardEvent) => {
      if (isEnter(event)) this.#submit();
    };
    const rules = select({
      label: say('whenFull'),
      values: OVERFLOWS,
      chosen: overflow,
      nameOf: (rule) => say(rule),
      choose: (rule) => this.#change((bench) => bench.chooseRule(rule)),
    });
    return html`<p class="note" role="status">${coloured(story, names)}</p>
      <div class="row">
        <input class="entry" aria-label=${say('item')} placeholder=${suggestion} @keydown=${onKey} />
        ${button(say('enqueue'), () => this.#submit())}
        ${button(say('dequeue'), () => this.dequeue())}
        ${button(say('undo'), () => this.#change((bench) => bench.undo()), { isIdle: !canUndo })}
        ${button(say('redo'), () => this.#change((bench) => bench.redo()), { isIdle: !canRedo })}
        ${rules}
      </div>`;
  }

  #submit(): void {
    if (!this.entry) return;
    this.enqueue(this.entry.value.trim() || undefined);
    this.entry.value = '';
  }
}
