import { html, nothing } from 'lit';
import { styles as queueStyles } from '../../elements/queue-visualizer/styles.js';
import { readPointerNames } from '../../elements/shared/pointers.js';
import { stripStyles } from '../../elements/shared/strip.js';
import { theme } from '../../elements/shared/theme.js';
import { button } from '../../elements/shared/widgets.js';
import { drawSeed } from '../../elements/snake-game/game-setup.js';
import { isOn } from '../../elements/snake-game/view-options.js';
import { InputError } from '../../input/input-error.js';
import { OPTIONS } from '../../input/options.js';
import { readChoice, readNumber, wordsOf } from '../../input/typed-text.js';
import { rightIn } from '../progress/progress.js';
import { Activity } from '../shared/activity.js';
import { strings as noticeStrings } from '../shared/strings.js';
import { QuizAttributes } from './attributes.js';
import { examine, KINDS, kindAt, USUAL_KINDS, type Kind } from './examiner.js';
import { GameWatcher } from './game-watcher.js';
import { readAnswer, type Answer, type Question } from './question.js';
import { strings, type QuizKey } from './strings.js';
import { styles } from './styles.js';
import { Wording } from './wording.js';
import { worksheet } from './worksheet.js';

/** Long enough to take in the verdict before the picture moves. */
const STEP_DELAY_MS = 700;

/** The question on display. */
interface Turn {
  question: Question;
  /** Its number from 0. Past the last scored question, it is practice. */
  place: number;
  seed: number;
  typed: string;
  given?: Answer;
  isAfter?: boolean;
  /** Its answer has been seen, so another try earns nothing. */
  isRetry?: boolean;
}

