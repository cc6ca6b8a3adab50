// The variables panel: the calls under way, each with a tree whose branches are drawn only while they are open.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { range } from '../../../core/structures/bounds.js';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import { textOf } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { VariableScope } from '../../../runtimes/cpp/call-stack.js';
import type { Value } from '../../../runtimes/cpp/value.js';
import type { ValueParts, Variables } from '../../../runtimes/cpp/variables.js';
import { button, classes } from '../../../ui/views/widgets.js';
import type { Inspector } from '../inspector.js';
import type { RunningProgram } from '../run.js';
import type { MessageContext } from './messages.js';

const ITEMS_A_PAGE = 100;
const PARTS_IN_A_SUMMARY = 6;
/** Beyond this much of a variable, a change is not looked for. */
const MAX_COMPARED = 8192;

function scalarText({ type }: Value, number: number): string {
  if (type.kind !== 'scalar') return '';
  if (type.scalar === 'bool') return String(number !== 0);
  if (type.scalar === 'char' && number >= 32 && number < 127) return `'${String.fromCharCode(number)}'`;
  return type.names?.get(number) ?? textOf(type.scalar === 'float' ? Number(number.toPrecision(7)) : number);
}

export class VariablesPanel {
  /** By path: the branches that the user has opened or closed, and the page that each array is turned to. */
  #isOpen = new Map<string, boolean>();
  #pages = new Map<string, number>();

  constructor(private onChange: () => void) {}

  /** The innermost call comes first, as that is where the line on show is. */
  view(running: RunningProgram, { t, goTo }: MessageContext): TemplateResult {
    const { scopes } = running.inspector.variables.calls;
    const heading = ({ name, place }: VariableScope) => {
      if (!name) return t('globals');
      const link =
        place &&
        html`<button class="place" title=${t('place', place)} @click=${() => goTo(place)}>${t('lineNumber', place)}</button>`;
      return html`<code translate="no">${name}()</code> ${link}`;
    };
    const scope = (each: VariableScope, place: number) => {
      const hidden = each.depth - (scopes[place - 1]?.depth ?? -1) - 1;
      if (!each.name && each.values.length === 0) return nothing;
      return html`<p class="scope muted">${heading(each)}</p>
        ${repeat(
          each.values,
          ({ path }) => path,
          (value) => this.#row(value, 0, running, t),
        )}
        ${hidden > 0 ? html`<p class="scope muted">${t('moreCalls', { n: hidden })}</p>` : nothing}`;
    };
    const isEmpty = scopes.length === 1 && scopes[0]?.values.length === 0;
    return html`<section class="variables" aria-label=${t('variables')}>
      <b>${t('variables')}</b>
      <div class="tree" tabindex="0" role="group" aria-label=${t('variables')}>
        ${isEmpty ? html`<p class="muted">${t('noVariables')}</p>` : scopes.map(scope).reverse()}
      </div>
    </section>`;
  }

  #row(value: Value, depth: number, running: RunningProgram, t: Translator<ProgramKey>): TemplateResult {
    const parts = running.inspector.variables.partsOf(value);
    const isChanged = hasChanged(value, running);
    const name = html`<span class="name">${value.name}${parts?.isList ? html`<span class="muted">[${parts.length}]</span>` : nothing}</span>`;
    const shown = (text: string) => html`<span class=${classes('value', isChanged && 'changed')}>${text}</span>`;
    const { variables } = running.inspector;
    const freed =
      value.type.kind === 'pointer' && variables.isFreed(variables.targetOf(value)) ? `(${t('freed')}) ` : '';
    if (!parts?.length)
      return html`<p class="leaf mono" translate="no">${name}${shown(freed + summary(value, running.inspector))}</p>`;

