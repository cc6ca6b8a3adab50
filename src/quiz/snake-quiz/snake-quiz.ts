import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { listStyles } from '../../figures/list/styles.js';
import { searchStyles } from '../../figures/search/styles/picture.js';
import { type QuizKey, quizMessages } from '../../i18n/messages/quiz.js';
import { Follower } from '../../ui/controllers/follower.js';
import { Size } from '../../ui/controllers/size.js';
import { define } from '../../ui/elements/define.js';
import { hasGame, hasQueue } from '../../ui/frames/frame.js';
import { boardStyles } from '../../ui/styles/board.js';
import { theme } from '../../ui/styles/theme.js';
import { arrayDiagramStyles } from '../../ui/views/array-diagram/styles.js';
import { button } from '../../ui/views/widgets.js';
import { Activity } from '../../work/activity.js';
import { rightIn, type SavedAnswer } from '../../work/entries.js';
import { choiceStyles } from '../../work/styles.js';
import { isTrace, nameOf, type QuizConfig, quizConfigOf } from '../questions/quiz-config.js';
import { QuizAttempt } from './attempt.js';
import { QuizAttributes } from './attributes.js';
import { type GameQuestion, GameWatcher } from './game-watcher.js';
import { questionView } from './question-view.js';
import { revisitView } from './revisit.js';
import { searchBoardStyles } from './search-styles.js';
import { ATTRIBUTES, GAMES_AND_QUEUES, misfits } from './settings.js';
import { styles } from './styles.js';
import { traceStyles } from './trace/styles.js';
import { traceView } from './trace/view.js';
import { afterVerdict, type Turn, type TurnActions, type TurnView } from './turn.js';
import { Wording } from './wording.js';
import { worksheet } from './worksheet.js';

/** Long enough to take in the verdict before the picture moves. */
const STEP_DELAY_MS = 700;

const turnView = (turn: Turn, wording: Wording, actions: TurnActions): TurnView =>
  isTrace(turn.task) ? traceView(turn.task, turn, wording, actions) : questionView(turn.task, turn, wording, actions);

