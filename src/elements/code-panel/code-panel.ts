import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Say } from '../../locales/say.js';
import type { Host } from '../shared/connection.js';
import { withColouredNames } from '../shared/narration.js';
import { endsOf, type Ends } from '../shared/pointers.js';
import { button, icon, select } from '../shared/widgets.js';
import type { Player } from '../snake-game/player.js';
import {
  CODE_LANGUAGES,
  hasAllLanguages,
  identifier,
  KEYWORDS,
  lineOf,
  listingOf,
  type CodeLanguage,
  type Line,
} from './listing.js';
import { GOALS, reaches, stepsToSkip, valuesOf, type Goal } from './stepping.js';

const TITLES = { python: 'Python', cpp: 'C++', javascript: 'JavaScript' };

function coloured(text: string, { pk, kk }: Ends): unknown[] {
  return text.split(/([\p{L}\d_]+)/u).map((word) => {
    const look = word === identifier(pk) ? 'pk' : word === identifier(kk) ? 'kk' : KEYWORDS.includes(word) && 'keyword';
    return look ? html`<span class=${look}>${word}</span>` : word;
  });
}

/** The running tick as code, with the line that has just run lit. */
export class CodePanel {
  language: CodeLanguage = 'pseudocode';
  #asked?: CodeLanguage;
  #goal: Goal = 'untilMeal';
  #lines: Line[] = [];
  #linesKey: unknown[] = [];
  #scrolledTo?: Element | null;

  constructor(
    private host: Host,
    private player: Player,
    private say: Say,
    private copy: (text: string) => void,
  ) {
    host.addController({ hostUpdated: () => this.#reveal() });
  }

  /** The page's choice of language stands until the pupil makes another. */
  ask(language?: CodeLanguage): void {
    if (language !== this.#asked) this.language = language ?? 'pseudocode';
    this.#asked = language;
  }

  render(): TemplateResult {
    const { say, player } = this;
    const { timeline, stage } = player;
    const { settings, program, recording } = timeline;
    const ends = endsOf(program.body, stage.names, say);
    const key = [this.language, settings, ends.pk, ends.kk];
    if (key.some((part, place) => part !== this.#linesKey[place]))
      this.#lines = listingOf(this.language, settings, program, ends);
    this.#linesKey = key;

    const lines = this.#lines;
    const step = recording.steps.at(-1);
    const kinds = new Map(recording.steps.map((step) => [step.label + step.topic, step]));
    const ran = new Set([...kinds.values()].map((step) => lineOf(lines, step)));
    const current = step && lineOf(lines, step);
    const row = ({ text, tags }: Line, place: number) => {
      const look = `${place === current ? 'current' : ran.has(place) ? 'ran' : ''} ${tags.includes('bug') ? 'faulty' : ''}`;
      return guard(
        [lines, look],
        () =>
          html`<div class=${look} aria-current=${place === current ? 'step' : nothing}>${coloured(text, ends)}</div>`,
      );
    };

    const languages = CODE_LANGUAGES.slice(0, hasAllLanguages(settings) ? undefined : 1);
    return html`<div class="code" part="code"><div class="panel">
      <div class="heading">
        ${select(
          say('code'),
          languages.map((name) => [name, name === 'pseudocode' ? say(name) : TITLES[name]]),
          this.language,
          (name) => {
            this.language = name;
            this.host.requestUpdate();
          },
        )}
        ${button(say('copy'), () => this.copy(lines.map(({ text }) => `${text}\n`).join('')))}
      </div>
      <div class="listing scrolls mono" tabindex="0" role="group" aria-label=${say('code')}>${lines.map(row)}</div>
      <p class="values mono" aria-live=${stage.isRunning ? 'off' : 'polite'}>
        <span class="unseen">${lines[current ?? -1]?.text}</span>${step && withColouredNames(valuesOf(step), ends)}
      </p>
      ${settings.bug === 'none' ? nothing : html`<p class="note">✗ ${say(settings.bug)}</p>`}
      ${this.#buttons()}
    </div></div>`;
  }

  #buttons(): TemplateResult {
    const { say, player } = this;
    const { timeline } = player;
    const paused = (act: () => void) => () => {
      player.pause();
      act();
    };
    const skip = stepsToSkip(timeline);
    const goals = GOALS.filter(
      (goal) => timeline.program.body.overflow || (goal !== 'untilWrap' && goal !== 'untilFull'),
    );
    const goal = goals.includes(this.#goal) ? this.#goal : 'untilMeal';
    return html`<div class="row">
        ${button(
          say('lineBack'),
          paused(() => player.stepLine(-1)),
          [icon('back'), say('line')],
          timeline.tick + timeline.line === 0,
        )}
        ${button(
          say('lineOn'),
          paused(() => player.stepLine(1)),
          [say('line'), icon('on')],
          timeline.hasEnded,
        )}
        ${button(
          say('skipLoop'),
          paused(() => player.stepLine(skip)),
          undefined,
          skip < 2,
        )}
      </div>
      <div class="row">
        ${button(
          say('runUntil'),
          paused(() => player.runUntil(reaches(goal, timeline))),
          undefined,
          timeline.hasEnded,
        )}
        ${select(
          say('runUntil'),
          goals.map((name) => [name, say(name)]),
          goal,
          (name) => {
            this.#goal = name;
            this.host.requestUpdate();
          },
        )}
      </div>`;
  }

  /** Scrolls the listing alone, never the page. */
  #reveal(): void {
    const find = (selector: string) => this.host.shadowRoot!.querySelector<HTMLElement>(`.listing ${selector}`);
    const line = (this.player.timeline.fault && find('.faulty')) || (find('.current') ?? find('.faulty'));
    if (line === this.#scrolledTo) return;
    this.#scrolledTo = line;
    const box = line?.parentElement;
    if (!box) return;
    const offset = line.offsetTop - box.scrollTop;
    if (offset < line.offsetHeight || offset > box.clientHeight - 2 * line.offsetHeight)
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }
}
