import '../pupils/snake-pupil.js';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { present } from '../../core/structures/checked.js';
import { type ProgressKey, progressMessages } from '../../i18n/messages/progress.js';
import type { Translator } from '../../i18n/translator.js';
import { copyField } from '../../ui/controllers/clipboard.js';
import { downloadText } from '../../ui/controllers/download.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { theme } from '../../ui/styles/theme.js';
import { button } from '../../ui/views/widgets.js';
import { needsFile } from '../footer.js';
import { pageProgress } from '../progress.js';
import { cleanName, MAX_NAME_LENGTH, nameKey, namesakesOf } from '../pupils/pupils.js';
import { standingText } from '../status-text.js';
import { choiceStyles } from '../styles.js';
import { watchProgress } from '../watch.js';
import { formatCode, type HandIn } from './code.js';
import { pack, type Scope } from './packing.js';
import { Restorer } from './restorer.js';
import { styles } from './styles.js';

/**
 * Gives the pupil's work as a code and as a file, for her teacher or for another computer; and takes either back.
 *
 * @tag snake-hand-in
 * @fires {CustomEvent<{ message: string }>} snake-error - An attribute is bad.
 * @csspart panel - The whole panel.
 * @csspart error - The message about a bad attribute.
 */
export class SnakeHandIn extends KitElement {
  static override styles = [theme, choiceStyles, styles];

  /** What is in the name's field, once the pupil has touched it. */
  @state() private typedName?: string;
  @state() private chosenScope: Scope = 'lesson';
  /** A remark on one code. It goes when the code changes. */
  @state() private remark?: { code: string; text: string };

  #restorer = new Restorer(this);
  #pupilChanges = 0;

  constructor() {
    super();
    watchProgress(this);
  }

  /** The code, for the name and the lessons that are chosen. Empty if the work is past the size limit. */
  toText(): string {
    return formatCode(this.#handIn) ?? '';
  }

  /** Moves the focus to the name, or once there is one to the button that saves the file. */
  override focus(options?: FocusOptions): void {
    this.find(this.#name ? '.main' : '.name')?.focus(options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await pageProgress().loaded;
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { pupilChanges } = pageProgress();
    if (pupilChanges !== this.#pupilChanges) this.typedName = undefined;
    this.#pupilChanges = pupilChanges;
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const handIn = this.#handIn;
    const code = formatCode(handIn) ?? '';
    const remark = this.remark?.code === code ? html`<p class="note">${this.remark.text}</p>` : nothing;
    // An activity that has just finished the lesson says this itself.
    const isRemindedHere = needsFile() && !this.remark && !pageProgress().visit.lastMarked;
    const isReady = handIn.name !== '' && handIn.lessons.length > 0;
    return this.themed(html`<div class="panel stack" part="panel">
      <div class="top"><b class="title">${t('handIn')}</b><snake-pupil nested></snake-pupil></div>
      ${this.#nameField()}
      ${this.#scopeChoice()}
      ${this.#contents(handIn)}
      ${isRemindedHere ? html`<p class="note">${t('mayBeErased')}</p>` : nothing}
      <div class="row">
        <button class="main" @click=${() => this.#offer(() => this.#save())}>${t('saveFile')}</button>
        ${button(t('copyCode'), () => this.#offer(() => this.#copy()))}
      </div>
      <div role="status">${remark}</div>
      ${isReady && code ? this.#codeField(code) : nothing}
      <p class="muted">${t('nothingSent')}</p>
      ${this.#restorer.render(t)}
    </div>`);
  }

  get #t(): Translator<ProgressKey> {
    return progressMessages(this.say.language);
  }

  /** A page with nothing to do on it, such as a course's first page, has only the course to give. */
  get #hasOwnWork(): boolean {
    return pageProgress().members.size > 0;
  }

  get #name(): string {
    const { pupil, pupilChanges } = pageProgress();
    return cleanName(pupilChanges === this.#pupilChanges ? (this.typedName ?? pupil.name) : pupil.name);
  }

  get #handIn(): HandIn {
    return pack(pageProgress(), this.#hasOwnWork ? this.chosenScope : 'course', this.#name);
  }

  #nameField(): unknown {
    const t = this.#t;
    const { pupil, learner, isPreview } = pageProgress();
    const isStored = !learner && !isPreview;
    const name = this.#name;
    const type = ({ target }: { target: HTMLInputElement }) => {
      this.typedName = target.value;
    };
    const nameIfUnnamed = () => isStored && !pupil.name && this.#name && this.#rename();
    const field = html`<label>${t('yourName')}<input class="name" maxlength=${MAX_NAME_LENGTH} autocomplete="off"
      .value=${live(this.typedName ?? pupil.name)} @input=${type} @change=${nameIfUnnamed} /></label>`;

    // The next pupil may sit down and simply type over the last one's name.
    const isAnother = isStored && pupil.name && name && nameKey(name) !== nameKey(pupil.name);
    return [field, isAnother ? this.#whoseWork(pupil.name) : nothing];
  }

  #whoseWork(owner: string): TemplateResult {
    const t = this.#t;
    return html`<div class="note choice">
      <p>${t('savedUnder', { name: owner })}</p>
      <div class="row">
        ${button(t('notMine'), () => this.#changePupil())}${button(t('correctName'), () => this.#rename())}
      </div>
    </div>`;
  }

