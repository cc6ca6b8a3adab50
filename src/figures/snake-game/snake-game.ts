import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Game } from '../../core/engine/game.js';
import type { Snapshot } from '../../core/engine/snapshot.js';
import { readCount, readDirection } from '../../core/input/arguments.js';
import { InputError } from '../../core/input/input-error.js';
import type { Link } from '../../core/input/link.js';
import { type CodeLanguage, DEFAULT_PANELS, formatNames, GAME_LOOK, PAGE_WIDE } from '../../core/input/look.js';
import { needForRealCode } from '../../core/input/options.js';
import { withLine } from '../../core/input/replay.js';
import type { Direction } from '../../core/structures/cell.js';
import type { Names } from '../../i18n/phrase.js';
import { reveal } from '../../ui/controllers/address.js';
import { whileConnected } from '../../ui/controllers/connection.js';
import { listenToClicker, toggleFullScreen } from '../../ui/controllers/fullscreen.js';
import { keyListener } from '../../ui/controllers/keyboard.js';
import { FrameProvider } from '../../ui/controllers/provider.js';
import { Swipe } from '../../ui/controllers/touch.js';
import { define } from '../../ui/elements/define.js';
import { Dialog } from '../../ui/elements/dialog.js';
import { answerRequests, type Request, type Tab } from '../../ui/frames/requests.js';
import { dialogStyles } from '../../ui/styles/dialog.js';
import { theme } from '../../ui/styles/theme.js';
import { transportStyles } from '../../ui/styles/transport.js';
import { screenOf } from '../../ui/views/screen.js';
import { GameAttributes } from './attributes.js';
import { returnFocusAfterPointer } from './board-focus.js';
import { GameSetup, type SetupChange, SOURCES, type Sources } from './game-setup.js';
import type { GameView } from './game-view.js';
import { keyList } from './key-list.js';
import { layout } from './layout.js';
import { partsOf } from './parts.js';
import { GameSession } from './session.js';
import { linkFor, sharing } from './share.js';
import { layoutStyles } from './styles/layout.js';
import { partStyles } from './styles/part.js';
import { searchLayoutStyles } from './styles/search.js';

/**
 * Snake, with its circular queue, food deck and grid live beside it. It opens paused; a steering key starts it.
 *
 * @tag snake-game
 * @fires {CustomEvent<{ tick: number }>} snake-tick - A tick was played.
 * @fires {CustomEvent<{ tick: number, x: number, y: number, value: number }>} snake-eat - That tick ate food.
 * @fires {CustomEvent<Snapshot>} snake-over - That tick ended the game, in whatever way.
 * @fires {CustomEvent<{ tick: number }>} snake-seek - The game jumped or was rewound.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute or an argument is bad.
 * @csspart frame - What holds the panels.
 * @csspart screen - The board or the console.
 * @csspart controls - The buttons and the timeline.
 * @csspart narration - The sentence about the tick.
 * @csspart queue - The queue panel.
 * @csspart deck - The food panel.
 * @csspart grid - The grid panel.
 * @csspart code - The code panel.
 * @csspart cost - The cost panel.
 * @csspart error - The message about a bad attribute.
 * @cssprop --snake-font - The typeface of everything but code and the console.
 * @cssprop --snake-surface - Behind the panels.
 * @cssprop --snake-panel - A panel's background.
 * @cssprop --snake-text - Text.
 * @cssprop --snake-muted - Secondary text.
 * @cssprop --snake-line - Borders.
 * @cssprop --snake-pk - The front pointer.
 * @cssprop --snake-kk - The rear pointer.
 * @cssprop --snake-body - Behind a segment.
 * @cssprop --snake-head - Behind the head.
 * @cssprop --snake-food - Behind food.
 */
