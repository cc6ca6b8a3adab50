import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { wholeNumber } from '../../core/input/attribute.js';
import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp } from '../../core/structures/bounds.js';
import type { Cell } from '../../core/structures/cell.js';
import { present } from '../../core/structures/checked.js';
import { conventionOf, frontIsBefore } from '../../core/structures/convention.js';
import { type ScreenState, TextScreen } from '../../core/structures/text-screen.js';
import { whileConnected } from '../../ui/controllers/connection.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { FigureElement } from '../../ui/elements/figure-element.js';
import { type GameFrame, gameIn, hasGame } from '../../ui/frames/frame.js';
import { departures, timeAllowed } from '../../ui/motion/motion-controller.js';
import { theme } from '../../ui/styles/theme.js';
import type { Point } from '../../ui/views/array-diagram/track.js';
import { cssValues } from '../../ui/views/css-values.js';
import { namesOf } from '../../ui/views/names.js';
import { screenOf, type ScreenView, wordsOn } from '../../ui/views/screen.js';
import { classes } from '../../ui/views/widgets.js';
import { searchOverlay } from '../search/overlay.js';
import { searchStateIn, showsSearch } from '../search/search-state.js';
import { searchStyles } from '../search/styles/picture.js';
import { cameraOn, shapeOf, zoomFor } from './camera.js';
import { ScreenCanvas } from './canvas.js';
import { blinker, marks } from './marks.js';
import { drawing, followButton, type ScreenModel, standing } from './monitor.js';
import { scrollback } from './scrollback.js';
import { styles } from './styles.js';
import { Transcript } from './transcript.js';

const GREY_ON_BLACK = 0x07;
/** With less time than this, a cell that flew off the board on every tick would only flicker. */
const SHORTEST_FLIGHT_MS = 400;
const ATTRIBUTES = { cols: wholeNumber(1, 500, 80), rows: wholeNumber(1, 500, 25) };

/** A cell holds one character, so accents are joined to their letters where Unicode can, and dropped where not. */
const printable = (text: unknown) =>
  String(text ?? '')
    .normalize()
    .replace(/[\p{M}\p{Cf}]/gu, '');

/**
 * A text-mode screen for any lesson: 16 colours, double-width characters, and 0-based cells.
 * What falls outside is clipped. With `for`, it shows the screen of that game or console program.
 *
 * @tag console-screen
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart monitor - The screen with its black surround.
 * @csspart error - The message about a bad attribute.
 */
export class ConsoleScreen extends FigureElement {
  static override styles = [theme, searchStyles, styles];

  /** From 1 to 500; 80 by default. */
  @property() cols?: number | string;
  /** From 1 to 500; 25 by default. */
  @property() rows?: number | string;

  @state() private followsHead = false;

  /** What it shows when it follows no game. */
  #own = new TextScreen(0, 0);
  #size = this.given.read(ATTRIBUTES, () => this.#resize());
  #room = new Size(this);
  #canvas = new ScreenCanvas();
  #transcript = new Transcript(() => this.#words());
  #hasUnpaintedEdits = false;
  #lastScrolled?: ScreenState;

