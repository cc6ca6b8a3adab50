import { html, nothing } from 'lit';
import type { Host } from '../../elements/shared/connection.js';
import { Stage } from '../../elements/shared/stage.js';
import { button, icon, select } from '../../elements/shared/widgets.js';
import { Clock } from '../../elements/snake-game/clock.js';
import type { Say } from '../../locales/say.js';
import { callText, datumText, type Attempt, type Judge } from './judge.js';
import { queuePicture } from './picture.js';
import { readingAt } from './reading.js';
import type { LabKey } from './strings.js';
import { cellOfItem, playBack } from './trials.js';

const TICK_MS = 350;

/** Looking back over a run: the game, the pupil's queue and the calls, on one timeline. */
export class Review {
  #judge?: Judge;
  #attempt?: Attempt;
  #stage?: Stage;
  #moment = 0;
  #clock: Clock;

  constructor(private host: Host) {
    this.#clock = new Clock(host, {
      tickMs: () => TICK_MS,
      tick: () => this.#seek(this.#moment + 1),
      changed: () => host.requestUpdate(),
    });
  }

  /** Opens on the wrong call or, if there was none, plays the first game. */
  present(judge?: Judge): void {
    // A class that could not even be made leaves nothing to look at.
    this.#judge = (judge?.attempts[0]?.replies.length ?? 0) > 1 ? judge : undefined;
    this.#clock.set(false);
    if (!this.#judge) return;
    const { attempts, finding } = this.#judge;
    this.#choose(attempts.at(finding ? -1 : 0)!);
    this.#clock.set(!finding && !matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  draw(say: Say, t: Say<LabKey>, nothingWord: string): unknown {
    if (!this.#judge) return html`<p class="waiting muted">${t('beforeRun')}</p>`;
    const { attempts } = this.#judge;
    const attempt = this.#attempt!;
    const {
      trial: { checks },
      replies,
    } = attempt;
    const indexes = [...replies.keys()].filter((index) => checks[index]!.moment === this.#moment);
    const latest = indexes.at(-1)!;
    const nameOf = (each: Attempt, place: number) =>
      `${this.#hasFailed(each) ? '✗' : '✓'} ${t(each.trial.gameOptions ? 'trialGame' : 'trialDrill', { n: place + 1, capacity: each.trial.capacity })}`;
    const callItem = (index: number) => {
      const isWrong = this.#hasFailed(attempt) && index === replies.length - 1;
      const { gave, threw } = replies[index]!;
      const result = threw
        ? ` → ${threw.repr.split(':')[0]}`
        : /size|dequeue/.test(checks[index]!.call[0])
          ? ` → ${datumText(gave, nothingWord)}`
          : '';
      const hasReturned = !isWrong || this.#judge!.finding!.what !== 'foundEndless';
      return html`<code class=${isWrong ? 'wrong' : ''}>${isWrong ? '✗ ' : ''}${callText(checks[index]!)}${hasReturned ? result : ' …'}</code> `;
    };
    return html`${select(
      t('trialList'),
      attempts.map((each, place) => [each, nameOf(each, place)]),
      attempt,
      (each) => this.#choose(each),
    )}
      <div class="scene">
        ${this.#stage ? html`<console-screen .nested=${true} .source=${this.#stage}></console-screen>` : nothing}
        ${queuePicture(readingAt(attempt, latest, attempts[0]!), checks[latest]!.held, say, t)}
      </div>
      ${this.#controls(say, t)}
      <p class="calls">${indexes.map(callItem)}</p>`;
  }

  get #end(): number {
    const { trial, replies } = this.#attempt!;
    return trial.checks[replies.length - 1]!.moment;
  }

  #hasFailed(attempt: Attempt): boolean {
    return !!this.#judge!.finding && attempt === this.#judge!.attempts.at(-1);
  }

  #choose(attempt: Attempt): void {
    const timeline = playBack(
      attempt.trial,
      attempt.replies.map(({ gave }) => gave),
    );
    this.#attempt = attempt;
    this.#stage = timeline && new Stage();
    if (this.#stage) {
      const { frontField, rearField } = readingAt(attempt, 0, this.#judge!.attempts[0]!);
      this.#stage.timeline = timeline!;
      this.#stage.names = [frontField ?? '', rearField ?? ''];
    }
    this.#seek(this.#hasFailed(attempt) ? this.#end : 0);
  }

  #seek(moment: number): void {
    const attempt = this.#attempt!;
    this.#moment = Math.max(0, Math.min(this.#end, moment));
    const isAtEnd = this.#moment === this.#end;
    if (isAtEnd) this.#clock.set(false);
    if (this.#stage) {
      this.#stage.timeline.seek(this.#moment);
      // The tail that should have been erased.
      this.#stage.pointed =
        isAtEnd && this.#hasFailed(attempt)
          ? cellOfItem(attempt.trial.checks[attempt.replies.length - 1]!.wanted)
          : undefined;
      this.#stage.changed();
    }
    this.host.requestUpdate();
  }

  #controls(say: Say, t: Say<LabKey>) {
    const { isPlaying } = this.#clock;
    const jump = (moment: number) => {
      this.#clock.set(false);
      this.#seek(moment);
    };
    const toggle = () => {
      if (this.#moment === this.#end) this.#seek(0);
      this.#clock.set(!isPlaying);
    };
    return html`<div class="row">
      ${button(t('goBack'), () => jump(this.#moment - 1), icon('back'), this.#moment === 0)}
      ${button(say(isPlaying ? 'pause' : 'play'), toggle, icon(isPlaying ? 'pause' : 'play'), this.#end === 0)}
      ${button(t('goOn'), () => jump(this.#moment + 1), icon('on'), this.#moment === this.#end)}
      <input type="range" max=${this.#end} .value=${String(this.#moment)} aria-label=${t('rewinder')}
        @input=${(event: Event) => jump((event.target as HTMLInputElement).valueAsNumber)} />
      <code class="count">${this.#moment}/${this.#end}</code>
    </div>`;
  }
}
