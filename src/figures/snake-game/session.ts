import { Timeline } from '../../core/engine/timeline.js';
import type { Show } from '../../core/input/look.js';
import type { PilotName } from '../../core/input/options.js';
import type { Choice } from '../../core/programs/menus.js';
import type { Direction } from '../../core/structures/cell.js';
import type { Names } from '../../i18n/phrase.js';
import type { Host } from '../../ui/controllers/connection.js';
import { Visibility } from '../../ui/controllers/visibility.js';
import type { Cause, GameFrame, Veil } from '../../ui/frames/frame.js';
import { LatestFrame } from '../../ui/frames/latest-frame.js';
import { gameFrame } from '../../ui/frames/make-frame.js';
import type { PlayRequest } from '../../ui/frames/requests.js';
import type { Controls } from './controls.js';
import type { GameSetup, SetupChange } from './game-setup.js';
import { Highlight } from './highlight.js';
import { Menus } from './menus.js';
import { GamePlayer, type Position, samePosition } from './player.js';
import { GameSpeed } from './speed.js';

const START: Position = { tick: 0, line: 0 };
/** For this long after a game has ended in play, the space bar was meant as a pause. */
const LATE_PAUSE_MS = 1500;

/** What the page has asked for, besides the game itself. */
interface PageOptions {
  pointers?: Names;
  show?: Show;
  tickMs?: number;
  menus: boolean;
  autoplay: boolean;
}

/** One sitting at the game. It owns the speed, the pilot and the menus: it answers requests, and makes frames. */
export class GameSession {
  readonly player: GamePlayer;
  #visibility: Visibility;
  #speed: GameSpeed;
  #menus: Menus;
  #highlight = new Highlight(() => this.#changed());
  #latest = new LatestFrame(() => this.#makeFrame());

  #pageOptions: PageOptions = { menus: false, autoplay: false };
  #owesAutoplay = false;
  /** The pupil's choice, which outranks the page's. */
  #pilot?: PilotName;
  /** An opening at which the game was found to be over already. */
  #deadOpening?: Position;
  #endedInPlayAt = -Infinity;
  #veil?: Veil;
  #dequeues?: number;