  #scopeChoice(): unknown {
    if (!this.#hasOwnWork || pageProgress().learner) return nothing;
    const choice = (scope: Scope) => {
      const choose = () => {
        this.chosenScope = scope;
      };
      return html`<label class="row"><input type="radio" name="scope" .checked=${live(scope === this.chosenScope)}
        @change=${choose} />${this.#t(scope)}</label>`;
    };
    return html`<div class="row scopes" role="radiogroup" aria-label=${this.#t('whatToHandIn')}>
      ${choice('lesson')}${choice('course')}
    </div>`;
  }

  #contents({ lessons }: HandIn): TemplateResult {
    const t = this.#t;
    if (lessons.length === 0) return html`<p class="muted">${t('nothingYet')}</p>`;
    const row = (lesson: HandIn['lessons'][number]) =>
      html`<li><span>${lesson.title ?? lesson.name}</span> <span class="muted">${standingText(lesson, t)}</span></li>`;
    return html`<ul>${lessons.map(row)}</ul>`;
  }

  #codeField(code: string): TemplateResult {
    const selectAll = ({ target }: { target: HTMLTextAreaElement }) => target.select();
    return html`<label>${this.#t('yourCode')}<textarea class="code" readonly rows="3" translate="no" .value=${code}
      @focus=${selectAll}></textarea></label>`;
  }

  #rename(): void {
    const { store, pupil } = pageProgress();
    if (pupil.id) store.rename(pupil.id, this.#name);
  }

  #changePupil(): void {
    this.find('.name')?.focus();
    this.find<HTMLElement & { startAs(name: string): void }>('snake-pupil')?.startAs(this.#name);
  }

  /** Hands over the code in some way, or else says what it lacks. */
  async #offer(handOver: () => string | Promise<string>): Promise<void> {
    const t = this.#t;
    const { name, lessons } = this.#handIn;
    const code = this.toText();
    let text;
    if (lessons.length === 0) text = t('nothingYet');
    else if (!name) text = t('needName');
    else text = code ? await handOver() : t('workTooLarge');
    if (!name) this.find('.name')?.focus();
    this.remark = { code, text };
  }

  #save(): string {
    const { name, lessons } = this.#handIn;
    const subject = lessons.length === 1 ? lessons[0]?.name : this.#t('course');
    const { store, pupil } = pageProgress();
    // In a shared folder, one namesake's file would replace another's.
    const suffix = namesakesOf(name, store.pupils).length > 1 ? ` - ${pupil.token.slice(-4)}` : '';
    const file = `${`${name} - ${subject}${suffix}`.replace(/[\\/:*?"<>|.]/g, '_')}.txt`;
    downloadText(file, `${this.#t('fileHeading')}\r\n\r\n${this.toText()}\r\n`);
    return this.#t('fileSaved', { file });
  }

  async #copy(): Promise<string> {
    const outcome = await copyField(present(this.find<HTMLTextAreaElement>('.code')));
    return outcome === 'copied' ? this.#t('codeCopied') : this.say(outcome);
  }
}

define('snake-hand-in', SnakeHandIn);

declare global {
  interface HTMLElementTagNameMap {
    'snake-hand-in': SnakeHandIn;
  }
}
