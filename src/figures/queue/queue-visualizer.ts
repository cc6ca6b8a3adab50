import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { asGiven } from '../../core/input/attribute.js';
import { type InputError, rethrow } from '../../core/input/input-error.js';
import { codeLanguageAttribute, PAGE_WIDE, pointersAttribute } from '../../core/input/look.js';
import { type QueueSetup, readQueueSetup } from '../../core/input/queue-setup.js';
import { isRing, itemsOf, type QueueState } from '../../core/structures/queue.js';
import { Explorer } from '../../ui/controllers/explorer.js';
import { FrameProvider } from '../../ui/controllers/provider.js';
import { fire } from '../../ui/controllers/public-events.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { type Frame, hasQueue, type Pointing } from '../../ui/frames/frame.js';
import { answerRequests } from '../../ui/frames/requests.js';
import { departures } from '../../ui/motion/motion-controller.js';
import { dialogStyles } from '../../ui/styles/dialog.js';
import { theme } from '../../ui/styles/theme.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { resultsOf } from '../../ui/views/formulas.js';
import { namesOf, titleOf } from '../../ui/views/names.js';
import { classes } from '../../ui/views/widgets.js';
import { QueueAttributes } from './attributes.js';
import { RING } from './diagram.js';
import { panel, type Pieces, type Shape } from './panel.js';
import { picture } from './picture.js';
import { type QueueView, queueView } from './slots.js';
import { StandaloneQueue } from './standalone-queue.js';
import { styles } from './styles.js';
import { operationControls, singleButtonsIn } from './tools/operation-controls.js';
import { QueueTools, type ToolsState } from './tools/queue-tools.js';
import { toolStyles } from './tools/styles.js';

/** The first six depend on each other, so they are checked together, and not one by one. */
const SET_UP = {
  capacity: asGiven,
  convention: asGiven,
  overflow: asGiven,
  start: asGiven,
  items: asGiven,
  ops: asGiven,
  pointers: pointersAttribute,
  codeLanguage: codeLanguageAttribute,
  ...PAGE_WIDE,
};

