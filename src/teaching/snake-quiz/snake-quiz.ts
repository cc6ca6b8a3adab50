import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { Follower } from '../../controllers/follower.js';
import { Size } from '../../controllers/size.js';
import { quizVoices, type QuizKey } from '../../i18n/voices.js';
import { oneOf, onOrOff, readBy, wholeNumber } from '../../input/attribute.js';
import { pointersAttribute } from '../../input/look.js';
import { MAX_SEED } from '../../input/options.js';
import { readChoice, wordsOf } from '../../input/typed-text.js';
import { bandStyles } from '../../views/styles/band.js';
import { boardStyles } from '../../views/styles/board.js';
import { theme } from '../../views/styles/theme.js';
import { button } from '../../views/widgets.js';
import { Activity } from '../progress/activity.js';
import { rightIn } from '../progress/progress.js';
import { QuizAttributes } from './attributes.js';
import { KINDS, USUAL_KINDS } from './examiner.js';
import { GameWatcher } from './game-watcher.js';
import { Paper, type Syllabus } from './paper.js';
import { readAnswer, type Question } from './question.js';
import { styles } from './styles.js';
import { afterVerdict, asking, type Turn, type TurnActions } from './turn.js';
import { Wording } from './wording.js';
import { worksheet } from './worksheet.js';

/** Long enough to take in the verdict before the picture moves. */
const STEP_DELAY_MS = 700;

const ATTRIBUTES = {
  ask: readBy((raw) => wordsOf(raw).map((word) => readChoice(word, KINDS))),
  questions: wholeNumber(1, 50, 5),
  seed: wholeNumber(0, MAX_SEED),
  pointers: pointersAttribute,
  practice: onOrOff,
  worksheet: oneOf(['questions', 'key']),
};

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
  static override styles = [theme, bandStyles, boardStyles, styles];

  @state() private turn?: Turn;
  @state() private message?: QuizKey;

  #given = this.given.read(ATTRIBUTES);
  #size = new Size(this);
  #activity = new Activity(this);
  #paper = new Paper(this.#activity, () => this.#syllabus);
  #follower = new Follower(this, this.problems);
  #watcher = new GameWatcher(this, this.#follower, {
    kinds: () => (this.#isWaiting ? this.#paper.nextKinds : []),
    ask: (question, wasInUse) => this.#askAboutGame(question, wasInUse),
  });
  /** Differs for any two quizzes that this element could be. */
  #identity = '';

  /** @internal */
  protected override flush(): void {
    super.flush();
    this.#follower.refresh();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#follower.connect();
    if (this.#given.worksheet) return;

    const { kinds, count, seed } = this.#syllabus;
    const name = `quiz:${kinds.join('-')}:${count}`;
    this.#activity.join(name, this.#given.practice ? 0 : count);

    const identity = [name, this.id, seed, this.for].join();
    if (identity !== this.#identity || (this.turn && this.#paper.hasMovedOnFrom(this.turn))) this.#leaveTurn();
    this.#identity = identity;

    const usesOwnGames = !this.for || this.#follower.isLost;
    if (this.#isWaiting && usesOwnGames) this.turn = this.#paper.nextTurn();
  }

  protected override render(): TemplateResult {
    const names = this.#given.pointers ?? this.#follower.frame?.names;
    const wording = new Wording(quizVoices[this.say.language], this.say, this.#size.across, names);
    if (!this.#given.worksheet) return this.themed([this.#size.gauge, this.#panel(wording)]);

    const questions = Array.from({ length: this.#paper.count }, (_, place) => this.#paper.questionAt(place));
    return this.themed([this.#size.gauge, worksheet(questions, this.#given.worksheet === 'key', wording)]);
  }

  get #syllabus(): Syllabus {
    const { ask, questions, seed } = this.#given;
    const usualKinds = this.for ? KINDS : USUAL_KINDS;
    return { kinds: ask?.length ? ask : usualKinds, count: questions, seed };
  }

  /** Whether a question is wanted. */
  get #isWaiting(): boolean {
    return this.#activity.isReady && !this.turn && this.#paper.hasMore;
  }

  #panel(wording: Wording): TemplateResult {
    const { turn, message } = this;
    const actions = turn && this.#actionsFor(turn);
    const verdict = turn?.given === undefined ? undefined : wording.verdict(turn.question, turn.given);
    const remark = message && html`<p class="note verdict">${wording.t(message)}</p>`;
    return html`<div class="panel quiz" part="panel">
      ${this.#heading(wording)}
      ${turn && actions ? asking(turn, wording, actions) : this.#between(wording)}
      <div role="status">${verdict ?? nothing}${remark ?? nothing}</div>
      ${verdict && actions ? afterVerdict(wording, actions) : nothing}
      ${this.#activity.notice(this.say.language)}
    </div>`;
  }

  #standing({ t }: Wording): string {
    return t('standing', { right: rightIn(this.#paper.marks), total: this.#paper.count });
  }

  #heading(wording: Wording): TemplateResult {
    const { t } = wording;
    const { count, marks, nextPlace, isPractising } = this.#paper;
    const place = this.turn?.place ?? nextPlace;
    const afterLast = t(isPractising ? 'practice' : 'done');
    const symbols = marks.replaceAll('1', '✓').replaceAll('0', '✗').padEnd(count, '○');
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
      <div class="row">
        ${button(t('practise'), () => this.#practise())}
        ${this.#activity.canClear ? button(t('clear'), () => this.#clear()) : nothing}
      </div>`;
  }

  #actionsFor(turn: Turn): TurnActions {
    return {
      type: (typed) => this.#show({ ...turn, typed }),
      check: (typed) => this.#check({ ...turn, typed }),
      goOn: () => this.#goOn(turn),
      watchAgain: () => this.#playStep(turn),
      tryAgain: () => {
        this.#show({ ...turn, typed: '', given: undefined, isAfter: false, isRetry: true });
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

  #askAboutGame(question: Question | undefined, wasInUse: boolean): void {
    this.#show(this.#paper.nextTurn(question), question ? undefined : 'otherGame');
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

  #check(turn: Turn): void {
    const { question, typed } = turn;
    const given = readAnswer(question, typed, quizVoices[this.say.language]);
    if (given === undefined) return this.#show(turn, typeof question.answer === 'number' ? 'needNumber' : 'needCell');
    this.#paper.mark({ ...turn, given });
    this.#playStep({ ...turn, given });
    this.#focus('.next');
  }

  #playStep(answered: Turn): void {
    const turn = { ...answered, isAfter: false };
    this.#show(turn);
    setTimeout(() => {
      if (turn === this.turn) this.#show({ ...turn, isAfter: true });
    }, STEP_DELAY_MS);
  }

  #goOn(turn: Turn): void {
    this.#paper.finish(turn);
    this.#leaveTurn();
    const game = this.#follower.target;
    if (game && this.#isWaiting) game.focus();
    else this.#focus('.prompt');
  }

  #practise(): void {
    this.#paper.startPractice();
    this.#show();
    this.#focus('.prompt');
  }

  /** The first press only warns. */
  #clear(): void {
    if (this.message !== 'sure') return this.#show(undefined, 'sure');
    this.#paper.clear();
    this.#show();
    this.#focus('.prompt');
  }

  #leaveTurn(): void {
    this.#show();
    this.#watcher.release();
  }
}
