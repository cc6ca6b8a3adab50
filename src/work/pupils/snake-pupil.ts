import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { present } from '../../core/structures/checked.js';
import { type ProgressKey, progressMessages } from '../../i18n/messages/progress.js';
import type { Translator } from '../../i18n/translator.js';
import { isEnter } from '../../ui/controllers/events.js';
import { define } from '../../ui/elements/define.js';
import { KitElement } from '../../ui/elements/kit-element.js';
import { dialogStyles } from '../../ui/styles/dialog.js';
import { theme } from '../../ui/styles/theme.js';
import { button, firstClickOnly } from '../../ui/views/widgets.js';
import { pageProgress } from '../progress.js';
import { watchProgress } from '../watch.js';
import { labelOf, summaryOf } from './labels.js';
import { cleanName, MAX_NAME_LENGTH, namesakesOf, type Pupil } from './pupils.js';
import { styles } from './styles.js';

/** Firefox gives each file on a disk a storage of its own. */
const keepsPagesApart = () => location.protocol === 'file:' && navigator.userAgent.includes('Firefox/');

/** What the dialog shows. */
type View = { kind: 'list' } | { kind: 'namesakes'; name: string } | { kind: 'erase' | 'join'; pupil: Pupil };
const LIST: View = { kind: 'list' };

/** Says whose work is on show, and changes pupil for the whole site. Its tag is not public. */
class SnakePupil extends KitElement {
  static override styles = [theme, dialogStyles, styles];

  /** Absent while the dialog is closed. */
  @state() private view?: View;

  constructor() {
    super();
    watchProgress(this);
  }

  /** Starts a new pupil's work. If the name is known here, it first asks whether that is her. */
  startAs(name: string): void {
    const { store } = pageProgress();
    if (namesakesOf(name, store.pupils).length > 0) this.#show({ kind: 'namesakes', name });
    else this.#choose(store.addPupil(name));
  }

  protected override render(): unknown {
    const t = this.#t;
    const { pupil, learner, store, isLoaded, isPreview } = pageProgress();
    if (learner || isPreview) return nothing;
    const closed = () => {
      if (!this.#dialog.open) this.view = undefined;
    };
    const mayBeHers = isLoaded && store.isBlank(pupil.id) && store.pupils.length > 0;
    return this.themed(html`<div class="who controls">
        ${mayBeHers ? html`<span class="muted">${t('workIsHere')}</span>` : nothing}
        <bdi translate="no">${pupil.name && labelOf(pupil, t)}</bdi>${button(t('changePupil'), () => this.#show(LIST))}
      </div>
      <dialog aria-label=${t('whoWorks')} @close=${closed}>${this.view ? this.#panel(this.view) : nothing}</dialog>`);
  }

  get #t(): Translator<ProgressKey> {
    return progressMessages(this.say.language);
  }