/**
 * Asks what happens next in a game, a queue, a stack or a list, or sets a trace table. The first answer to each question counts.
 *
 * @tag snake-quiz
 * @fires {CustomEvent<{ score: number, right: number, total: number, complete: boolean }>} snake-score - An answer was recorded.
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad, or its id is another's.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeQuiz extends QuizAttributes {
  static override styles = [
    theme,
    arrayDiagramStyles,
    listStyles,
    boardStyles,
    choiceStyles,
    styles,
    traceStyles,
    searchStyles,
    searchBoardStyles,
  ];

  @state() private turn?: Turn;
  @state() private message?: QuizKey;

  /** @internal */
  protected override readonly isScored = true;

  #given = this.given.read(ATTRIBUTES);
  #size = new Size(this);
  #activity = new Activity(this, this.problems);
  #config: QuizConfig = quizConfigOf({}, false);
  #attempt = this.#newPaper();
  #follower = new Follower(this, this.problems, GAMES_AND_QUEUES);
  #watcher = new GameWatcher(this, this.#follower, {
    kinds: () => (this.#isWaiting ? this.#attempt.nextKinds : []),
    ask: (question, wasInUse) => this.#askAboutGame(question, wasInUse),
  });
  /** Differs for any two quizzes that this element could be. */
  #identity = '';
  /** Whose paper this is. */
  #owner = '';

  /** @internal */
  protected override flush(): void {
    super.flush();
    this.#follower.refresh();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#activity.loaded;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#follower.connect();
    const { frame, isLost } = this.#follower;
    const { convention = this.#given.dataSnakeConvention } = this.#given;
    const config = quizConfigOf({ ...this.#given, convention }, !!this.for, frame);
    this.#config = config;
    this.problems.set('subject', misfits(this.#given, config, frame));
    if (this.#given.worksheet) return;

    const name = nameOf(config);
    const kind = this.#given.practice ? 'practice' : 'quiz';
    this.#activity.join(name, { kind, worths: this.#attempt.worths, isSeeded: config.seed !== undefined });

    const owner = this.#activity.identity;
    if (owner !== this.#owner) this.#attempt = this.#newPaper();
    this.#owner = owner;

    const identity = JSON.stringify([owner, this.for, config]);
    if (identity !== this.#identity || (this.turn && this.#attempt.hasMovedOnFrom(this.turn))) this.#leaveTurn();
    this.#identity = identity;

    const waitsOnSubject = frame ? hasGame(frame) && this.#attempt.nextKinds.length > 0 : this.for && !isLost;
    if (this.#isWaiting && !waitsOnSubject) this.turn = this.#attempt.nextTurn();
  }

  protected override render(): TemplateResult {
    const { pointers, dataSnakePointers, worksheet: sheet } = this.#given;
    const { frame } = this.#follower;
    const { structure } = this.#config;
    // A front's and a rear's names suit neither a stack's top nor a free list.
    const pageNames = structure === 'stack' || structure === 'table' ? undefined : dataSnakePointers;
    const names =
      (structure === 'stack' ? undefined : pointers) ?? (hasQueue(frame) ? frame.names : undefined) ?? pageNames;
    const wording = new Wording(quizMessages(this.say.language), this.say, this.#size.across, names);
    if (!sheet) return this.themed([this.#size.gauge, this.#panel(wording)]);

    return this.themed([this.#size.gauge, worksheet(this.#attempt.sheet, sheet === 'key', wording)]);
  }

  #newPaper(): QuizAttempt {
    return new QuizAttempt(this.#activity, () => this.#config);
  }

  /** Whether a question is wanted. */
  get #isWaiting(): boolean {
    return this.#activity.isReady && !this.turn && this.#attempt.hasMore;
  }

  #panel(wording: Wording): TemplateResult {
    const { turn, message } = this;
    const actions = turn && this.#actionsFor(turn, wording);
    const { body, verdict }: TurnView =
      turn && actions ? turnView(turn, wording, actions) : { body: this.#between(wording) };
    const remark = message && html`<p class="note verdict">${wording.t(message)}</p>`;
    return html`<div class="panel quiz" part="panel">
      ${this.#heading(wording)}
      ${body}
      <div role="status">${verdict ?? nothing}${remark ?? nothing}</div>
      ${verdict && actions ? afterVerdict(wording, actions) : nothing}
      ${this.#activity.footer(this.say.language)}
    </div>`;
  }

  #standing({ t }: Wording): string {
    return t('standing', { right: rightIn(this.#attempt.marks), total: this.#attempt.worth });
  }

  #heading(wording: Wording): TemplateResult {
    const { t } = wording;
    const { count, answered, nextPlace, isPractising } = this.#attempt;
    const place = this.turn?.place ?? nextPlace;
    const afterLast = t(isPractising ? 'practice' : 'done');
    const symbols = answered
      .map((marks) => (marks.includes('0') ? '✗' : '✓'))
      .join('')
      .padEnd(count, '○');
    return html`<div class="row">
      <b>${place < count ? t('number', { n: place + 1, total: count }) : afterLast}</b>
      <span class="marks muted" role="img" aria-label=${this.#standing(wording)}>${symbols}</span>
    </div>`;
  }

  /** With no question up: waiting on the pupil's game, or finished. */
  #between(wording: Wording): unknown {
    const { t } = wording;
    if (!this.#activity.isReady) return nothing;
    if (this.#isWaiting) {
      return html`<p class="prompt" tabindex="-1">${t('playOn')}</p>
        <div class="row">${button(t('askNow'), () => this.#watcher.askNow())}</div>`;
    }
    return html`<p class="prompt" tabindex="-1">${this.#standing(wording)}</p>
      ${revisitView(this.#attempt.answers, this.say.language, (answer) => this.#retry(answer))}
      <div class="row">${button(t('practise'), () => this.#practise())}</div>`;
  }

  #actionsFor(turn: Turn, wording: Wording): TurnActions {
    return {
      change: (change) => {
        const changed = { ...turn, ...change };
        this.#show(changed);
        this.#attempt.keep(changed);
      },
      check: (typed, given) => {
        this.#attempt.mark(turn, given, wording);
        this.#play({ ...turn, typed, isChecked: true });
        this.#focus('button.next');
      },
      refuse: (message, field) => {
        this.#show(turn, message);
        this.renderRoot.querySelectorAll('input')[field]?.focus();
      },
      goOn: () => this.#goOn(turn),
      watchAgain: () => this.#play(turn),
      tryAgain: () => {
        this.#show({ ...turn, typed: [], isChecked: false, shown: 0, isRetry: true });
        this.#focus('.prompt');
      },
    };
  }

  #show(turn?: Turn, message?: QuizKey): void {
    this.turn = turn;
    this.message = message;
  }

  /** Redraws, since the marks may be all that has changed, and then moves the focus. */
  #focus(selector: string): void {
    this.requestUpdate();
    void this.updateComplete.then(() => this.find(selector)?.focus());
  }

  #askAboutGame(question: GameQuestion | undefined, wasInUse: boolean): void {
    this.#show(this.#attempt.nextTurn(question), question ? undefined : 'otherGame');
    // A game that fills the screen would hide the question.
    if (this.#follower.target?.matches(':fullscreen')) void document.exitFullscreen().then(() => this.#reveal());
    // A game that plays by itself must not take the keyboard from elsewhere on the page.
    if (wasInUse || this.matches(':focus-within')) this.#focus('.prompt');
  }

  /** The browser first puts the page back as it was. */
  #reveal(): void {
    requestAnimationFrame(() => this.scrollIntoView({ block: 'center' }));
    this.#focus('.prompt');
  }

  /** Shows each step of the answered task in turn, until the pupil does something else. */
  #play(answered: Turn, shown = 0): void {
    const turn = { ...answered, shown };
    this.#show(turn);
    if (shown === (isTrace(turn.task) ? turn.task.operations.length : 1)) return;
    setTimeout(() => {
      if (turn === this.turn) this.#play(turn, shown + 1);
    }, STEP_DELAY_MS);
  }

  #goOn(turn: Turn): void {
    this.#attempt.finish(turn);
    this.#leaveTurn();
    const { frame, target } = this.#follower;
    if (hasGame(frame) && this.#isWaiting && this.#attempt.nextKinds.length > 0) target?.focus();
    else this.#focus('.prompt');
  }

  #practise(): void {
    this.#attempt.startPractice();
    this.#show();
    this.#focus('.prompt');
  }

  #retry(answer: SavedAnswer): void {
    this.#show(this.#attempt.retryOf(answer));
    this.#focus('.prompt');
  }

  #leaveTurn(): void {
    this.#show();
    this.#watcher.release();
  }
}

define('snake-quiz', SnakeQuiz);

declare global {
  interface HTMLElementTagNameMap {
    'snake-quiz': SnakeQuiz;
  }
}
