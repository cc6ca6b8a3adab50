// The ways to give a program its keys: a keyboard, an input method, pasting, buttons for a finger, and a phone's own keyboard.
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../core/structures/cell.js';
import type { ProgramKey } from '../../i18n/messages/program.js';
import type { Translator } from '../../i18n/translator.js';
import { END_OF_INPUT, isModifier, keyOf } from '../../runtimes/console/keys.js';
import { type KeyEvent, MAX_PASTED } from '../../runtimes/console/protocol.js';
import { keysFor } from '../../runtimes/console/typing.js';
import { icon } from '../../ui/views/icons.js';
import { button, select } from '../../ui/views/widgets.js';
import type { RunningProgram } from './run.js';

/** What a swipe or an arrow on the pad types. */
const STEERING = {
  '←↑↓→': { left: 'ArrowLeft', up: 'ArrowUp', down: 'ArrowDown', right: 'ArrowRight' },
  'a w s d': { left: 'a', up: 'w', down: 's', right: 'd' },
  'A W S D': { left: 'A', up: 'W', down: 'S', right: 'D' },
  '4 8 2 6': { left: '4', up: '8', down: '2', right: '6' },
};
type Steering = keyof typeof STEERING;

/** The keys that a program seems to steer by. */
export function steeringOf(source: string): Steering {
  if (/\bVK_UP\b/.test(source) || (/\b72\b/.test(source) && /\b75\b/.test(source))) return '←↑↓→';
  if (/'w'|\b119\b/.test(source)) return 'a w s d';
  return source.includes("'W'") ? 'A W S D' : '←↑↓→';
}

/** Tab must always lead out, and F5 reloads. */
const BROWSERS_KEYS = ['Tab', 'F5'];
/** With Ctrl. */
const ENDING_KEYS: Partial<Record<string, string>> = { KeyD: END_OF_INPUT.unix, KeyZ: END_OF_INPUT.windows };
/** What a key that an input method has taken is called. */
const INPUT_METHOD_CODE = 229;

export class KeyInput {
  detected: Steering = '←↑↓→';
  /** Whether the latest text to be pasted was refused. */
  isPasteTooLong = false;
  #chosen?: Steering;

  constructor(
    private running: () => RunningProgram | undefined,
    private onChange: () => void,
  ) {}

  get steering(): Steering {
    return this.#chosen ?? this.detected;
  }

  /** A listener for `keydown`, `keyup` and `focusout`. */
  handleEvent(event: Event): void {
    if (!(event instanceof KeyboardEvent)) return this.#press({ isDown: false });
    const { key, code, type, metaKey, ctrlKey, altKey } = event;
    if (event.isComposing || event.keyCode === INPUT_METHOD_CODE) return;
    const ending = ctrlKey && !altKey ? ENDING_KEYS[code] : undefined;
    // AltGr, which types Polish letters, counts as both.
    const isShortcut =
      !ending && (metaKey || (ctrlKey !== altKey && key !== 'Control' && !event.getModifierState('AltGraph')));
    const given = { isDown: type === 'keydown', key: ending ?? key, code };
    const known = keyOf(given);
    // Ctrl, pressed in order to copy, must not begin another future.
    const isUnwanted = known && isModifier(known) && !this.running()?.session.isTimed;
    if ((isShortcut && given.isDown) || BROWSERS_KEYS.includes(key) || !known || isUnwanted) return;
    event.preventDefault();
    event.stopPropagation();
    this.#press(given);
  }

  readonly paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    event.preventDefault();
    this.isPasteTooLong = text.length > MAX_PASTED;
    if (this.isPasteTooLong) this.onChange();
    else this.#type(text);
  };

  /** A listener for a field's `input` and `compositionend`. A phone's keyboard and an input method tell of no keys, only of text. */
  readonly typed = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    const isForLine = field.localName === 'textarea';
    if (event instanceof InputEvent && event.isComposing && (isForLine || /\P{ASCII}/u.test(field.value))) return;
    this.#type(field.value);
    field.value = '';
  };

  /** What has been typed on this line is given to the program first. */
  endInput(): void {
    const wait = this.running()?.session.history.tick.wait;
    if (wait?.kind === 'key' && wait.hasTyped) this.tap('Enter');
    this.tap(END_OF_INPUT.unix);
  }

  tap(key: string): void {
    for (const isDown of [true, false]) this.#press({ isDown, key });
  }

  steer(direction: Direction): void {
    this.tap(STEERING[this.steering][direction]);
  }

  view(say: Translator, t: Translator<ProgramKey>): TemplateResult {
    const arrows = (['left', 'up', 'down', 'right'] as const).map((direction) =>
      button(say(direction), () => this.steer(direction), { content: icon(direction) }),
    );
    const choose = (steering: Steering) => {
      this.#chosen = steering;
      this.onChange();
    };
    const values = Object.keys(STEERING) as Steering[];
    return html`<div class="keypad controls">
      <div class="row pad" role="group" aria-label=${say('keysSteer')}>${arrows}</div>
      <div class="row">
        ${button('Enter', () => this.tap('Enter'))}${button(t('keySpace'), () => this.tap(' '))}
        ${button('Esc', () => this.tap('Escape'))}
        ${select({ label: t('keySteering'), values, chosen: this.steering, nameOf: String, choose })}
        <input aria-label=${t('keyOthers')} placeholder="abc 123" autocapitalize="off" autocomplete="off"
          spellcheck="false" @keydown=${this} @keyup=${this} @input=${this.typed} @compositionend=${this.typed} />
      </div>
    </div>`;
  }

  #type(text: string): void {
    this.#press(...keysFor(text));
  }

  #press(...events: KeyEvent[]): void {
    if (events.some(({ isDown }) => isDown)) this.isPasteTooLong = false;
    if (events.length > 0) this.running()?.player.press(events);
  }
}
