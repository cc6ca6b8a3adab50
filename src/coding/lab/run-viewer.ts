import { clamp } from '../../core/structures/bounds.js';
import type { Direction } from '../../core/structures/cell.js';
import type { Host } from '../../ui/controllers/connection.js';
import { Playback } from '../../ui/controllers/playback.js';
import { drawSeed } from '../../ui/controllers/seed.js';
import type { Request } from '../../ui/frames/requests.js';
import { prefersStillness } from '../../ui/motion/tween.js';
import type { InteractiveGame, Trial } from './grading/trial.js';
import type { LabRun } from './run.js';

/** A long trial is played faster, so as to take about this long. */
const TRIAL_MS = 30_000;
const FASTEST_MS = 30;
const SLOWEST_MS = 350;
const OWN_GAME_MS = 250;

/** Watching a run: which trial, and which moment of it. The pupil's own game is a trial that grows as she plays. */
export class RunViewer {
  #run?: LabRun;
  #trial?: Trial;
  #moment = 0;
  #playback: Playback;
  /** A move waits for the pupil's code, and whatever comes next waits for the move. */
  #turns = Promise.resolve();

  constructor(private host: Host) {
    this.#playback = new Playback(host, {
      position: () => this.#moment,
      isAtEnd: () => this.isAtEnd,
      goTo: (moment) => (moment === this.#moment + 1 ? this.#stepOn() : this.#seek(moment)),
      tickMs: () => (this.player ? OWN_GAME_MS : clamp(TRIAL_MS / this.end, FASTEST_MS, SLOWEST_MS)),
      advance: () => this.#stepOn(),
    });
  }

  get trials(): Trial[] {
    return this.#run?.trials ?? [];
  }

  /** Absent until there is something to look at. */
  get trial(): Trial | undefined {
    return this.#trial;
  }

  get moment(): number {
    return this.#moment;
  }

  /** The last moment so far. */
  get end(): number {
    return (this.#trial?.moments.length ?? 1) - 1;
  }

  /** Whether it stands at the last moment that there will be. */
  get isAtEnd(): boolean {
    return this.#moment === this.end && (this.player?.isOver ?? true);
  }

  get isPlaying(): boolean {
    return this.#playback.isPlaying;
  }

  /** Present while the trial is a game that the pupil can steer. */
  get player(): InteractiveGame | undefined {
    return this.#run?.isPlayable ? this.#trial?.player : undefined;
  }

  /** Opens on the wrong call or, if there was none, plays the first game. */
  present(run?: LabRun): void {
    this.#playback.pause();
    this.#run = run;
    if (run?.hasPassed) this.watch(this.trials.find(({ isGame }) => isGame));
    else this.choose(this.trials.find(({ hasFailed }) => hasFailed));
  }

  /** Plays a trial from its start, for a reader who does not mind motion. */
  watch(trial: Trial | undefined): void {
    this.choose(trial);
    this.#seek(0);
    if (!prefersStillness()) this.#playback.play();
  }

  choose(trial: Trial | undefined): void {
    this.#trial = trial;
    this.#seek(trial?.hasFailed ? this.end : 0);
    this.#playback.retime();
  }

  /** The game waits for her first key. */
  beginOwnGame(): void {
    this.#playback.pause();
    this.#inTurn(() => this.choose(this.#run?.play(drawSeed()) ?? this.#trial));
  }

  answer(request: Request): void {
    const isPlay = request.type === 'playOrPause' || request.type === 'spaceBar';
    if (request.type === 'steer') this.#inTurn(() => this.#steer(request.direction));
    else if (isPlay && this.player && this.isAtEnd) this.beginOwnGame();
    else this.#playback.answer(request);
  }

  #steer(direction: Direction): void {
    if (!this.player || this.isAtEnd) return;
    this.player.steer(this.#moment, direction);
    this.#playback.play();
  }

  #stepOn(): void {
    if (this.#moment < this.end || this.isAtEnd) return this.#seek(this.#moment + 1);
    const trial = this.#trial;
    this.#inTurn(async () => {
      const isWanted = () => trial === this.#trial;
      if (!trial || !isWanted() || this.isAtEnd) return;
      const from = this.#moment;
      if (from === this.end) await this.#run?.advance(trial);
      if (isWanted() && from === this.#moment) this.#seek(from + 1);
    });
  }

  #inTurn(act: () => void | Promise<void>): void {
    this.#turns = this.#turns.then(act);
  }

  #seek(moment: number): void {
    this.#moment = clamp(moment, 0, this.end);
    if (this.isAtEnd) this.#playback.pause();
    this.host.requestUpdate();
  }
}
