// The ways to give a program its keys: a keyboard, buttons for a finger, and a phone's own keyboard.
import { html, type TemplateResult } from 'lit';
import type { Direction } from '../../core/structures/cell.js';
import type { ProgramKey } from '../../i18n/messages/program.js';
import type { Translator } from '../../i18n/translator.js';
import { keyOf } from '../../runtimes/cpp/machine/keys.js';
import type { KeyEvent } from '../../runtimes/cpp/machine/protocol.js';
import { icon } from '../../ui/views/icons.js';
import { button, select } from '../../ui/views/widgets.js';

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

export class KeyInput {
  detected: Steering = '←↑↓→';
  #chosen?: Steering;

  constructor(
    private press: (event: KeyEvent) => void,
    private onChange: () => void,
  ) {}

  /** A listener for `keydown`, `keyup` and `blur`. */
  handleEvent(event: Event): void {
    if (!(event instanceof KeyboardEvent)) return this.press({ isDown: false });
    const { key, code, type, metaKey, ctrlKey, altKey } = event;
    // AltGr, which types Polish letters, counts as both.
    const isShortcut = metaKey || (ctrlKey !== altKey && key !== 'Control' && !event.getModifierState('AltGraph'));
    const given = { isDown: type === 'keydown', key, code };
    if ((isShortcut && given.isDown) || BROWSERS_KEYS.includes(key) || !keyOf(given)) return;
    event.preventDefault();
    event.stopPropagation();
    this.press(given);
  }

  tap(key: string): void {
    for (const isDown of [true, false]) this.press({ isDown, key });
  }

  steer(direction: Direction): void {
    this.tap(STEERING[this.#chosen ?? this.detected][direction]);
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
        ${select({ label: t('keySteering'), values, chosen: this.#chosen ?? this.detected, nameOf: String, choose })}
        <input aria-label=${t('keyOthers')} placeholder="abc 123" autocapitalize="off" autocomplete="off"
          spellcheck="false" @keydown=${this} @keyup=${this} @input=${this.#typed} @compositionend=${this.#typed} />
      </div>
    </div>`;
  }

  /** A phone's keyboard tells of no keys, only of the text that they make. */
  #typed = (event: Event): void => {
    const field = event.target as HTMLInputElement;
    if (event instanceof InputEvent && event.isComposing && /\P{ASCII}/u.test(field.value)) return;
    for (const char of field.value) this.tap(char);
    field.value = '';
  };
}