  get #dialog(): HTMLDialogElement {
    return present(this.find<HTMLDialogElement>('dialog'));
  }

  #panel(view: View): TemplateResult {
    const t = this.#t;
    return html`<div class="panel">
      <div class="heading"><b>${t('whoWorks')}</b>${button(this.say('close'), () => this.#dialog.close())}</div>
      ${this.#content(view)}
      ${pageProgress().storeTrouble === 'unsaved' ? html`<p class="note">${t('pupilUnsaved')}</p>` : nothing}
      ${keepsPagesApart() ? html`<p class="note">${t('pagesApart')}</p>` : nothing}
    </div>`;
  }

  #content(view: View): unknown {
    const t = this.#t;
    const { store, pupil: current } = pageProgress();
    if (view.kind === 'list') return [this.#newcomer(), html`<ul>${store.pupils.map(this.#row)}</ul>`];
    if (view.kind === 'namesakes') return this.#namesakes(view.name);

    const { id } = view.pupil;
    const names = { name: labelOf(view.pupil, t), current: labelOf(current, t) };
    return view.kind === 'erase'
      ? this.#warning(t('eraseWarning', names), 'keepWork', 'eraseForGood', () => store.erase(id))
      : this.#warning(t('joinWarning', names), 'keepApart', 'joinWork', () => void store.join(current.id, id));
  }

  #newcomer(): TemplateResult {
    const t = this.#t;
    const { pupil, store } = pageProgress();
    const withName = (act: (name: string) => void) => (event: Event) => {
      event.preventDefault();
      const field = present(this.find<HTMLInputElement>('input'));
      field.value = cleanName(field.value);
      if (field.reportValidity()) act(field.value);
    };
    const start = withName((name) => this.startAs(name));
    const claim = withName((name) => {
      this.#dialog.close();
      store.rename(pupil.id, name);
    });
    const isUnclaimed = !pupil.name && !store.isBlank(pupil.id);
    // A frame's sandbox may forbid forms.
    return html`<div class="field">
        <label>${t('yourName')}<input required autofocus maxlength=${MAX_NAME_LENGTH} autocomplete="off"
          @keydown=${(event: KeyboardEvent) => isEnter(event) && start(event)} /></label>
        <button class="main" @click=${start}>${t('startMine')}</button>
      </div>
      ${isUnclaimed ? html`<div class="row">${button(t('claimWork'), claim)}</div>` : nothing}
      <p class="muted">${t('nothingErased')}</p>`;
  }

  #namesakes(name: string): TemplateResult {
    const t = this.#t;
    const { store } = pageProgress();
    const row = (pupil: Pupil) =>
      html`<li>
        <span class="pupil">${summaryOf(pupil, t, true)}</span>
        ${button(
          t('thatIsMe'),
          firstClickOnly(() => this.#choose(pupil.id)),
        )}
      </li>`;
    const startAnother = firstClickOnly(() => this.#choose(store.addPupil(name)));
    // The focus is on no button, so that a second Enter answers nothing.
    return html`<p tabindex="-1" autofocus>${t('isThatYou', { name })}</p>
      <ul>${namesakesOf(name, store.pupils).map(row)}</ul>
      <div class="row">${button(t('someoneElse'), startAnother)}</div>`;
  }

  #row = (pupil: Pupil): TemplateResult => {
    const t = this.#t;
    const { store, pupil: current } = pageProgress();
    const name = labelOf(pupil, t);
    const isCurrent = pupil.id === current.id;
    const ask = (kind: 'erase' | 'join') =>
      button(
        t(`${kind}Pupil`, { name }),
        firstClickOnly(() => this.#show({ kind, pupil })),
        { content: t(kind) },
      );
    const hasNamesake = namesakesOf(pupil.name, store.pupils).length > 1;
    return html`<li>
      <button class="pupil" aria-current=${isCurrent} @click=${firstClickOnly(() => this.#choose(pupil.id))}>
        ${summaryOf(pupil, t, hasNamesake)}
      </button>
      ${isCurrent || store.isBlank(current.id) ? nothing : ask('join')}${ask('erase')}
    </li>`;
  };

  #warning(text: string, cancel: ProgressKey, confirm: ProgressKey, act: () => void): TemplateResult {
    const t = this.#t;
    const goAhead = () => {
      act();
      this.#show(LIST);
    };
    return html`<p class="error" role="alert">${text}</p>
      <div class="row">
        <button class="main" autofocus @click=${firstClickOnly(() => this.#show(LIST))}>${t(cancel)}</button>
        ${button(t(confirm), firstClickOnly(goAhead))}
      </div>`;
  }

  #show(view: View): void {
    this.view = view;
    // Only then is its content there, to take the focus.
    void this.updateComplete.then(() => {
      if (this.isConnected && !this.#dialog.open) this.#dialog.showModal();
      this.find('[autofocus]')?.focus();
    });
  }

  #choose(pupilId: string): void {
    this.#dialog.close();
    void pageProgress().choose(pupilId);
  }
}

define('snake-pupil', SnakePupil);