  constructor() {
    super();
    // Zooming changes the pixel ratio, and perhaps nothing else.
    whileConnected(this, (signal) => addEventListener('resize', () => this.#paint(), { signal }));
  }

  /** Puts one character in a cell. `attr` is background << 4 | foreground. */
  put(x: number, y: number, char: string, attr = GREY_ON_BLACK): void {
    const code = (char?.length === 1 ? char : printable(char)).codePointAt(0) ?? 0;
    this.#edit().put(Math.floor(x), Math.floor(y), code, attr);
  }

  /** Writes text from a cell rightwards. A line break continues below that cell. */
  write(x: number, y: number, text: string, attr = GREY_ON_BLACK): void {
    const screen = this.#edit();
    const lines = printable(text).split(/\r?\n/);
    lines.forEach((line, row) => screen.write(Math.floor(x), Math.floor(y) + row, line, attr));
  }

  /** Blanks every cell in the given colours. */
  clear(attr = GREY_ON_BLACK): void {
    this.#edit().clear(attr);
  }

  /** A cell's character and colours. The right half of a double-width character is ''. */
  cellAt(x: number, y: number): { char: string; attr: number } {
    this.flush();
    return this.#view().screen.cellAt(Math.floor(x), Math.floor(y));
  }

  /** The characters, one line to a row. */
  toText(): string {
    this.flush();
    return this.#view().screen.toText();
  }

  /** @internal A quiz may leave the screen in view. */
  protected override get isVeiled(): boolean {
    return super.isVeiled && this.follower.frame?.veil === 'all';
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const frame = this.#frameInPlay;
    this.motionController.follow(frame);
    const head = gameIn(frame?.move?.later)?.program.head;
    if (frame?.move && head && timeAllowed(frame) >= SHORTEST_FLIGHT_MS) {
      departures.set(frame.move, () => this.#onScreen(head, frame.game.program));
    }
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const scrolled = this.#scrolled;
    if (scrolled) return this.themed(scrollback(scrolled, say('screen')));
    const monitor = this.#monitor();
    const { view, frame, show, isBoard, zoom } = monitor;
    const program = frame?.game.program;
    const marksTail = frame && !frontIsBefore(frame.queue.convention ?? conventionOf());
    const front = marksTail && show.includes('pointers') ? namesOf(frame, say).pk : undefined;
    const look = classes('monitor', frame && 'in-play', program?.traits.unframed && 'unframed', isBoard && 'drawn');
    const sizes = { '--shape': shapeOf(view), ...cameraOn(program, zoom) };

    return this.themed(html`<div class=${look} part="monitor">
      <div class=${classes('room', zoom > 1 && 'close-up')} ${cssValues(sizes)}>
        ${this.#room.gauge}
        <div class="glass" translate="no"
          @pointermove=${this.#point} @pointerdown=${this.#point} @pointerleave=${this.#point}>
          <canvas role="img" aria-label=${say('screen')}></canvas>
          ${drawing(monitor, say, this.ink, this.motion)}
          ${frame && showsSearch(frame) ? searchOverlay(searchStateIn(frame), frame.game.program) : nothing}
          <svg class=${classes('marks', show.includes('search') && 'searching')} aria-hidden="true">
            ${frame ? marks(frame, front, this.motion) : nothing}
            ${view.blinkingRow === undefined ? nothing : blinker(view.blinkingRow, view.screen.rows)}
          </svg>
        </div>
      </div>
      ${this.#statusBar(monitor)}
      ${this.#transcript.element}
    </div>`);
  }

  protected override updated(): void {
    this.#paint();
    const scrolled = this.#scrolled;
    const box = this.find('.scrollback');
    if (box && scrolled !== this.#lastScrolled) box.scrollTop = box.scrollHeight;
    if (this.follower.frame?.kind !== 'screen') this.#transcript.update();
    else if (!box) this.#transcript.updateSoon();
    this.#lastScrolled = scrolled;
  }

  /** Paper cannot scroll. */
  get #scrolled(): ScreenState | undefined {
    const { frame } = this.follower;
    return frame?.kind === 'screen' && frame.scrolls && !this.ink ? frame.screen : undefined;
  }

  /** The frame, unless a menu stands in for its game. */
  get #frameInPlay(): GameFrame | undefined {
    const { frame } = this.follower;
    return hasGame(frame) && !frame.game.menu ? frame : undefined;
  }

  #monitor(): ScreenModel {
    const view = this.#view();
    const frame = this.#frameInPlay;
    const show = this.shown;
    const { width, height } = this.#room;
    // Until it has been measured, it is taken to be large enough.
    const rowPixels = Math.min(height, width / shapeOf(view)) / view.screen.rows || Infinity;
    const zoom = frame && this.followsHead && !this.ink ? zoomFor(rowPixels) : 1;
    const isBoard = !!frame?.game.program.traits.unframed && show.includes('numbers');
    return { view, frame, show, isBoard, rowPixels, zoom };
  }

  #onScreen({ x, y }: Cell, program: ProgramState): Point {
    const { left, top, width, height } = present(this.find('.glass')).getBoundingClientRect();
    return { x: left + ((x + 0.5) * width) / boardCols(program), y: top + ((y + 0.5) * height) / program.screen.rows };
  }

