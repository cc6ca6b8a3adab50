import { html, render } from 'lit';
import { attributeName } from '../../input/attribute.js';
import { embedCode, formatLink } from '../../input/link.js';
import { LOOK_PROPERTIES } from '../../input/look.js';
import { OPTION_NAMES } from '../../input/options.js';
import type { Choices, FieldEvent } from './fields.js';
import { effectiveOptions, gameFields, viewFields } from './game-fields.js';
import { addressOf, outputs } from './outputs.js';

const VIEW_ATTRIBUTES = LOOK_PROPERTIES.map(attributeName);

/** Lets a teacher pick options, record moves by playing, and copy a link or embed code. */
export class GameBuilder {
  #choices: Choices = { seed: '7' };
  #game = document.createElement('snake-game');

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

  #render(): void {
    const replay = this.#sharedReplay();
    const link = formatLink(addressOf('index.html'), replay, this.#view);
    const embed = embedCode(addressOf('snake-game.js'), replay, this.#view);
    // Moves that were refused stay as they were typed, to be mended.
    const moves = this.#game.error?.includes('moves=')
      ? this.#choices.moves
      : (this.#replay.get('moves') ?? '').replace(/(?<!^)(?=\D)/g, ' ');
    const form = { choices: this.#choices, choose: this.#choose };

    render(
      html`
      <p>Choose the options, then play: your moves are recorded. Rewind to the moment that the class should see.</p>
      <fieldset><legend>Game</legend>${gameFields(form)}</fieldset>
      <fieldset><legend>Look</legend>${viewFields(form)}</fieldset>
      ${this.#game}
      <div class="output">
        <label>Moves, recorded or typed<textarea name="moves" rows="2" .value=${moves ?? ''} placeholder="R5 D3 L"
          @change=${({ target }: FieldEvent) => this.#choose('moves', target.value)}></textarea></label>
        <button @click=${() => this.#choose('moves', '')}>Clear moves</button>
      </div>
      ${outputs(link, embed, 'snake-game.js')}
    `,
      this.root,
    );
  }
}