/**
 * A queue in an array, in any textbook's convention. Alone it has its own buttons; with `for`, it shows that game's snake,
 * or that console program's array.
 *
 * @tag queue-visualizer
 * @fires {CustomEvent<{ operation: 'enqueue' | 'dequeue' | 'clear' | 'undo' | 'redo', item: unknown, ok: boolean }>} snake-change - A button or a method has done an operation, or been refused.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class QueueVisualizer extends QueueAttributes {
  static override styles = [theme, arrayDiagramStyles, dialogStyles, styles, toolStyles];

  /** @internal Set by a game that tells the story itself. */
  @property({ attribute: false }) isTold = false;

  /** What is pointed at in a queue alone. A game keeps its own. */
  @state() private pointing?: Pointing;
  /** From 0, a row, to 1, a ring. */
  @state() private bend = 0;

  #setUp = this.given.read(SET_UP, () => this.#takeSetUp());
  /** Equal for two set-ups that say the same, so that other words for it lose nothing. */
  #key = '';
  #standalone = this.#standaloneFor(readQueueSetup({}, rethrow));
  #tools = new QueueTools(this, () => this.#toolsState);
  #size = new Size(this);
  #explorer = new Explorer(this, 'queue', (pointing) => this.#point(pointing));

  constructor() {
    super();
    new FrameProvider(this, () => {
      this.given.flush();
      return this.for || this.nested ? undefined : this.#standalone.frame;
    });
  }

  /** The front, as the convention writes it. Null when following a game that has no ring. */
  get pk(): number | null {
    const queue = this.#flushedQueue();
    return isRing(queue) ? queue.pk : null;
  }

  /** The rear, as the convention writes it. Null when following a game that has no ring. */
  get kk(): number | null {
    const queue = this.#flushedQueue();
    return isRing(queue) ? queue.kk : null;
  }

  /** How many items the queue holds. */
  get size(): number {
    return resultsOf(this.#flushedQueue()).size;
  }

  /** Adds any item at the rear, by default the next letter, and says whether the queue took it. A game's queue takes nothing. */
  enqueue(item?: unknown): boolean {
    return this.#change((standalone) => standalone.enqueue(item)) ?? false;
  }

  /** Removes the front item and returns it; undefined if there is none, or if the queue is a game's. */
  dequeue(): unknown {
    return this.#change((standalone) => standalone.dequeue());
  }

  /** Empties the array, and puts the pointers where a new queue has them. It can be undone. */
  clear(): void {
    this.#change((standalone) => standalone.clear());
  }

  /** Takes back the latest operation, and says whether there was one. */
  undo(): boolean {
    return this.#change((standalone) => standalone.undo()) ?? false;
  }

  /** Does again what was last undone, and says whether there was anything. */
  redo(): boolean {
    return this.#change((standalone) => standalone.redo()) ?? false;
  }

  /** The items, front first, in a new array. */
  toArray(): unknown[] {
    return itemsOf(this.#flushedQueue());
  }

  /** The front item, which stays where it is; undefined if there is none. */
  peek(): unknown {
    return this.isEmpty() ? undefined : this.#flushedQueue().at(0);
  }

  /** Whether it holds nothing. */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Whether it has no room for another item. */
  isFull(): boolean {
    return resultsOf(this.#flushedQueue()).isFull;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#tools.update();
    const frame = this.#frame;
    this.motionController.follow(hasQueue(frame) ? frame : undefined);
    // A program's variables may have any names, so it is the program that checks them.
    if (frame?.kind === 'message') this.problems.set('pointers', frame.errors);
    if (frame?.kind === 'read-only') this.problems.set('pointers', []);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // On the root, so that what the queue itself asks of a game passes by.
    answerRequests(root, (request) => this.#tools.answer(request));
    return root;
  }

  /** @internal */
  protected override stepBy(by: number): void {
    super.stepBy(by);
    this.#change((standalone) => standalone.step(by));
  }

  protected override render(): TemplateResult {
    const frame = this.#frame;
    if (frame?.kind === 'message' && frame.text)
      return this.themed(html`<p class="panel muted" part="panel">${frame.text}</p>`);
    if (!hasQueue(frame)) return this.themed(nothing);

    const { say, shown } = this;
    const { pointers, dataSnakePointers } = this.#setUp;
    // Any other frame has been given its names already.
    const ownNames = frame.kind === 'game' ? pointers : undefined;
    const names = ownNames ?? frame.names ?? dataSnakePointers ?? namesOf(frame, say);
    const pointing = this.follower.frame ? frame.pointing : this.pointing;
    const view = queueView({ ...frame, pointing }, names, shown);
    const { cursor } = this.#explorer;
    const tools = this.#toolsState;
    const pieces: Pieces = {
      gauge: this.#size.gauge,
      picture: (shape, isList) => [this.#picture(view, shape, isList), shape === 'bend' ? this.#slider() : nothing],
      still: (draw) => guard([frame, say, shown, view.names.pk, view.names.kk, cursor], draw),
      controls: tools ? operationControls(tools) : [],
      extras: tools ? this.#tools.render(tools) : nothing,
      tools: this.tools(),
      // A queue that follows a game leaves the story to the game, unless it is asked.
      tellsStory: this.nested ? !this.isTold : !this.for || !!this.listed.show,
      cursor,
    };
    const look = classes(
      this.#tools.showsCode && 'has-code',
      tools && singleButtonsIn(shown).length > 0 && 'has-singles',
    );
    return this.themed(panel(view, pieces, say), look);
  }

  get #frame(): Frame | undefined {
    return this.follower.frame ?? (this.for ? undefined : this.#standalone.frame);
  }

  #flushedQueue(): QueueState {
    this.flush();
    const { frame } = this.follower;
    return hasQueue(frame) ? frame.queue : this.#standalone.queue;
  }

  #change<T>(change: (standalone: StandaloneQueue) => T): T | undefined {
    this.flush();
    if (this.follower.frame) return undefined;
    this.requestUpdate();
    return change(this.#standalone);
  }

  #standaloneFor(setup: QueueSetup): StandaloneQueue {
    return new StandaloneQueue(setup, (change) => fire(this, 'snake-change', change));
  }

  #takeSetUp(): void {
    const { pointers, dataSnakePointers, dataSnakeConvention } = this.#setUp;
    const errors: InputError[] = [];
    const setup = readQueueSetup(this.#setUp, (error) => errors.push(error), dataSnakeConvention);
    const key = JSON.stringify(setup);
    this.problems.set('options', errors);
    if (key !== this.#key) this.#standalone = this.#standaloneFor(setup);
    this.#key = key;
    this.#standalone.name(pointers ?? dataSnakePointers);
  }

  /** Only a queue alone has tools. */
  get #toolsState(): ToolsState | undefined {
    if (this.for || this.nested) return undefined;
    return {
      standalone: this.#standalone,
      change: (change) => this.#change(change),
      say: this.say,
      show: this.shown,
      hasOwnShow: !!this.listed.show,
      codeLanguage: this.#setUp.codeLanguage,
    };
  }

  #point(pointing?: Pointing): void {
    if (this.follower.frame) this.follower.send({ type: 'point', pointing });
    else this.pointing = pointing;
  }

  #picture(view: QueueView, shape: Shape, isList: boolean): TemplateResult {
    const { say, motion } = this;
    const { queue } = view;
    const { pointers, isRunning } = view.frame;
    const array = { label: say(titleOf(queue)), count: queue.slots.length, start: pointers.pk ?? 0, isRunning };
    const width = this.#size.across;
    const rooms = { ring: RING, bend: { width, bend: this.bend }, array: { width } };
    const room = { ...rooms[shape], cursor: this.#explorer.cursorIn(array) };

    const [earlier = view, later = view] = motion
      ? [motion.move.earlier, motion.move.later].map((moment) => queueView(moment, view.names, view.show))
      : [];
    const transition = { earlier, later, motion, origin: () => this.#originIn(shape) };
    const drawn = picture(view, transition, room, isList ? say : undefined);
    const look = classes(shape, shape !== 'array' && 'bent');
    if (isList) return this.#explorer.list(array, look, drawn);

    const hover = this.#explorer.hoverIn(array);
    return html`<div class=${look} translate="no" aria-hidden="true"
      @pointerdown=${hover} @pointermove=${hover} @pointerleave=${hover}>${drawn}</div>`;
  }

  /** Where the board's new head is, in a picture's own measures. Only the first picture in sight gets it from there. */
  #originIn(shape: Shape): Point | undefined {
    const { motion } = this;
    const head = motion && departures.get(motion.move)?.();
    if (!head) return undefined;

    const diagrams = [...this.renderRoot.querySelectorAll<SVGSVGElement>('.diagram')];
    const first = diagrams.find((diagram) => diagram.getBoundingClientRect().width > 0);
    const toScreen = first?.closest(`.${shape}`) && first.getScreenCTM();
    return toScreen ? DOMPoint.fromPoint(head).matrixTransform(toScreen.inverse()) : undefined;
  }

  #slider(): TemplateResult {
    const slide = ({ target }: { target: HTMLInputElement }) => {
      this.bend = target.valueAsNumber / 100;
    };
    return html`<label class="controls slider">
      ${this.say('bend')}<input type="range" step="2" .value=${String(this.bend * 100)} @input=${slide} />
    </label>`;
  }
}

define('queue-visualizer', QueueVisualizer);

declare global {
  interface HTMLElementTagNameMap {
    'queue-visualizer': QueueVisualizer;
  }
}