  #view(): ScreenView {
    const { frame } = this.follower;
    if (hasGame(frame)) return screenOf(frame.game, this.say);
    return frame?.kind === 'screen' ? frame : { screen: this.#own };
  }

  /** A game in play is told by its narration. */
  #words(): string {
    return this.#frameInPlay ? '' : wordsOn(this.#view().screen);
  }

  /** A game's bar is there whether or not its button is, or the button would change the room that calls for it. */
  #statusBar(monitor: ScreenModel): TemplateResult {
    const { say } = this;
    const program = monitor.frame?.game.program;
    const hasStanding = program?.traits.unframed;
    const hasButtons = this.follower.frame && monitor.show.includes('buttons');
    const toggle = () => {
      this.followsHead = !this.followsHead;
    };
    return html`<div class=${classes(hasStanding || hasButtons ? 'status' : 'corner', !hasStanding && 'controls')}>
      ${hasStanding ? standing(program, say) : nothing}
      ${hasButtons ? followButton(monitor, toggle, say) : nothing}
      ${this.tools()}
    </div>`;
  }

  #resize(): void {
    const old = this.#own;
    this.#own = new TextScreen(this.#size.cols, this.#size.rows);
    for (let y = 0; y < old.rows; y++) {
      for (let x = 0; x < old.cols; x++) {
        const { char, attr } = old.cellAt(x, y);
        this.#own.write(x, y, char, attr);
      }
    }
  }

  /** A program may write thousands of cells at a time. They are painted together, with no need to render. */
  #edit(): TextScreen {
    this.given.flush();
    if (!this.#hasUnpaintedEdits) {
      this.#hasUnpaintedEdits = true;
      queueMicrotask(() => this.#paintEdits());
    }
    return this.#own;
  }

  #paintEdits(): void {
    this.#hasUnpaintedEdits = false;
    this.#paint();
    this.#transcript.updateSoon();
  }

  #paint(): void {
    const canvas = this.find<HTMLCanvasElement>('canvas');
    if (!canvas) return;
    const { view, isBoard, zoom } = this.#monitor();
    const room = { width: this.#room.width * zoom, height: this.#room.height * zoom };
    if (!isBoard) this.#canvas.paint(canvas, view, room, this.say.language);
  }

  #point({ type, pointerType, clientX, clientY }: PointerEvent): void {
    const program = this.#frameInPlay?.game.program;
    if (!program) return;
    if (type === 'pointerleave') {
      // A finger leaves as soon as it lifts, so what it touched stays lit.
      if (pointerType !== 'touch') this.follower.send({ type: 'point' });
      return;
    }
    // Fractions of the box on screen stay right under a slide deck's scaling.
    const { left, top, width, height } = present(this.find('.glass')).getBoundingClientRect();
    const cellOf = (fraction: number, cells: number) => clamp(Math.floor(fraction * cells), 0, cells - 1);
    const x = cellOf((clientX - left) / width, boardCols(program));
    const y = cellOf((clientY - top) / height, program.screen.rows);
    this.follower.send({ type: 'point', pointing: { panel: 'board', by: 'pointer', cell: { x, y } } });
  }
}

define('console-screen', ConsoleScreen);

declare global {
  interface HTMLElementTagNameMap {
    'console-screen': ConsoleScreen;
  }
}
