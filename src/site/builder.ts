import { html, render } from 'lit';
import { embedCode } from '../elements/snake-game/share.js';
import { OPTION_NAMES } from '../input/options.js';
import { effectiveOptions, gameFields, viewFields, type Choices } from './builder-fields.js';
import { VIEW_ATTRIBUTES } from './linked-view.js';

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
    if (name !== 'moves' && (OPTION_NAMES as string[]).includes(name))
      this.#choices.moves = this.#replay.get('moves') ?? '';
    this.#choices[name] = value;
    this.#apply();
    if (name === 'moves') this.#game.reset();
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
    return this.#game
      .toReplay()
      .replace(/tick=\d+$/, (tick) => `${pilot ? `pilot=${pilot}&` : ''}${this.#choices.fromStart ? 'tick=0' : tick}`);
  }

  async #copy(field: HTMLTextAreaElement): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.#status = 'Copied.';
    } catch {
      this.#status = 'The text is selected: copy it with Ctrl+C.';
    }
    this.#render();
  }

  #render(): void {
    const replay = this.#sharedReplay();
    const view = new URLSearchParams(this.#view).toString();
    const link = `${new URL('index.html', location.href)}#${view && `${view}&`}${replay}`;
    const embed = embedCode({ replay, ...this.#view }).replace(
      /src="[^"]*"/,
      `src="${location.protocol === 'file:' ? 'snake-game.js' : new URL('snake-game.js', location.href)}"`,
    );
    // Moves that were refused stay as they were typed, to be mended.
    const moves = this.#game.error?.includes('moves=')
      ? this.#choices.moves
      : (this.#replay.get('moves') ?? '').replace(/(?<!^)(?=\D)/g, ' ');
    const output = (name: string, label: string, text: string) => html`<div class="output">
      <label>${label}<textarea name=${name} readonly rows="3" .value=${text}></textarea></label>
      <button @click=${() => this.#copy(this.root.querySelector(`[name=${name}]`)!)}>Copy ${label.toLowerCase()}</button>
    </div>`;

    render(
      html`
      <fieldset><legend>Game</legend>${gameFields(this.#choices, this.#choose)}</fieldset>
      <fieldset><legend>Look</legend>${viewFields(this.#choices, this.#choose)}</fieldset>
      ${this.#game}
      <div class="output">
        <label>Moves, recorded or typed<textarea name="moves" rows="2" .value=${moves ?? ''} placeholder="R5 D3 L"
          @change=${({ target }: Event) => this.#choose('moves', (target as HTMLTextAreaElement).value)}></textarea></label>
        <button @click=${() => (this.#choose('moves', ''), this.#render())}>Clear moves</button>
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
