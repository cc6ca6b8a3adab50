import '../../code/code-panel.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { InputError } from '../../../core/input/input-error.js';
import type { CodeLanguage } from '../../../core/input/look.js';
import { frameCode } from '../../../core/input/markup.js';
import { isInArray } from '../../../core/structures/queue.js';
import { QUERIES } from '../../../core/structures/steps.js';
import { toolsMessages } from '../../../i18n/messages/tools.js';
import { barePage, numberOnPage, reveal } from '../../../ui/controllers/address.js';
import { type Host, whileConnected } from '../../../ui/controllers/connection.js';
import { Dialog } from '../../../ui/elements/dialog.js';
import type { Request } from '../../../ui/frames/requests.js';
import { namesOf, titleOf } from '../../../ui/views/names.js';
import { button } from '../../../ui/views/widgets.js';
import type { StructureKind } from '../figure.js';
import type { Standalone } from '../standalone.js';
import { formatLink, openLink } from './link.js';
import { type ControlsState, singleButtons } from './operation-controls.js';
import { answerView, ask } from './queries.js';

/** A link opens a structure with all its parts. */
const FRAME_HEIGHT = 640;

export interface ToolsState extends ControlsState {
  kind: StructureKind;
  /** Whether the page has listed what is shown. */
  hasOwnShow: boolean;
  /** The language that the page opens the code in. */
  codeLanguage: CodeLanguage;
}

/** What a structure alone has under its buttons: peek and the two tests, its code, and a link to it. */
export class StructureTools {
  /** The pupil's choices. Her language stands until the page names another. */
  #isCodeOpen = false;
  #stopsAtFirstLine = false;
  #chosenLanguage?: { language: CodeLanguage; over: CodeLanguage };

  #dialog: Dialog;
  #linkErrors: InputError[] = [];
  /** The structure at the last update, and how many of its actions had been begun. */
  #seen?: { standalone: Standalone; done: number };

  /** `state` gives nothing while the host follows another element. */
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
    const hasQueries = show.includes('buttons') && isInArray(standalone.queue);
    const answer = answerView(frame, namesOf(frame, say), toolsMessages(say.language));
    const error = this.#linkErrors.map((each) => each.describe(say)).join('\n');
    return html`<div class="structure-tools">
      ${hasQueries ? this.#queryButtons(state) : singleButtons(state)}${this.#codeAndShareButtons(state)}
      ${hasQueries ? html`<p class="wide" role="status">${answer}</p>` : nothing}
      ${error ? html`<p class="wide error" role="alert">${error}</p>` : nothing}
      ${this.showsCode ? this.#code(state) : nothing}${this.#dialog.render(say)}
    </div>`;
  }

  #queryButtons({ kind, say, change }: ToolsState): TemplateResult {
    const t = toolsMessages(say.language);
    const buttons = QUERIES.map((topic) =>
      button(t(kind.format.name === 'stack' ? `stack.${topic}` : topic), () => change((now) => ask(now, topic))),
    );
    return html`<div class="row controls">${buttons}</div>`;
  }

  #codeAndShareButtons(state: ToolsState): unknown {
    const { say, show, hasOwnShow } = state;
    const toggle = () => {
      this.#isCodeOpen = !this.#isCodeOpen;
      this.host.requestUpdate();
    };
    const code = html`<button aria-expanded=${this.#isCodeOpen} @click=${toggle}>${say('code')}</button>`;
    const share = show.includes('share') ? button(say('share'), () => this.#share(state)) : nothing;
    if (hasOwnShow && share === nothing) return nothing;
    return html`<div class="row controls">${hasOwnShow ? nothing : code}${share}</div>`;
  }

  #code({ kind, say, codeLanguage }: ToolsState): TemplateResult {
    const language = this.#chosenLanguage?.over === codeLanguage ? this.#chosenLanguage.language : codeLanguage;
    const onChange = ({ target }: { target: HTMLInputElement }) => {
      this.#stopsAtFirstLine = target.checked;
    };
    return html`<label class="row controls wide">
        <input type="checkbox" .checked=${this.#stopsAtFirstLine} @change=${onChange} />
        ${toolsMessages(say.language)('byLine')}
      </label>
      <snake-code-panel class="wide" nested .language=${language} .listing=${kind.listing}></snake-code-panel>`;
  }

  #share({ kind, standalone, say }: ToolsState): void {
    const address = this.host.id || `${numberOnPage(this.host)}`;
    const linkTo = (page: string, id: string) =>
      `${page.split('#')[0]}#${formatLink(kind, standalone, id, standalone.frame.names)}`;
    const bare = barePage();
    const frame = bare && frameCode(linkTo(bare, '1'), say(titleOf(standalone.queue)), FRAME_HEIGHT);
    this.#dialog.offer('share', { link: linkTo(location.href, address), ...(frame && { frame }) });
  }

  #followLink(): void {
    const { host } = this;
    const state = this.state();
    const link = new URLSearchParams(location.hash.slice(1).replaceAll('&amp;', '&'));
    const address = state && link.get(state.kind.format.name);
    if (!state || !address || (address !== host.id && address !== `${numberOnPage(host)}`)) return;

    this.#linkErrors = [];
    state.change((now) => openLink(state.kind, link, now, (error) => this.#linkErrors.push(error)));
    reveal(host);
  }
}
