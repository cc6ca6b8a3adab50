import { html, nothing, svg, type PropertyDeclarations } from 'lit';
import { readNumber } from '../../input/typed-text.js';
import { TextScreen } from '../../structures/text-screen.js';
import { disconnectOn, whileConnected } from '../shared/connection.js';
import { PanelElement } from '../shared/panel-element.js';
import { theme } from '../shared/theme.js';
import { marks } from './marks.js';
import { Painter } from './painter.js';
import { styles } from './styles.js';

const GREY_ON_BLACK = 0x07;
const MOST_CELLS_A_SIDE = 500;
/** Browsers refuse very large canvases. */
const MOST_PIXELS_A_SIDE = 4096;

/** A cell holds one character, so accents are joined to their letters where Unicode can, and dropped where not. */
const printable = (text: unknown) =>
  String(text ?? '')
    .normalize()
    .replace(/[\p{M}\p{Cf}]/gu, '');

/**
 * A text-mode screen for any lesson: 16 colours, double-width characters, and 0-based cells.
 * What falls outside is clipped. With `for`, it shows that game's screen.
 *
 * @tag console-screen
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart monitor - The screen with its black surround.
 * @csspart error - The message about a bad attribute.
 */
export class ConsoleScreen extends PanelElement {
  static override styles = [theme, styles];
  static override properties: PropertyDeclarations = { cols: {}, rows: {} };

  /** From 1 to 500; 80 by default. */
  declare cols?: number | string;
  /** From 1 to 500; 25 by default. */
  declare rows?: number | string;

  #own = new TextScreen(0, 0);
  #painter?: Painter;
  #painterKey = '';
  #shape = 0;
  #room = { width: 0, height: 0 };
  #isEdited = false;
  #reading?: ReturnType<typeof setTimeout>;

  /** Puts one character in a cell. `attr` is background << 4 | foreground. */
  put(x: number, y: number, char: string, attr = GREY_ON_BLACK): void {
    const code = (char?.length === 1 ? char : printable(char)).codePointAt(0) ?? 0;
    this.#edit().put(Math.floor(x), Math.floor(y), code, attr);
  }

  /** Writes text from a cell rightwards. A line break continues below that cell. */
  write(x: number, y: number, text: string, attr = GREY_ON_BLACK): void {
    const screen = this.#edit();
    printable(text)
      .split(/\r?\n/)
      .forEach((line, row) => screen.write(Math.floor(x), Math.floor(y) + row, line, attr));
  }

  /** Blanks every cell in the given colours. */
  clear(attr = GREY_ON_BLACK): void {
    this.#edit().clear(attr);
  }

  /** A cell's character and colours. The right half of a double-width character is ''. */
  cellAt(x: number, y: number): { char: string; attr: number } {
    this.settle();
    return this.#shown().cellAt(Math.floor(x), Math.floor(y));
  }

  /** The characters, one line to a row. */
  toText(): string {
    this.settle();
    return this.#shown().toText();
  }