export class SnakeGame extends GameAttributes implements Game {
  static override styles = [theme, transportStyles, partStyles, dialogStyles, layoutStyles, searchLayoutStyles];
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  /** @internal The latest link to this game. It is read along with the options. */
  @state() protected link?: Link;
  /** The pupil's choice, which stands until the page makes another. */
  @state() private chosenLanguage?: CodeLanguage;
  @state() private hasFocus = false;
  @state() private tab?: Tab;

  #setup = new GameSetup();
  #session = new GameSession(this, this.#setup);
  #dialog = new Dialog(this);
  #swipe = new Swipe(() => this.#session.isPlaying || this.#session.controls.isByKey);

  #sources: Sources & { dataSnakePointers?: Names } = this.given.read({ ...SOURCES, ...PAGE_WIDE }, (before) =>
    this.#takeOptions(before),
  );
  #look = this.given.read(GAME_LOOK, ({ codeLanguage }) => this.#takeLook(codeLanguage));
  #parts = partsOf(this.#look);

  constructor() {
    super();
    new FrameProvider(this, () => this.#flushed().frame);
    answerRequests(this, (request) => this.#answer(request));
    const onKey = keyListener({
      offer: (event) => this.#flushed().offer(event),
      answer: (request) => this.#answerKey(request),
    });
    this.addEventListener('keydown', onKey);
    listenToClicker(this, (by) => this.#answer(this.#clickerStep(by)));
    returnFocusAfterPointer(this, () => this.focus({ preventScroll: true }));
    for (const type of ['focusin', 'focusout']) {
      this.addEventListener(type, () => {
        this.hasFocus = type === 'focusin';
      });
    }
    whileConnected(this, (signal) => {
      addEventListener('hashchange', () => this.#followLink(), { signal });
      if (!this.hasUpdated) this.#followLink();
    });
  }

  /** Whether it has been set playing. It stays true while the game waits off screen. */
  get playing(): boolean {
    return this.#flushed().isPlaying;
  }

  /** Ticks completed. */
  get currentTick(): number {
    return this.#flushed().player.timeline.tick;
  }

  /** Starts the clock, unless the game has ended. */
  play(): void {
    this.#attempt((session) => session.play());
  }

  /** Stops the clock, and a long seek. */
  pause(): void {
    this.#flushed().pause();
  }

  /** Steers the next tick, and drops the moves ahead. At most two turns wait, one a tick. */
  turn(direction: Direction): void {
    this.#attempt((session) => session.turn(readDirection(direction)));
  }

  /** Negative goes back. Stops at tick 0 and at the game's end. */
  step(ticks = 1): void {
    this.#attempt(({ player }) => player.step(readCount('ticks', ticks)));
  }

  /** The same, by one labelled step. */
  stepLine(lines = 1): void {
    this.#attempt(({ player }) => player.stepLine(readCount('lines', lines)));
  }

  /** Plays on past the recorded moves, up to the game's end. A long seek runs in slices, and ends with `snake-seek`. */
  seek(tick: number): void {
    this.#attempt(({ player }) => player.seek(readCount('tick', tick)));
  }

  /** The same as a new game with these options, `moves` and `tick` included. */
  reset(): void {
    this.#flushed().reset();
  }

  /** The text screen; `attr` is background << 4 | foreground. */
  cellAt(x: number, y: number): { char: string; attr: number } {
    const { screen } = screenOf(this.#flushed().frame.game, this.say);
    return screen.cellAt(Math.floor(x), Math.floor(y));
  }

  /** The options, the seed and the moves really made, as a query string. */
  toReplay(): string {
    return this.#flushed().player.timeline.toReplay();
  }

  /** A plain copy of the state, safe to keep. */
  snapshot(): Snapshot {
    return this.#flushed().player.timeline.snapshot();
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    if (this.isConnected && !this.hasUpdated) this.performUpdate();
    (this.find('.board') ?? this.find('.frame'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { say } = this;
    const { frame, controls } = this.#session;
    const scene: GameView = {
      frame,
      controls,
      parts: this.#parts,
      tab: this.#parts.tabs.find((tab) => tab === this.tab) ?? this.#parts.tabs[0],
      codeLanguage: this.#codeLanguage,
      hasMenus: this.#look.menus,
      hasFocus: this.hasFocus,
      swipe: this.#swipe,
      say,
    };
    return this.themed(html`${layout(scene)}${this.#dialog.render(say)}`);
  }

  get #codeLanguage(): CodeLanguage {
    return this.chosenLanguage ?? this.#look.codeLanguage;
  }

  get #names(): Names | undefined {
    return this.#look.pointers ?? this.#sources.dataSnakePointers;
  }

  /** The session, once it has taken up any new attributes. */
  #flushed(): GameSession {
    this.flush();
    return this.#session;
  }

  /** Runs a method of the page's. A bad argument is shown, never thrown. */
  #attempt(act: (session: GameSession) => void): void {
    this.problems.set('method', []);
    try {
      act(this.#flushed());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.problems.set('method', [error]);
    }
  }

  #takeOptions(before: Sources): void {
    const change = this.#setup.read(this.#sources, before, this.hasUpdated);
    this.problems.set('options', this.#setup.errors);
    this.#configure(change);
  }

  #takeLook(languageBefore: CodeLanguage): void {
    if (this.#look.codeLanguage !== languageBefore) this.chosenLanguage = undefined;
    this.#configure();
  }

  #configure(change?: SetupChange): void {
    this.#parts = partsOf(this.#look);
    this.#session.configure({ ...this.#look, pointers: this.#names, show: this.#parts.show }, change);

    const { codeLanguage, panels } = this.#look;
    const need = panels.includes('code') && codeLanguage !== 'pseudocode' && needForRealCode(this.#setup.options);
    this.problems.set('code', need ? [new InputError('errorNoEffect', { need }, 'code-language', codeLanguage)] : []);
  }

  #followLink(): void {
    const link = linkFor(this);
    if (!link) return;
    this.link = link;
    this.given.override(link.look);
    reveal(this);
  }

  /** By lines where those are the only steps on offer. */
  #clickerStep(by: number): Request {
    const { controls } = this.#parts;
    return controls.includes('lines') && !controls.includes('step')
      ? { type: 'stepLine', lines: by }
      : { type: 'step', ticks: by };
  }

  #answerKey(request: Request): void {
    // Whoever steers is playing, and the next Space is a pause: it must not press a button that had the focus.
    if (request.type === 'steer') this.focus({ preventScroll: true });
    this.#answer(request);
  }

  #answer(request: Request): void {
    const session = this.#flushed();
    switch (request.type) {
      case 'share':
        session.pause();
        return this.#share();
      case 'showKeys':
        session.pause();
        return this.#dialog.open('keys', keyList);
      case 'copyCode':
        return this.#dialog.offer('copy', { code: request.code });
      case 'fullScreen':
        return this.tryTo(toggleFullScreen(this), 'noFullScreen');
      case 'tab':
        this.tab = request.tab;
        return;
      case 'codeLanguage':
        this.chosenLanguage = request.language;
        return;
      // Only a console program's structures ask this.
      case 'lastWrite':
        return;
      default:
        return session.answer(request);
    }
  }

  #share(): void {
    const { panels, show, controls, menus } = this.#look;
    const pointers = this.#names;
    const { timeline } = this.#session.player;
    const look = {
      panels: panels !== DEFAULT_PANELS && panels.join(' '),
      // A space keeps an empty list from being left out.
      show: show && (show.join(' ') || ' '),
      controls: controls && (controls.join(' ') || ' '),
      pointers: pointers && formatNames(pointers),
      'tick-ms': this.#session.controls.ownMs,
      menus,
      theme: this.common.theme !== 'auto' && this.common.theme,
      lang: String(this.given.raw('lang')),
      'code-language': panels.includes('code') && this.#codeLanguage,
    };
    this.#dialog.offer('share', sharing(this, withLine(timeline.toReplay(), timeline.line), look));
  }
}

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
