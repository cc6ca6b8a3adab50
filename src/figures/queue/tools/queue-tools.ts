import '../../code/code-panel.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { InputError } from '../../../core/input/input-error.js';
import type { CodeLanguage } from '../../../core/input/look.js';
import { frameCode } from '../../../core/input/markup.js';
import { QUERIES } from '../../../core/structures/steps.js';
import { toolsMessages } from '../../../i18n/messages/tools.js';
import type { Translator } from '../../../i18n/translator.js';
import { barePage, numberOnPage, reveal } from '../../../ui/controllers/address.js';
import { type Host, whileConnected } from '../../../ui/controllers/connection.js';
import { Dialog } from '../../../ui/elements/dialog.js';
import type { Request } from '../../../ui/frames/requests.js';
import { namesOf, titleOf } from '../../../ui/views/names.js';
import { button } from '../../../ui/views/widgets.js';
import { queueListing } from '../../code/listings/queue.js';
import type { StandaloneQueue } from '../standalone-queue.js';
import { formatQueueLink, openQueueLink } from './link.js';
import { type ControlsState, singleButtons } from './operation-controls.js';
import { answerView, ask } from './queries.js';

/** A link opens a queue with all its parts. */
const FRAME_HEIGHT = 640;

export interface ToolsState extends ControlsState {
  /** Whether the page has listed what is shown. */
  hasOwnShow: boolean;
  /** The language that the page opens the code in. */
  codeLanguage: CodeLanguage;
}

/** What a queue alone has under its buttons: peek and the two tests, its code, and a link to it. */
export class QueueTools {
  /** The pupil's choices. Her language stands until the page names another. */
  #isCodeOpen = false;
  #stopsAtFirstLine = false;
  #chosenLanguage?: { language: CodeLanguage; over: CodeLanguage };

  #dialog: Dialog;
  #linkErrors: InputError[] = [];
  /** The queue at the last update, and how many of its actions had been begun. */
  #seen?: { standalone: StandaloneQueue; done: number };

  /** `state` gives nothing while the queue follows another element. */
  constructor(
    private host: Host,
    private state: () => ToolsState | undefined,
  ) {
    this.#dialog = new Dialog(host);
    whileConnected(host, (signal) => addEventListener('hashchange', () => this.#followLink(), { signal }));
  }

  /** An author who lists what is shown has decided about the code. Otherwise the pupil does. */
  get showsCode(): boolean {
    const state = this.state();
    return !!state && (state.hasOwnShow ? state.show.includes('code') : this.#isCodeOpen);
  }

  /** To be called before each drawing. */
  update(): void {
    const standalone = this.state()?.standalone;
    if (!standalone) return;
    const seen = this.#seen;
    if (!seen) this.#followLink();
    else if (seen.standalone !== standalone) this.#linkErrors = [];

    const hasJustActed = seen?.standalone === standalone && standalone.done > seen.done && !standalone.isHalted;
    if (hasJustActed && this.#stopsAtFirstLine && this.showsCode) standalone.goTo(standalone.done, 'seek', 1);
    this.#seen = { standalone, done: standalone.done };
  }

  /** Answers the code panel. */
  answer(request: Request): void {
    const state = this.state();
    if (!state) return;
    if (request.type === 'stepLine') state.change((now) => now.stepLine(request.lines));
    if (request.type === 'copyCode') this.#dialog.offer('copy', { code: request.code });
    if (request.type === 'codeLanguage')
      this.#chosenLanguage = { language: request.language, over: state.codeLanguage };
    this.host.requestUpdate();
  }

  render(state: ToolsState): TemplateResult {
    const { standalone, say, show } = state;
    const { frame } = standalone;
    const hasQueries = show.includes('buttons');
    const answer = answerView(frame, namesOf(frame, say), toolsMessages(say.language));
    const error = this.#linkErrors.map((each) => each.describe(say)).join('\n');
    return html`<div class="queue-tools">
      ${hasQueries ? this.#queryButtons(state) : singleButtons(state)}${this.#codeAndShareButtons(state)}
      ${hasQueries ? html`<p class="wide" role="status">${answer}</p>` : nothing}
      ${error ? html`<p class="wide error" role="alert">${error}</p>` : nothing}
      ${this.showsCode ? this.#code(state) : nothing}${this.#dialog.render(say)}
    </div>`;
  }

  #queryButtons({ say, change }: ToolsState): TemplateResult {
    const t = toolsMessages(say.language);
    const buttons = QUERIES.map((topic) => button(t(topic), () => change((now) => ask(now, topic))));
    return html`<div class="row controls">${buttons}</div>`;
  }

  #codeAndShareButtons({ standalone, say, show, hasOwnShow }: ToolsState): unknown {
    const toggle = () => {
      this.#isCodeOpen = !this.#isCodeOpen;
      this.host.requestUpdate();
    };
    const code = html`<button aria-expanded=${this.#isCodeOpen} @click=${toggle}>${say('code')}</button>`;
    const share = show.includes('share') ? button(say('share'), () => this.#share(standalone, say)) : nothing;
    if (hasOwnShow && share === nothing) return nothing;
    return html`<div class="row controls">${hasOwnShow ? nothing : code}${share}</div>`;
  }

  #code({ say, codeLanguage }: ToolsState): TemplateResult {
    const language = this.#chosenLanguage?.over === codeLanguage ? this.#chosenLanguage.language : codeLanguage;
    const onChange = ({ target }: { target: HTMLInputElement }) => {
      this.#stopsAtFirstLine = target.checked;
    };
    return html`<label class="row controls wide">
        <input type="checkbox" .checked=${this.#stopsAtFirstLine} @change=${onChange} />
        ${toolsMessages(say.language)('byLine')}
      </label>
      <snake-code-panel class="wide" nested .language=${language} .listing=${queueListing}></snake-code-panel>`;
  }

  #share(standalone: StandaloneQueue, say: Translator): void {
    const address = this.host.id || `${numberOnPage(this.host)}`;
    const linkTo = (page: string, queue: string) =>
      `${page.split('#')[0]}#${formatQueueLink(standalone, queue, standalone.frame.names)}`;
    const bare = barePage();
    const frame = bare && frameCode(linkTo(bare, '1'), say(titleOf(standalone.queue)), FRAME_HEIGHT);
    this.#dialog.offer('share', { link: linkTo(location.href, address), ...(frame && { frame }) });
  }

  #followLink(): void {
    const { host } = this;
    const state = this.state();
    const link = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
    const address = link.get('queue');
    if (!state || !address || (address !== host.id && address !== `${numberOnPage(host)}`)) return;

    this.#linkErrors = [];
    state.change((now) => openQueueLink(link, now, (error) => this.#linkErrors.push(error)));
    reveal(host);
  }
}
