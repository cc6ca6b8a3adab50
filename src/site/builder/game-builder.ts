import { ContextEvent } from '@lit/context';
import { html, nothing, render } from 'lit';
import { attributeName } from '../../core/input/attribute.js';
import { readNamed } from '../../core/input/input-error.js';
import { formatLink } from '../../core/input/link.js';
import { LOOK_PROPERTIES } from '../../core/input/look.js';
import { embedCode } from '../../core/input/markup.js';
import { formatMoves, parseMoves } from '../../core/input/moves.js';
import { OPTION_NAMES } from '../../core/input/options.js';
import { gameMessages } from '../../i18n/messages/game.js';
import { frameContext } from '../../ui/controllers/provider.js';
import { overhearRequests, type Request } from '../../ui/frames/requests.js';
import { builderText as t } from '../messages.js';
import { PAGE_LANGUAGE } from '../page-language.js';
import { pageAddress, scriptAddress } from './addresses.js';
import { type Choices, type FieldEvent, withoutRefused } from './fields.js';
import { effectiveOptions, gameFields, viewFields } from './game-fields.js';
import { outputs } from './outputs.js';

const VIEW_ATTRIBUTES = LOOK_PROPERTIES.map(attributeName);

/** One letter for each tick, from moves as a replay writes them. */
const spelledOut = (moves: string) => moves.replace(/(\D)(\d+)/g, (_, move: string, count) => move.repeat(count));

/** The builder's field that one of the game's own controls stands for. */
function choiceIn(request: Request): [name: string, value: string] | undefined {
  if (request.type === 'pilot') return ['pilot', request.pilot === 'none' ? '' : request.pilot];
  if (request.type === 'codeLanguage') return ['code-language', request.language];
  if (request.type === 'speed' && request.speed !== 'byKey') return ['tick-ms', String(request.speed)];
  return undefined;
}

/** Lets a teacher pick options, record moves by playing, and copy a link or embed code. */
export class GameBuilder {
  #game = document.createElement('snake-game');
  /** Moves that were refused stay as they were typed, to be fixed. */
  #refusal?: { text: string; message: string };

  /** The recording and its tick are among the `choices`. `changed` is told of each change to them. */
  constructor(
    private root: HTMLElement,
    private choices: Choices,
    private changed: () => void,
  ) {
    this.#apply(Number(choices.tick) || 0);
    this.#game.addEventListener('snake-seek', () => this.#keepThroughRestart());
    overhearRequests(root, (request) => this.#follow(request));
    this.#game.dispatchEvent(new ContextEvent(frameContext, root, () => queueMicrotask(() => this.#record()), true));
  }

  get #replay(): URLSearchParams {
    return new URLSearchParams(this.#game.toReplay());
  }

  get #movesInGame(): string {
    return this.#replay.get('moves') ?? '';
  }

  get #view(): Choices {
    const { choices } = this;
    return Object.fromEntries(VIEW_ATTRIBUTES.flatMap((name) => (choices[name] ? [[name, choices[name]]] : [])));
  }

  #choose = (name: string, value: string): void => {
    this.choices[name] = value;
    this.#apply(this.#game.currentTick);
  };

  /** The game answers the request first. */
  #follow(request: Request): void {
    const choice = choiceIn(request);
    if (!choice) return;
    setTimeout(() => {
      const wasPlaying = this.#game.playing;
      this.#choose(...choice);
      if (wasPlaying) this.#game.play();
    });
  }

  /** Moves that cannot be read leave the recording as it is. */
  #typeMoves(text: string): void {
    this.#refusal = undefined;
    const moves = readNamed(
      'moves',
      text,
      (raw) => formatMoves(parseMoves(raw)),
      (error) => {
        this.#refusal = { text, message: error.describe(gameMessages(PAGE_LANGUAGE)) };
      },
    );
    if (this.#refusal) return this.#render();
    this.choices.moves = moves ?? '';
    this.#apply(0);
    this.#game.reset();
  }

  /** Restart and Play again open the game as its attributes describe it, so the recording must be among those. */
  #keepThroughRestart(): void {
    const isBehind = (this.#game.getAttribute('moves') ?? '') !== (this.choices.moves ?? '');
    if (this.#game.currentTick === 0 && isBehind) this.#apply(0);
  }

  /** A new option replays the recording, up to the same tick. */
  #apply(tick: number): void {
    const game = this.#game;
    const { choices } = this;
    const wanted: Partial<Choices> = {
      ...this.#view,
      ...effectiveOptions(choices),
      moves: choices.moves,
      autoplay: '',
    };
    for (const name of [...OPTION_NAMES, ...VIEW_ATTRIBUTES]) {
      if (wanted[name]) game.setAttribute(name, wanted[name]);
      else game.removeAttribute(name);
    }
    if (game.currentTick !== tick) game.seek(tick);
    this.#render();
  }

  #record(): void {
    const { choices } = this;
    const moves = this.#movesInGame;
    // An option that ends the game sooner must not cut the recording short.
    if (!spelledOut(choices.moves ?? '').startsWith(spelledOut(moves))) {
      choices.moves = moves;
      choices.seed ||= this.#replay.get('seed') ?? '';
      this.#refusal = undefined;
    }
    choices.tick = String(this.#game.currentTick || '');
    this.#render();
    this.changed();
  }

  /** The recording, then the pilot that takes over from it, then the tick. */
  #sharedReplay(): string {
    const { pilot } = effectiveOptions(this.choices);
    const takeOver = pilot ? `pilot=${pilot}&` : '';
    const tick = this.choices.fromStart ? 0 : this.#game.currentTick;
    return this.#game.toReplay().replace(/tick=\d+$/, `${takeOver}tick=${tick}`);
  }

  #render(): void {
    const replay = this.#sharedReplay();
    const view = withoutRefused(this.#view, this.#game.error);
    const link = formatLink(pageAddress('index.html'), replay, view);
    const embed = embedCode(scriptAddress('snake-game.js'), replay, view);
    const moves = this.#refusal?.text ?? (this.choices.moves ?? '').replace(/(?<!^)(?=\D)/g, ' ');
    const form = { choices: this.choices, choose: this.#choose };

    render(
      html`
      <p>${t('howToRecord')}</p>
      <fieldset><legend>${t('game')}</legend>${gameFields(form)}</fieldset>
      <fieldset><legend>${t('look')}</legend>${viewFields(form)}</fieldset>
      ${this.#game}
      <div class="output">
        <label>${t('moves')}<textarea name="moves" rows="2" autocomplete="off" .value=${moves}
          placeholder="R5 D3 L" @change=${({ target }: FieldEvent) => this.#typeMoves(target.value)}></textarea></label>
        <button @click=${() => this.#typeMoves('')}>${t('clearMoves')}</button>
      </div>
      ${this.#refusal ? html`<p class="refusal" role="alert">${this.#refusal.message}</p>` : nothing}
      ${outputs(link, embed, 'snake-game.js', 'Snake')}
    `,
      this.root,
    );
  }
}
