import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { asGiven } from '../../core/input/attribute.js';
import { type InputError, rethrow } from '../../core/input/input-error.js';
import { codeLanguageAttribute, PAGE_WIDE } from '../../core/input/look.js';
import type { RawSetup, StructureSetup } from '../../core/input/structure-setup.js';
import { itemsOf, type QueueState } from '../../core/structures/queue.js';
import type { GameKey } from '../../i18n/translator.js';
import type { ValuesOf } from '../../ui/controllers/attributes.js';
import { Explorer } from '../../ui/controllers/explorer.js';
import { FrameProvider } from '../../ui/controllers/provider.js';
import { fire } from '../../ui/controllers/public-events.js';
import { Size } from '../../ui/controllers/size.js';
import { type Frame, hasGame, hasQueue, type Pointing, type QueueFrame } from '../../ui/frames/frame.js';
import { answerRequests } from '../../ui/frames/requests.js';
import { departures } from '../../ui/motion/motion-controller.js';
import { dialogStyles } from '../../ui/styles/dialog.js';
import { theme } from '../../ui/styles/theme.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { resultsOf } from '../../ui/views/formulas.js';
import { namesOf, takesPageNames } from '../../ui/views/names.js';
import { classes } from '../../ui/views/widgets.js';
import { StructureAttributes } from './attributes.js';
import type { Drawing, StructureKind } from './figure.js';
import { foundFigure } from './found.js';
import { panel, type Pieces } from './panel.js';
import { Standalone } from './standalone.js';
import { styles } from './styles.js';
import { operationControls, singleButtonsIn } from './tools/operation-controls.js';
import { StructureTools, type ToolsState } from './tools/structure-tools.js';
import { toolStyles } from './tools/styles.js';

export const structureStyles = [theme, arrayDiagramStyles, dialogStyles, styles, toolStyles];

/** The format's attributes depend on each other, so they are checked together, and not one by one. */
const attributesOf = ({ format, pointers }: StructureKind) => ({
  ...Object.fromEntries(format.attributes.map((name) => [name, { ...asGiven, bare: '' }])),
  pointers,
  codeLanguage: codeLanguageAttribute,
  ...PAGE_WIDE,
});

/** A queue, a stack or a list. Alone it has buttons, code and a link; with `for`, it follows another element. */
export abstract class StructureElement extends StructureAttributes {
  /** @internal Set by a game that tells the story itself. */
  @property({ attribute: false }) isTold = false;

  /** What is pointed at in a structure alone. A game keeps its own. */
  @state() private pointing?: Pointing;
  @state() private bend = 0;