  /** @internal */
  override requestUpdate(...change: Parameters<PanelElement['requestUpdate']>): void {
    // A new size must reach the very next edit.
    if (change[0] && #isEdited in this) this.#isEdited = false;
    super.requestUpdate(...change);
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const side = (name: 'cols' | 'rows') =>
      this.input(name, this[name], (raw) => readNumber(raw, 1, MOST_CELLS_A_SIDE));
    const [cols, rows] = [side('cols') ?? 80, side('rows') ?? 25];
    const old = this.#own;
    if (cols === old.cols && rows === old.rows) return;
    this.#own = new TextScreen(cols, rows);
    for (let y = 0; y < old.rows; y++) {
      for (let x = 0; x < old.cols; x++) this.#own.write(x, y, old.cellAt(x, y).char, old.cellAt(x, y).attr);
    }
  }

  /** @internal */
  protected content(): unknown {
    const { stage, say } = this;
    const screen = this.#shown();
    const program = stage?.menu ? undefined : stage?.timeline.program;
    const blinkingRow = stage?.menu?.blinkingRow;
    return html`<div class="monitor ${program?.traits.unframed ? 'unframed' : ''}" part="monitor">
      <div class="room">
        <div class="glass" @pointermove=${this.#point} @pointerdown=${this.#point} @pointerleave=${this.#point}>
          <canvas role="img" aria-label=${say('screen')}></canvas>
          ${
            stage &&
            html`<svg aria-hidden="true">
            ${program && marks(stage, say)}
            ${blinkingRow && svg`<rect class="blink" y="${(blinkingRow * 100) / screen.rows}%" width="100%" height="${100 / screen.rows}%" />`}
          </svg>`
          }
        </div>
      </div>
      ${
        program?.traits.unframed
          ? html`<div class="status">
            <span>${program.status === 'alive' ? say('statusLength', { n: program.body.size }) : say(program.status)}</span>
            <span>${say('statusScore', { n: program.score })}</span>
          </div>`
          : nothing
      }
      <p class="unseen"></p>
    </div>`;
  }

  protected override firstUpdated(): void {
    whileConnected(this, (signal) => {
      const measure = ([entry]: ResizeObserverEntry[]) => {
        this.#room = entry!.contentRect;
        this.#paint();
      };
      disconnectOn(signal, new ResizeObserver(measure)).observe(this.#part('.room'));
      // Zooming changes the pixel ratio, and perhaps nothing else.
      addEventListener('resize', () => this.#paint(), { signal });
    });
  }

  protected override updated(): void {
    super.updated();
    this.#paint();
  }

  #part(selector: string): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  #shown(): TextScreen {
    const { stage } = this;
    return stage ? (stage.menu?.screen ?? stage.timeline.screen(this.say, stage.tickMs)) : this.#own;
  }

  /** A program may write thousands of cells at a time. They are painted together, with no need to render. */
  #edit(): TextScreen {
    if (!this.#isEdited) {
      this.settle();
      this.#isEdited = true;
      queueMicrotask(() => {
        this.#isEdited = false;
        if (this.hasUpdated) this.#paint();
      });
    }
    return this.#own;
  }

  #paint(): void {
    const { stage } = this;
    const screen = this.#shown();
    const { cols, rows } = screen;
    const gameAspect = (stage?.menu ?? stage?.timeline.program.traits)?.aspect;
    const shape = cols / rows / (gameAspect ?? (cols < rows * 2 ? 1 : 2));
    if (shape !== this.#shape) this.#part('.room').style.aspectRatio = `${(this.#shape = shape)}`;
    this.#updateReading();
    if (!this.#room.width) return;
    // Alone, it fills whatever box the page gives it.
    const aspect = gameAspect ?? this.#room.height / rows / (this.#room.width / cols);

    const ratio = devicePixelRatio;
    const fit = (length: number, cells: number) =>
      Math.floor(Math.min(MOST_PIXELS_A_SIDE, length * ratio + 0.1) / cells) || 1;
    // A cell may be a pixel wider than its true shape: on a small screen every pixel helps.
    const height = Math.min(fit(this.#room.height, rows), Math.round(fit(this.#room.width, cols) * aspect) || 1);
    const width = Math.min(fit(this.#room.width, cols), Math.floor(height / aspect) + 1);

    const { language } = this.locale;
    const key = [cols, rows, width, height, ratio, language].join();
    if (key !== this.#painterKey) {
      const canvas = this.#part('canvas') as HTMLCanvasElement;
      this.#painterKey = key;
      this.#painter = new Painter(canvas, screen, width, height, language);
      Object.assign(canvas.style, { width: `${canvas.width / ratio}px`, height: `${canvas.height / ratio}px` });
    }
    this.#painter!.paint(screen);
  }

  /** Gives screen readers the words on the screen, twice a second at most. A game is told by its narration. */
  #updateReading(): void {
    if (this.#reading) return;
    const reading = this.#part('.unseen');
    const read = () => {
      this.#reading = undefined;
      reading.textContent =
        this.stage && !this.stage.menu
          ? ''
          : this.#shown()
              .toText()
              .replace(/[\s─-■]+|\*\*+/g, ' ');
    };
    if (!this.stage && reading.textContent) this.#reading = setTimeout(read, 500);
    else read();
  }

  #point(event: PointerEvent): void {
    const { stage } = this;
    if (!stage || stage.menu) return;
    if (event.type === 'pointerleave' || (event.pointerType === 'touch' && stage.isRunning)) {
      if (event.pointerType !== 'touch') stage.point();
      return;
    }
    // Fractions of the box on screen stay right under a slide deck's scaling.
    const { left, top, width, height } = this.#part('canvas').getBoundingClientRect();
    const { screen, traits } = stage.timeline.program;
    const cellOf = (fraction: number, cells: number) => Math.max(0, Math.min(cells - 1, Math.floor(fraction * cells)));
    stage.point({
      x: cellOf((event.clientX - left) / width, screen.cols / (traits.cellWidth ?? 1)),
      y: cellOf((event.clientY - top) / height, screen.rows),
    });
  }
}