/**
 * Stops a game and asks what happens next. The first answer to each question counts.
 *
 * @tag snake-quiz
 * @fires {CustomEvent<{ score: number, right: number, total: number, complete: boolean }>} snake-score - An answer was recorded.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeQuiz extends QuizAttributes {
  static override styles = [theme, stripStyles, queueStyles, styles];

  #t = this.speaker(strings);
  #wording = new Wording(this.say, this.#t);
  #activity = new Activity(this);
  #watcher = new GameWatcher(this, {
    gameId: () => this.for,
    kinds: () =>
      this.#isWaiting ? this.#kinds.map((_, rank) => kindAt(this.#kinds, this.#seed, this.#nextPlace + rank)) : [],
    ask: (question, wasInUse) => {
      // A game that plays by itself must not take the keyboard from elsewhere on the page.
      const focus = wasInUse || this.matches(':focus-within') ? '.prompt' : undefined;
      this.#show(this.#newTurn(question), focus, question ? undefined : 'otherGame');
    },
  });

  #kinds: readonly Kind[] = USUAL_KINDS;
  #count = 5;
  #givenSeed?: number;
  #drawnSeed = drawSeed();
  #sheet?: 'questions' | 'key';
  #key = '';
  #turn?: Turn;
  /** How many practice questions have been begun since the scored ones ended. */
  #practised = 0;
  #isPractising = false;
  #message?: QuizKey;

  /** @internal */
  protected override readInputs(): void {
    super.readInputs();
    const kinds = this.input('ask', this.ask, (raw) => wordsOf(raw).map((word) => readChoice(word, KINDS)));
    this.#kinds = kinds?.length ? kinds : this.for ? KINDS : USUAL_KINDS;
    this.#count = this.input('questions', this.questions, (raw) => readNumber(raw, 1, 50)) ?? 5;
    this.#givenSeed = this.input('seed', this.seed, (raw) => readNumber(raw, ...OPTIONS.seed.range!));
    this.#sheet = this.input('worksheet', this.worksheet, (raw) => readChoice(raw, ['questions', 'key'] as const));
    const { game } = this.#watcher;
    this.#wording.names = this.input('pointers', this.pointers, readPointerNames) ?? game?.stage?.names;
    const isMissing = this.isConnected && document.readyState !== 'loading' && !game;
    this.input('for', isMissing ? this.for : undefined, () => {
      throw new InputError('errorFor', {});
    });
    if (this.#sheet) return;

    const name = `quiz:${this.#kinds.join('-')}:${this.#count}`;
    this.#activity.join(name, isOn(this.practice) ? 0 : this.#count);
    // Another tab, or a host that answers late, can bring marks and a seed that replace an unanswered question.
    const turn = this.#turn;
    const isFresh = turn && turn.given === undefined && !turn.isRetry;
    const isOutdated = isFresh && (turn.place !== this.#nextPlace || turn.seed !== this.#seed);
    const key = [name, this.id, this.#givenSeed, this.for].join();
    if (key !== this.#key || isOutdated) this.#leaveTurn();
    this.#key = key;
    if (this.#isWaiting && !game && (!this.for || isMissing)) this.#turn = this.#newTurn();
  }

  /** @internal */
  protected content(): unknown {
    const t = this.#t;
    const turn = this.#turn;
    if (this.#sheet) {
      const questions = Array.from({ length: this.#count }, (_, place) => examine(this.#kinds, this.#seed, place));
      return worksheet(questions, this.#sheet === 'key', this.#wording, t);
    }
    const place = turn?.place ?? this.#nextPlace;
    const title =
      place < this.#count
        ? t('number', { n: place + 1, total: this.#count })
        : t(this.#isPractising ? 'practice' : 'done');
    const marks = [...this.#marks.padEnd(this.#count, '-')].map((mark) => ({ 1: '✓', 0: '✗' })[mark] ?? '○').join('');
    return html`<div class="panel quiz" part="panel">
      <div class="row"><b>${title}</b><span class="marks muted" role="img" aria-label=${this.#standing}>${marks}</span></div>
      ${turn ? this.#asking(turn) : this.#activity.isReady ? this.#between() : nothing}
      <div role="status">
        ${turn?.given === undefined ? nothing : this.#wording.verdict(turn.question, turn.given)}
        ${this.#message ? html`<p class="note verdict">${t(this.#message)}</p>` : nothing}
      </div>
      ${turn?.given === undefined ? nothing : this.#afterwards(turn)}
      ${this.#activity.notice(this.speaker(noticeStrings))}
    </div>`;
  }

  get #seed(): number {
    return this.#givenSeed ?? this.#activity.entry?.seed ?? this.#drawnSeed;
  }

  get #marks(): string {
    return this.#activity.entry?.marks.slice(0, this.#count) ?? '';
  }

  get #nextPlace(): number {
    return this.#marks.length < this.#count ? this.#marks.length : this.#count + this.#practised;
  }

  get #standing(): string {
    return this.#t('standing', { right: rightIn(this.#marks), total: this.#count });
  }

  /** Whether a question is wanted. */
  get #isWaiting(): boolean {
    return this.#activity.isReady && !this.#turn && (this.#marks.length < this.#count || this.#isPractising);
  }

  #newTurn(question = examine(this.#kinds, this.#seed, this.#nextPlace)): Turn {
    return { question, place: this.#nextPlace, seed: this.#seed, typed: '' };
  }

  #asking(turn: Turn) {
    const t = this.#t;
    const { question, typed, given, isAfter = false } = turn;
    const isOpen = given === undefined;
    const type = (text: string) => this.#show({ ...turn, typed: text });
    const choose = isOpen && question.pointsAt ? (answer: Answer) => type(String(answer)) : undefined;
    const check =
      (text = typed) =>
      () =>
        this.#check({ ...turn, typed: text });
    const controls =
      question.choices?.map((choice) => button(t(choice), check(choice))) ??
      html`
      <label>${t('answer')} <input
        .value=${typed}
        inputmode=${typeof question.answer === 'number' ? 'numeric' : 'text'}
        autocomplete="off"
        @input=${(event: Event) => type((event.target as HTMLInputElement).value)}
        @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && !event.isComposing && (event.preventDefault(), check()())}
      /></label>
      <button class="main" @click=${check()}>${t('check')}</button>
      ${choose && html`<span class="muted">${t('orPoint')}</span>`}`;
    return html`<p class="prompt" tabindex="-1">${this.#wording.prompt(question)}</p>
      ${this.#wording.picture({ question, isAfter, chosen: readAnswer(question, typed, t), choose })}
      ${isOpen ? html`<div class="row">${controls}</div>` : nothing}`;
  }

  #afterwards(turn: Turn) {
    const t = this.#t;
    const retry = { ...turn, typed: '', given: undefined, isAfter: false, isRetry: true };
    // Enter, still held from answering, must not skip the verdict.
    const ignoreHeld = (event: KeyboardEvent) => event.repeat && event.key === 'Enter' && event.preventDefault();
    return html`<div class="row">
      <button class="main next" @keydown=${ignoreHeld} @click=${() => this.#goOn()}>${t('next')}</button>
      ${button(t('watchAgain'), () => this.#playStep(turn))}
      ${button(t('tryAgain'), () => this.#show(retry, '.prompt'))}
    </div>`;
  }

  /** With no question up: waiting on the pupil's game, or finished. */
  #between() {
    const t = this.#t;
    const clear = () => {
      if (this.#message !== 'sure') return this.#show(undefined, undefined, 'sure');
      this.#drawnSeed = drawSeed();
      this.#activity.clearPage();
      this.#show(undefined, '.prompt');
    };
    const practise = () => {
      this.#isPractising = true;
      this.#show(undefined, '.prompt');
    };
    return this.#isWaiting
      ? html`<p class="prompt" tabindex="-1">${t('playOn')}</p><div class="row">${button(t('askNow'), () => this.#watcher.askNow())}</div>`
      : html`<p class="prompt" tabindex="-1">${this.#standing}</p>
          <div class="row">${button(t('practise'), practise)}${this.#activity.canClear ? button(t('clear'), clear) : nothing}</div>`;
  }

  #show(turn?: Turn, focus?: string, message?: QuizKey): void {
    this.#turn = turn;
    this.#message = message;
    this.requestUpdate();
    if (focus) void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>(focus)?.focus());
  }

  #check(turn: Turn): void {
    const { question, place } = turn;
    const given = readAnswer(question, turn.typed, this.#t);
    if (given === undefined)
      return this.#show(turn, undefined, typeof question.answer === 'number' ? 'needNumber' : 'needCell');
    if (!turn.isRetry && place === this.#marks.length && place < this.#count) {
      this.#activity.record({ marks: this.#marks + Number(given === question.answer), seed: this.#seed }, this.#count);
    }
    this.#playStep({ ...turn, given }, '.next');
  }

  #playStep(answered: Turn, focus?: string): void {
    const turn = { ...answered, isAfter: false };
    this.#show(turn, focus);
    setTimeout(() => turn === this.#turn && this.#show({ ...turn, isAfter: true }), STEP_DELAY_MS);
  }

  #goOn(): void {
    if (this.#turn!.place >= this.#count) this.#practised++;
    this.#leaveTurn();
    const { game } = this.#watcher;
    if (this.#isWaiting) game?.focus();
    this.#show(undefined, game && this.#isWaiting ? undefined : '.prompt');
  }

  #leaveTurn(): void {
    this.#turn = this.#message = undefined;
    this.#watcher.release();
  }
}