  #kind: StructureKind;
  #setUp: ValuesOf<ReturnType<typeof attributesOf>> & RawSetup;
  /** Equal for two set-ups that say the same, so that other words for it lose nothing. */
  #key = '';
  #standalone: Standalone;
  #tools = new StructureTools(this, () => this.#toolsState);
  #size = new Size(this);
  #explorer = new Explorer(
    this,
    'queue',
    (pointing) => this.#point(pointing),
    (index) => this.#choose(index),
  );

  constructor(kind: StructureKind) {
    super();
    this.#kind = kind;
    this.#setUp = this.given.read(attributesOf(kind), () => this.#takeSetUp());
    this.#standalone = this.#standaloneFor(kind.format.read({}, rethrow));
    new FrameProvider(this, () => {
      this.given.flush();
      return this.for || this.nested ? undefined : this.#standalone.frame;
    });
  }

  /** How many items it holds. */
  get size(): number {
    return resultsOf(this.structure).size;
  }

  /** The items in a new array: the front first, or a stack's bottom. */
  toArray(): unknown[] {
    return itemsOf(this.structure);
  }

  /** Whether it holds nothing. */
  isEmpty(): boolean {
    return this.size === 0;
  }

  /** Whether it has no room for another item. */
  isFull(): boolean {
    return resultsOf(this.structure).isFull;
  }

  /** Empties it, and puts the pointers where a new one has them. It can be undone. */
  clear(): void {
    this.change((standalone) => standalone.clear());
  }

  /** Takes back the latest operation, and says whether there was one. */
  undo(): boolean {
    return this.change((standalone) => standalone.undo()) ?? false;
  }

  /** Does again what was last undone, and says whether there was anything. */
  redo(): boolean {
    return this.change((standalone) => standalone.redo()) ?? false;
  }

  /** @internal What is on display, once any new attributes have been taken up. */
  protected get structure(): QueueState {
    this.flush();
    const frame = this.#frame;
    return hasQueue(frame) ? frame.queue : this.#standalone.queue;
  }

  /** @internal One that follows another element is never changed. `refusal` says why a script's call is a mistake. */
  protected change<T>(
    change: (standalone: Standalone) => T,
    refusal?: (standalone: Standalone) => InputError | undefined,
  ): T | undefined {
    this.flush();
    if (this.follower.frame) return undefined;
    const error = refusal?.(this.#standalone);
    this.problems.set('call', error ? [error] : []);
    this.requestUpdate();
    return change(this.#standalone);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#tools.update();
    const frame = this.#frame;
    this.motionController.follow(hasQueue(frame) ? frame : undefined);
    this.problems.set('subject', frame?.kind === 'message' ? frame.errors : []);
    // A program's variables may have any names, so it is the program that checks them.
    if (this.follower.frame && !hasGame(this.follower.frame)) this.problems.set('pointers', []);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // On the root, so that what the element itself asks of a game passes by.
    answerRequests(root, (request) => this.#tools.answer(request));
    return root;
  }

  /** @internal */
  protected override stepBy(by: number): void {
    super.stepBy(by);
    this.change((standalone) => standalone.step(by));
  }

  protected override render(): TemplateResult {
    const frame = this.#frame;
    if (frame?.kind === 'message' && frame.text)
      return this.themed(html`<p class="panel muted" part="panel">${frame.text}</p>`);
    if (!hasQueue(frame)) return this.themed(nothing);

    const drawing = this.#drawingOf(frame);
    const { say, show, names } = drawing;
    const tools = this.#toolsState;
    const pieces: Pieces = {
      gauge: this.#size.gauge,
      still: (draw) => guard([frame, say, show, names.pk, names.kk, names.stored, this.#explorer.cursor], draw),
      controls: tools ? operationControls(tools) : [],
      extras: tools ? this.#tools.render(tools) : nothing,
      tools: this.tools(),
      // One that follows a game leaves the story to the game, unless it is asked.
      tellsStory: frame.kind !== 'found' && (this.nested ? !this.isTold : !this.for || drawing.hasOwnShow),
    };
    const look = classes(
      this.#tools.showsCode && 'has-code',
      tools && singleButtonsIn(tools).length > 0 && 'has-singles',
    );
    const figure = this.#kind.figureOf(drawing);
    return this.themed(panel(drawing, frame.kind === 'found' ? foundFigure(figure, frame) : figure, pieces), look);
  }

  get #frame(): Frame | undefined {
    const { frame } = this.follower;
    if (hasGame(frame)) return this.#kind.frameOf?.(frame, this.say) ?? frame;
    return frame ?? (this.for ? undefined : this.#standalone.frame);
  }

  #pageNamesFor(queue: QueueState) {
    return takesPageNames(queue) ? this.#setUp.dataSnakePointers : undefined;
  }

  #drawingOf(frame: QueueFrame): Drawing {
    const { say } = this;
    // Any other frame has been given its names already.
    const ownNames = hasGame(this.follower.frame) ? this.#setUp.pointers : undefined;
    return {
      frame: { ...frame, pointing: frame.kind === 'game' ? frame.pointing : this.pointing },
      names: ownNames ?? frame.names ?? this.#pageNamesFor(frame.queue) ?? namesOf(frame, say),
      show: this.shown,
      hasOwnShow: !!this.listed.show,
      say,
      width: this.#size.across,
      motion: this.motion,
      explorer: this.#explorer,
      bend: this.bend,
      slider: (label) => this.#slider(label),
      originIn: (className) => this.#originIn(className),
    };
  }

  #standaloneFor(setup: StructureSetup): Standalone {
    return new Standalone(setup, (change) => fire(this, 'snake-change', change));
  }

  #takeSetUp(): void {
    const { pointers, dataSnakeConvention } = this.#setUp;
    const errors: InputError[] = [];
    const setup = this.#kind.format.read(this.#setUp, (error) => errors.push(error), dataSnakeConvention);
    const key = JSON.stringify(setup);
    this.problems.set('options', errors);
    this.problems.set('call', []);
    if (key !== this.#key) this.#standalone = this.#standaloneFor(setup);
    this.#key = key;
    this.#standalone.name(pointers ?? this.#pageNamesFor(setup.queue));
  }

  /** Only a structure alone has tools. */
  get #toolsState(): ToolsState | undefined {
    if (this.for || this.nested) return undefined;
    return {
      kind: this.#kind,
      standalone: this.#standalone,
      change: (change) => this.change(change),
      say: this.say,
      show: this.shown,
      hasOwnShow: !!this.listed.show,
      codeLanguage: this.#setUp.codeLanguage,
    };
  }

  #point(pointing?: Pointing): void {
    if (hasGame(this.#frame)) this.follower.send({ type: 'point', pointing });
    else this.pointing = pointing;
  }

  #choose(index: number): void {
    const frame = this.#frame;
    if (frame?.kind === 'found') this.follower.send({ type: 'lastWrite', spans: frame.spansAt(index) });
  }

  /** Only the first picture in sight gets the new head from the board. */
  #originIn(className: string): Point | undefined {
    const { motion } = this;
    const head = motion && departures.get(motion.move)?.();
    if (!head) return undefined;
    const diagrams = [...this.renderRoot.querySelectorAll<SVGSVGElement>('.diagram')];
    const first = diagrams.find((diagram) => diagram.getBoundingClientRect().width > 0);
    const toScreen = first?.closest(`.${className}`) && first.getScreenCTM();
    return toScreen ? DOMPoint.fromPoint(head).matrixTransform(toScreen.inverse()) : undefined;
  }

  #slider(label: GameKey): TemplateResult {
    const slide = ({ target }: { target: HTMLInputElement }) => {
      this.bend = target.valueAsNumber / 100;
    };
    return html`<label class="controls slider">
      ${this.say(label)}<input type="range" step="2" .value=${String(this.bend * 100)} @input=${slide} />
    </label>`;
  }
}
