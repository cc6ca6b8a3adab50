// The variables panel: the calls under way, each with a tree whose branches are drawn only while they are open.
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { range } from '../../../core/structures/bounds.js';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { Translator } from '../../../i18n/translator.js';
import type { NamedValue, ValueParts, VariableScope } from '../../../runtimes/program-state.js';
import { button, classes } from '../../../ui/views/widgets.js';
import type { RunningProgram } from '../run.js';
import type { MessageContext } from './messages.js';

const ITEMS_A_PAGE = 100;
/** Beyond this much of a variable, a change is not looked for. */
const MAX_COMPARED = 8192;

export class VariablesPanel {
  /** By path: the branches that the user has opened or closed, and the page that each array is turned to. */
  #isOpen = new Map<string, boolean>();
  #pages = new Map<string, number>();

  constructor(private onChange: () => void) {}

  /** The innermost call comes first, as that is where the line on show is. */
  view(running: RunningProgram, { t, goTo }: MessageContext): TemplateResult {
    const { scopes } = running.inspector.variables;
    const heading = ({ title, place }: VariableScope) => {
      if (!title) return t('globals');
      const link =
        place &&
        html`<button class="place" title=${t('place', place)} @click=${() => goTo(place)}>${t('lineNumber', place)}</button>`;
      return html`<code translate="no">${title}</code> ${link}`;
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

  #row(value: NamedValue, depth: number, running: RunningProgram, t: Translator<ProgramKey>): TemplateResult {
    const { variables } = running.inspector;
    const parts = variables.partsOf(value);
    const isChanged = hasChanged(value, running);
    const name = html`<span class="name">${value.name}${parts?.isList ? html`<span class="muted">[${parts.length}]</span>` : nothing}</span>`;
    const shown = (text: string) => html`<span class=${classes('value', isChanged && 'changed')}>${text}</span>`;
    const freed = variables.isDangling(value) ? `(${t('freed')}) ` : '';
    if (!parts?.length)
      return html`<p class="leaf mono" translate="no">${name}${shown(freed + variables.summaryOf(value))}</p>`;

    // An object's fields are what a pupil has come to see.
    const isOpen =
      this.#isOpen.get(value.path) ?? (depth === 0 && !parts.isList && !['this', 'self'].includes(value.name));
    const toggle = () => {
      this.#isOpen.set(value.path, !isOpen);
      this.onChange();
    };
    return html`<button class="branch mono" translate="no" aria-expanded=${isOpen} @click=${toggle}>
        ${name}${isOpen ? nothing : shown(variables.summaryOf(value))}
      </button>
      ${isOpen ? html`<div class="parts">${this.#parts(value, parts, depth, running, t)}</div>` : nothing}`;
  }

  #parts(
    { path }: NamedValue,
    parts: ValueParts,
    depth: number,
    running: RunningProgram,
    t: Translator<ProgramKey>,
  ): unknown {
    const { variables } = running.inspector;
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
      return html`<span class=${classes('cell', hasChanged(item, running) && 'changed')}><small>${place}</small>${variables.summaryOf(item)}</span>`;
    };
    const isRow = parts.isList && places.every((place) => variables.isScalar(parts.at(place)));
    const items = isRow
      ? html`<div class="cells mono" translate="no">${places.map(cell)}</div>`
      : places.map((place) => this.#row(parts.at(place), depth + 1, running, t));
    return [items, lastPage > 0 ? pager : nothing];
  }
}

/** Whether the latest step changed a value, or the items that it holds elsewhere. */
function hasChanged(
  value: NamedValue,
  { inspector: { variables: now }, session: { history } }: RunningProgram,
): boolean {
  const differs = (each: NamedValue) =>
    now.spansOf(each).some(({ address, size }) => history.hasChanged(address, size));
  if (differs(value)) return true;
  const parts = now.partsOf(value);
  return !!parts?.isList && range(0, Math.min(parts.length, MAX_COMPARED)).some((place) => differs(parts.at(place)));
}
