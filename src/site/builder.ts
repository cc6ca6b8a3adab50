import { html, render } from 'lit';
import { copyField } from '../controllers/clipboard.js';
import { english } from '../i18n/say.js';
import { attributeName } from '../input/attribute.js';
import { embedCode, formatLink } from '../input/link.js';
import { LOOK_PROPERTIES } from '../input/look.js';
import { OPTION_NAMES } from '../input/options.js';
import { present } from '../structures/checked.js';
import { effectiveOptions, gameFields, viewFields, type Choices, type FieldEvent } from './builder-fields.js';

const VIEW_ATTRIBUTES = LOOK_PROPERTIES.map(attributeName);

/** Lets a teacher pick options, record moves by playing, and copy a link or embed code. */
export class Builder {
  #choices: Choices = { seed: '7' };
  #game = document.createElement('snake-game');
  #status = '';

  constructor(private root: HTMLElement) {
    for (const type of ['snake-tick', 'snake-seek', 'keyup', 'click'])
      this.#game.addEventListener(type, () => this.#render());
    this.#apply();
  }

  get #replay(): URLSearchParams {
    return new URLSearchParams(this.#game.toReplay());
  }

  #choose = (name: string, value: string): void => {
    // A new option replays the recording, so that no move is lost.
    if (name !== 'moves' && OPTION_NAMES.some((option) => option === name))
      this.#choices.moves = this.#replay.get('moves') ?? '';
    this.#choices[name] = value;
    this.#apply();
    if (name !== 'moves') return;
    this.#game.reset();
    this.#render();
  };

  #apply(): void {
    const choices = this.#choices;
    const wanted: Record<string, string | undefined> = {
      ...this.#view,
      ...effectiveOptions(choices),
      moves: choices.moves,
      autoplay: '',
    };
    for (const name of [...OPTION_NAMES, ...VIEW_ATTRIBUTES]) {
      if (wanted[name]) this.#game.setAttribute(name, wanted[name]);
      else this.#game.removeAttribute(name);
    }
    this.#status = '';
    this.#render();
  }

  get #view(): Choices {
    return Object.fromEntries(
      VIEW_ATTRIBUTES.flatMap((name) => (this.#choices[name] ? [[name, this.#choices[name]]] : [])),
    );
  }

  /** The recording, then the pilot that takes over from it, then the tick. */
  #sharedReplay(): string {
    const { pilot } = effectiveOptions(this.#choices);
    const takeOver = pilot ? `pilot=${pilot}&` : '';
    const tick = this.#choices.fromStart ? 0 : this.#game.currentTick;
    return this.#game.toReplay().replace(/tick=\d+$/, `${takeOver}tick=${tick}`);
  }

  async #copy(name: string): Promise<void> {
    const field = present(this.root.querySelector<HTMLTextAreaElement>(`[name=${name}]`));
    this.#status = english(await copyField(field));
    this.#render();
  }

  #render(): void {
    const replay = this.#sharedReplay();
    const link = formatLink(new URL('index.html', location.href).href, replay, this.#view);
    const embed = embedCode(new URL('snake-game.js', location.href).href, replay, this.#view);
    // Moves that were refused stay as they were typed, to be mended.
    const moves = this.#game.error?.includes('moves=')
      ? this.#choices.moves
      : (this.#replay.get('moves') ?? '').replace(/(?<!^)(?=\D)/g, ' ');
    const output = (name: string, label: string, text: string) => html`<div class="output">
      <label>${label}<textarea name=${name} readonly rows="3" .value=${text}></textarea></label>
      <button @click=${() => this.#copy(name)}>Copy ${label.toLowerCase()}</button>
    </div>`;

    render(
      html`
      <fieldset><legend>Game</legend>${gameFields(this.#choices, this.#choose)}</fieldset>
      <fieldset><legend>Look</legend>${viewFields(this.#choices, this.#choose)}</fieldset>
      ${this.#game}
      <div class="output">
        <label>Moves, recorded or typed<textarea name="moves" rows="2" .value=${moves ?? ''} placeholder="R5 D3 L"
          @change=${({ target }: FieldEvent) => this.#choose('moves', target.value)}></textarea></label>
        <button @click=${() => this.#choose('moves', '')}>Clear moves</button>
      </div>
      ${output('link', 'Link', link)} ${output('embed', 'Embed code', embed)}
      <p role="status">${this.#status}</p>
      <p>A link opens only where this site can be reached. The embed code needs
        <a href="snake-game.js" download>snake-game.js</a> at the address that it names.</p>
    `,
      this.root,
    );
  }
}