  constructor(
    private host: Host,
    private setup: GameSetup,
  ) {
    this.#visibility = new Visibility(host);
    this.player = new GamePlayer(host, this.#visibility, (cause) => this.#onMove(cause));
    this.#menus = new Menus(host, { changed: () => this.#changed(), choose: (choice) => this.#choose(choice) });
    this.#speed = new GameSpeed(this.#visibility, {
      usualMs: () => this.#timeline.program.traits.tickMs,
      tick: () => this.#onBeat(),
      changed: () => this.#changed(),
    });
    this.#visibility.watch(() => this.#autoplay());
  }

  get frame(): GameFrame {
    return this.#latest.value;
  }

  get isPlaying(): boolean {
    return this.#speed.isPlaying;
  }

  get controls(): Controls {
    const { isPlaying, isByKey, ownMs } = this.#speed;
    const { history, settings } = this.#timeline;
    const { length, meals, wraps } = history;
    const pilot = this.#pilot ?? settings.pilot;
    return { isPlaying, isByKey, ownMs, pilot, length, meals, wraps, seekingTo: this.player.seekingTo };
  }

  /** Takes up what the page asks for, along with any change that it has made to the set-up. */
  configure(pageOptions: PageOptions, change?: SetupChange): void {
    const before = this.#pageOptions;
    this.#pageOptions = pageOptions;
    this.#speed.give(pageOptions.tickMs);
    if (change === 'newGame') this.#start();
    if (change === 'seek') this.player.seek(this.setup.opening.tick);
    if (pageOptions.menus !== before.menus) this.#showTitle();
    if (pageOptions.autoplay !== before.autoplay) this.#owesAutoplay = pageOptions.autoplay;
    this.#autoplay();
    this.#changed();
  }

  reset(): void {
    this.#start();
    this.#announceRestart();
  }

  play(): void {
    this.#owesAutoplay = false;
    this.#dequeues = undefined;
    this.#menus.show();
    if (!this.#timeline.hasEnded) this.#speed.play();
  }

  /** Stops all that goes on by itself: the clock, a long seek, and an autoplay that is yet to begin. */
  pause(): void {
    this.#owesAutoplay = false;
    this.#speed.pause();
    this.player.stopSeeking();
  }

  turn(direction: Direction): void {
    this.#menus.show();
    this.player.turn(direction);
  }

  answer(request: PlayRequest): void {
    switch (request.type) {
      case 'playOrPause':
        return this.#playOrPause();
      case 'spaceBar':
        return this.#speed.isByKey && !this.#isBusyOrOver ? this.player.step(1) : this.#playOrPause();
      case 'pause':
        return this.pause();
      case 'restart':
        return this.#restart();
      case 'step':
        return this.#paused().step(request.ticks);
      case 'stepLine':
        return this.#paused().stepLine(request.lines);
      case 'seek':
        return this.#paused().seek(request.tick);
      case 'runUntil':
        return this.#paused().runUntil(request.goal);
      case 'steer':
        return this.#steer(request.direction);
      case 'inspect':
        return this.#inspect(request.direction);
      case 'choose':
        return this.#choose(request.choice);
      case 'speed':
        return this.#speed.choose(request.speed);
      case 'pilot':
        this.#pilot = request.pilot;
        this.#timeline.pilot = request.pilot;
        return this.#changed();
      case 'point':
        return this.#highlight.point(request.pointing);
      case 'search':
        this.#dequeues = request.dequeues;
        return this.#changed();
      case 'veil':
        this.#veil = request.veil;
        return this.#changed();
    }
  }

  /** Says whether a key has another meaning just now than its usual one, and acts on it. */
  offer(event: KeyboardEvent): boolean {
    const { timeline } = this.player;
    const hasJustEnded = timeline.hasEnded && performance.now() < this.#endedInPlayAt + LATE_PAUSE_MS;
    if (event.key === ' ' && hasJustEnded) return true;
    if (this.#menus.offer(event, timeline.settings.preset)) return true;

    const stopsPointing = event.key === 'Escape' && this.frame.pointing !== undefined;
    if (stopsPointing) this.#highlight.point();
    return stopsPointing;
  }

  get #timeline(): Timeline {
    return this.player.timeline;
  }

  get #isBusyOrOver(): boolean {
    return this.player.seekingTo !== undefined || this.#timeline.hasEnded;
  }

  #makeFrame(): GameFrame {
    const { isRunning, tickMs } = this.#speed;
    const frame = gameFrame(this.#timeline, { tickMs, menu: this.#menus.page });
    // During play the panels follow the head, whatever the mouse does.
    const pointing = isRunning ? undefined : this.#highlight.in(frame.game.program);
    const { pointers: names, show } = this.#pageOptions;
    return { ...frame, names, show, isRunning, pointing, veil: this.#veil, dequeues: this.#dequeues };
  }

  #changed(cause: Cause = 'look'): void {
    this.#latest.outdate(cause);
    this.host.requestUpdate();
  }

  #onBeat(): void {
    if (this.player.seekingTo === undefined) this.player.step(1);
  }

  #onMove(cause: Cause): void {
    this.#changed(cause);
    if (cause === 'look') return;
    this.#dequeues = undefined;
    this.#highlight.afterMove();
    this.#menus.show();
    if (this.#timeline.hasEnded) this.#onEnd(cause === 'tick' || cause === 'line');
  }

  #onEnd(wasPlayed: boolean): void {
    if (wasPlayed && (this.#speed.isPlaying || this.#speed.isByKey)) this.#endedInPlayAt = performance.now();
    if (wasPlayed && this.#pageOptions.menus) this.#menus.askSoon();
    this.#speed.pause();
  }

  /** The game as it has been set up, with the page's own pilot. */
  #start(): void {
    this.#pilot = undefined;
    this.#deadOpening = undefined;
    this.#open(this.setup.opening);
  }

  #open(position: Position, options = this.setup.options): void {
    const timeline = new Timeline(options);
    this.#speed.pause();
    this.#highlight.point();
    this.player.open(timeline, position, () => {
      // The page's pilot has led to the opening, and the pupil's takes over from there.
      timeline.pilot = this.#pilot ?? timeline.pilot;
      if (timeline.hasEnded) this.#deadOpening = position;
    });
    this.#showTitle();
    this.#owesAutoplay = this.#pageOptions.autoplay;
    this.#autoplay();
  }

  /** Back to the opening; and from there, or if the game was over by then, to tick 0. */
  #restart(): void {
    const { opening } = this.setup;
    const leadsNowhere = [this.#deadOpening, this.player.position].some((each) => each && samePosition(each, opening));
    this.#open(leadsNowhere ? START : opening);
    this.#announceRestart();
  }

  #playAgain(): void {
    this.#open(START, this.setup.nextGame());
    this.#announceRestart();
    this.#carryOn();
  }

  /** A long opening is announced when it ends. */
  #announceRestart(): void {
    if (this.player.seekingTo === undefined) this.player.announceSeek();
  }

  #showTitle(): void {
    const showsTitle = this.#pageOptions.menus && samePosition(this.player.position, START);
    if (showsTitle) this.#speed.pause();
    this.#menus.show(showsTitle ? 'title' : undefined);
  }

  #autoplay(): void {
    if (!this.#owesAutoplay || !this.#visibility.isInView || this.#menus.page) return;
    this.#owesAutoplay = false;
    this.#carryOn();
  }

  /** Into the game, at whatever speed has been chosen. */
  #carryOn(): void {
    if (this.#speed.isByKey) this.#menus.show();
    else this.play();
  }

  #playOrPause(): void {
    if (this.#speed.isPlaying || this.player.seekingTo !== undefined) this.pause();
    else if (this.#timeline.hasEnded) this.#playAgain();
    else this.play();
  }

  #paused(): GamePlayer {
    this.pause();
    return this.player;
  }

  /** A turn made by hand, which also sets the game going. */
  #steer(direction: Direction): void {
    if (this.#menus.page || this.#timeline.hasEnded) return;
    this.player.turn(direction);
    if (this.#speed.isByKey) this.player.step(1);
    else this.play();
  }

  #inspect(direction: Direction): void {
    if (this.#speed.isRunning) this.#steer(direction);
    else this.#highlight.inspect(direction, this.#timeline.program);
  }

  #choose({ page, tickMs }: Choice): void {
    if (tickMs) this.#speed.chooseDifficulty(tickMs);
    if (page) this.#menus.show(page);
    else if (this.#timeline.hasEnded) this.#playAgain();
    else this.#carryOn();
  }
}