    // An object's fields are what a pupil has come to see.
    const isOpen = this.#isOpen.get(value.path) ?? (depth === 0 && !parts.isList && value.name !== 'this');
    const toggle = () => {
      this.#isOpen.set(value.path, !isOpen);
      this.onChange();
    };
    return html`<button class="branch mono" translate="no" aria-expanded=${isOpen} @click=${toggle}>
        ${name}${isOpen ? nothing : shown(summary(value, running.inspector))}
      </button>
      ${isOpen ? html`<div class="parts">${this.#parts(value, parts, depth, running, t)}</div>` : nothing}`;
  }

  #parts(
    { path }: Value,
    parts: ValueParts,
    depth: number,
    running: RunningProgram,
    t: Translator<ProgramKey>,
  ): unknown {
    const lastPage = Math.floor((parts.length - 1) / ITEMS_A_PAGE);
    const page = Math.min(lastPage, this.#pages.get(path) ?? 0);
    const first = page * ITEMS_A_PAGE;
    const places = range(first, Math.min(ITEMS_A_PAGE, parts.length - first));
    const turn = (by: number) => () => {
      this.#pages.set(path, page + by);
      this.onChange();
    };
    const pager = html`<div class="row">
      ${button(t('itemsEarlier'), turn(-1), { isIdle: page === 0 })}${button(t('itemsLater'), turn(1), { isIdle: page === lastPage })}
    </div>`;
    const cell = (place: number) => {
      const item = parts.at(place);
      return html`<span class=${classes('cell', hasChanged(item, running) && 'changed')}><small>${place}</small>${summary(item, running.inspector)}</span>`;
    };
    const isRow = parts.isList && parts.at(0).type.kind === 'scalar';
    const items = isRow
      ? html`<div class="cells mono" translate="no">${places.map(cell)}</div>`
      : places.map((place) => this.#row(parts.at(place), depth + 1, running, t));
    return [items, lastPage > 0 ? pager : nothing];
  }
}

/** One line for any value. */
function summary(
  holder: Value,
  { variables: now, decode }: Pick<Inspector, 'variables' | 'decode'>,
  depth = 0,
): string {
  const value = now.followed(holder);
  const number = now.numberOf(value);
  if (number !== undefined) return scalarText(value, number);
  const parts = now.partsOf(holder);
  const bytes = now.bytesOf(value) ?? (parts && textIn(parts, now));
  if (bytes) return JSON.stringify(decode(bytes));
  if (!parts) return value.type.kind === 'pointer' ? pointerText(now.targetOf(value)) : `${value.type.name} …`;
  if (depth === 2 || (depth > 0 && holder.type.kind === 'pointer')) return '…';
  const first = range(0, Math.min(parts.length, PARTS_IN_A_SUMMARY)).map((place) =>
    summary(parts.at(place), { variables: now, decode }, depth + 1),
  );
  return `{${[...first, ...(parts.length > first.length ? ['…'] : [])].join(', ')}}`;
}

const pointerText = (address: number) => (address === 0 ? 'NULL' : `0x${address.toString(16)}`);

/** An array of `char` is a text if it begins with one that ends within it. */
function textIn(parts: ValueParts, variables: Variables): Uint8Array | undefined {
  const { type } = parts.at(0);
  if (!parts.isList || type.kind !== 'scalar' || type.scalar !== 'char') return undefined;
  const bytes = Uint8Array.from(
    range(0, Math.min(parts.length, ITEMS_A_PAGE)),
    (place) => variables.numberOf(parts.at(place)) ?? 0,
  );
  const text = bytes.subarray(0, Math.max(0, bytes.indexOf(0)));
  return text.length > 0 && text.every((byte) => byte >= 32) ? text : undefined;
}

/** Whether the latest step changed a value, or the items that it holds elsewhere. */
function hasChanged(value: Value, { inspector: { variables: now }, session: { history } }: RunningProgram): boolean {
  const differs = ({ address, type }: Value) => history.hasChanged(address, type.size);
  if (differs(value) || differs(now.followed(value))) return true;
  const parts = value.type.kind === 'array' ? undefined : now.partsOf(value);
  return !!parts?.isList && range(0, Math.min(parts.length, MAX_COMPARED)).some((place) => differs(parts.at(place)));
}
