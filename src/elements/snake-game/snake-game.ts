import { html } from 'lit';
import { readCount, readDirection, type Game } from '../../engine/game.js';
import { InputError } from '../../input/input-error.js';
import type { Snapshot } from '../../engine/snapshot.js';
import { Timeline } from '../../engine/timeline.js';
import { readNumber } from '../../input/typed-text.js';
import type { Direction } from '../../structures/cell.js';
import { CodePanel } from '../code-panel/code-panel.js';
import { codeStyles } from '../code-panel/styles.js';
import { whileConnected } from '../shared/connection.js';
import { GAME_ARRIVED } from '../shared/panel-element.js';
import { readPointerNames } from '../shared/pointers.js';
import type { Stage } from '../shared/stage.js';
import { theme } from '../shared/theme.js';
import { GameAttributes } from './attributes.js';
import type { ControlActions } from './controls.js';
import { Dialogs } from './dialogs.js';
import { GameSetup } from './game-setup.js';
import { listenToKeys } from './keyboard.js';
import { layout } from './layout.js';
import { MenuController } from './menu-controller.js';
import { Player } from './player.js';
import { embedCode, linkedReplay, linkTo } from './share.js';
import { styles } from './styles.js';
import { Swipe } from './swipe.js';
import { DEFAULT_PANELS, isOn, readCodeLanguage, readPanels, type PanelName } from './view-options.js';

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
 * @csspart screen - The console and the direction pad.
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
  static override styles = [theme, styles, codeStyles];
  static override shadowRootOptions: ShadowRootInit = { mode: 'open', delegatesFocus: true };

  #player: Player = new Player(this, () => this.requestUpdate());
  #menus = new MenuController(this, this.#player, () => this.#playAgain());
  #dialogs = new Dialogs(this, this.say);
  #code = new CodePanel(this, this.#player, this.say, (text) => this.#dialogs.offer('copy', [['code', text]]));
  #swipe = new Swipe(
    (direction) => this.#menus.page || this.#player.steer(direction),
    () => this.playing || this.#player.isByKey,
  );

  #setup = new GameSetup();
  #panels: readonly PanelName[] = DEFAULT_PANELS;
  #givenMs?: number;
  #wantsAutoplay = false;
  #hasAutoplayed = false;
  #usedPointer = false;

  #actions: ControlActions = {
    toggle: () => (this.playing ? this.pause() : this.#player.timeline.hasEnded ? this.#playAgain() : this.play()),
    restart: () => this.reset(),
    setSpeed: (tickMs) => {
      this.#menus.tickMs = tickMs;
      this.#player.stage.changed();
    },
    share: () => this.#share(),
    fullScreen: () => void this.#dialogs.toggleFullScreen(),
    showKeys: () => {
      this.pause();
      this.#dialogs.keys();
    },
    release: () => this.#usedPointer && this.#actions.focusBoard(),
    focusBoard: () => this.focus({ preventScroll: true }),
  };

  constructor() {
    super();
    listenToKeys(this, this.#player, { ...this.#actions, offer: (event) => this.#menus.offer(event) });
    for (const type of ['pointerdown', 'keydown'])
      this.addEventListener(type, () => (this.#usedPointer = type === 'pointerdown'));
    whileConnected(this, (signal) => {
      const followLink = () => {
        this.#setup.link = linkedReplay(this) ?? this.#setup.link;
        this.requestUpdate();
      };
      addEventListener('hashchange', followLink, { signal });
      if (!this.hasUpdated) followLink();
      document.dispatchEvent(new Event(GAME_ARRIVED));
    });
  }

  /** @internal What panels follow. */
  get stage(): Stage {
    return this.#ready.stage;
  }

  /** Whether it has been set playing. It stays true while the game waits off screen. */
  get playing(): boolean {
    return this.#ready.clock.isPlaying;
  }

  /** Ticks completed. */
  get currentTick(): number {
    return this.#ready.timeline.tick;
  }

  /** Starts the clock, unless the game has ended. */
  play(): void {
    this.#use((player) => player.play());
  }

  /** Stops the clock. */
  pause(): void {
    this.#ready.pause();
    this.#hasAutoplayed ||= this.#wantsAutoplay;
  }

  /** Steers the next tick, and drops the moves ahead. At most two turns wait, one a tick. */
  turn(direction: Direction): void {
    this.#use((player) => player.turn(readDirection(direction)));
  }

  /** Negative goes back. Stops at tick 0 and at the game's end. */
  step(ticks = 1): void {
    this.#use((player) => player.step(readCount('ticks', ticks)));
  }

  /** The same, by one labelled step. */
  stepLine(lines = 1): void {
    this.#use((player) => player.stepLine(readCount('lines', lines)));
  }

  /** Plays on past the recorded moves, up to the game's end. A long seek runs in slices, and ends with `snake-seek`. */
  seek(tick: number): void {
    this.#use((player) => player.seek(readCount('tick', tick)));
  }

  /** The same as a new game with these options, `moves` and `tick` included. */
  reset(): void {
    this.settle();
    this.#start(this.#setup.tick, true);
  }

  /** The text screen; `attr` is background << 4 | foreground. */
  cellAt(x: number, y: number): { char: string; attr: number } {
    const { timeline, tickMs } = this.#ready;
    return (this.#menus.view(this.say)?.screen ?? timeline.screen(this.say, tickMs)).cellAt(
      Math.floor(x),
      Math.floor(y),
    );
  }

  /** The options, the seed and the moves really made, as a query string. */
  toReplay(): string {
    return this.#ready.timeline.toReplay();
  }

  /** A plain copy of the state, safe to keep. */
  snapshot(): Snapshot {
    return this.#ready.timeline.snapshot();
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.settle();
    const find = (selector: string) => this.shadowRoot?.querySelector<HTMLElement>(selector);
    (find('.board') ?? find('.frame'))?.focus(options);
  }

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const { stage } = this.#player;
    stage.names = this.input('pointers', this.pointers, readPointerNames);
    this.#panels = this.input('panels', this.panels, readPanels) ?? DEFAULT_PANELS;
    this.#code.ask(this.input('code-language', this.codeLanguage, readCodeLanguage));
    this.#wantsAutoplay = isOn(this.autoplay);
    this.#hasAutoplayed &&= this.#wantsAutoplay;

    const givenMs = this.input('tick-ms', this.tickMs, (raw) => readNumber(raw, 1, 60_000));
    if (givenMs !== this.#givenMs) this.#menus.tickMs = undefined;
    stage.tickMs = this.#menus.tickMs ?? givenMs;
    this.#givenMs = givenMs;

    const hadMenus = this.#menus.isOn;
    this.#menus.isOn = isOn(this.menus);
    this.#readGame();
    if (hadMenus !== this.#menus.isOn) this.#openMenus();
  }

  /** @internal */
  protected content(): unknown {
    const scene = {
      player: this.#player,
      menus: this.#menus,
      swipe: this.#swipe,
      actions: this.#actions,
      panels: this.#panels,
    };
    return html`${layout({ ...scene, code: this.#code, say: this.say, lang: this.locale.language })}${this.#dialogs.render()}`;
  }

  protected override willUpdate(): void {
    super.willUpdate();
    const { stage, clock } = this.#player;
    clock.retime();
    stage.menu = this.#menus.view(this.say);
    if (this.#wantsAutoplay && !this.#hasAutoplayed && clock.isInView && !stage.menu) {
      this.#hasAutoplayed = true;
      this.#player.play();
    }
    // The panels render after us, and must hear of new names, speeds and menus too.
    stage.changed();
  }

  get #ready(): Player {
    this.settle();
    return this.#player;
  }

  /** Runs a method of the page's. A bad argument is shown, never thrown. */
  #use(act: (player: Player) => void): void {
    try {
      const player = this.#ready;
      this.#menus.show();
      act(player);
      this.setErrors('method', []);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.setErrors('method', [error]);
    }
  }

  #readGame(): void {
    const change = this.#setup.read(this, this.hasUpdated, (errors) => this.setErrors('options', errors));
    if (change === 'game') this.#start(this.#setup.tick);
    if (change === 'tick') this.#player.seek(this.#setup.tick);
  }

  #start(tick: number, isAnnounced = false): void {
    this.#hasAutoplayed = false;
    this.#player.open(new Timeline(this.#setup.options), tick, isAnnounced);
    this.#openMenus();
  }

  #openMenus(): void {
    this.#menus.show(this.#menus.isOn && this.#player.timeline.tick === 0 ? 'title' : undefined);
  }

  #playAgain(): void {
    const { pilot } = this.#player.timeline;
    this.#setup.redrawSeed();
    this.#start(0, true);
    this.#player.timeline.pilot = pilot;
    this.#menus.show();
    if (!this.#player.isByKey) this.#player.play();
  }

  #share(): void {
    this.pause();
    const replay = this.toReplay();
    const { names, tickMs } = this.#player.stage;
    const panels = this.#panels !== DEFAULT_PANELS && this.#panels.join(' ');
    const view = {
      panels,
      pointers: names?.join(' '),
      'tick-ms': tickMs,
      menus: this.#menus.isOn,
      theme: this.theme,
      lang: this.lang,
    };
    const embed = embedCode({ replay, ...view, 'code-language': this.#panels.includes('code') && this.#code.language });
    this.#dialogs.offer('share', [
      ['link', linkTo(this, replay)],
      ['embed', embed],
    ]);
  }
}
