// The lists from which an array and two numbers are chosen, and the ring that they become.
import '../../../figures/queue/queue-visualizer.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { Translator } from '../../../i18n/translator.js';
import { allOf } from '../../../runtimes/cpp/paths.js';
import type { Value, Variables } from '../../../runtimes/cpp/variables.js';
import { select } from '../../../ui/views/widgets.js';
import type { RunningProgram } from '../run.js';
import { numbersIn } from '../structures/ring-reader.js';

const DEEPEST = 3;
const MAX_OFFERED = 200;
const NONE = '';

export interface RingChoice {
  /** One path, or two with a space between. */
  array: string;
  front: string;
  rear: string;
  /** If absent, it is told from what the program does. */
  convention?: string;
}

/** Every array and every whole number that can be reached through fields. Two arrays of one length are offered as a pair too. */
function candidatesIn(variables: Variables): { arrays: string[]; numbers: string[] } {
  const arrays: string[] = [];
  const numbers: string[] = [];
  const seen = new Set<string>();

  function visit(values: Value[], depth: number): void {
    let previous: { path: string; length: number } | undefined;
    for (const value of values) {
      const { type, address } = variables.followed(value);
      const key = `${address} ${type.kind} ${type.size}`;
      if (seen.has(key)) continue;
      seen.add(key);
      if (type.kind === 'scalar' && !type.names && !['float', 'bool'].includes(type.scalar)) numbers.push(value.path);
      const parts = variables.partsOf(value);
      if (parts && !parts.isList && depth < DEEPEST) visit(allOf(parts), depth + 1);
      const width = parts?.isList && parts.length > 0 ? numbersIn(variables, parts.at(0)).length : 0;
      if (!parts || width === 0) continue;
      if (width === 1 && previous?.length === parts.length) arrays.push(`${previous.path} ${value.path}`);
      arrays.push(value.path);
      previous = width === 1 ? { path: value.path, length: parts.length } : undefined;
    }
  }
  for (const { values } of variables.scopes) visit(values, 0);
  return { arrays, numbers };
}

/** What was chosen for another program is no choice for this one. */
export function choiceFor(running: RunningProgram, { array, front, rear, convention }: RingChoice): RingChoice {
  const kept = (paths: string) => (paths.split(' ').every((path) => running.declares(path)) ? paths : NONE);
  return { array: kept(array), front: kept(front), rear: kept(rear), convention };
}

export const isWhole = ({ array, front, rear }: RingChoice): boolean => !!(array && front && rear);

/** The pointers' moves cannot tell the last two apart. */
const CONVENTIONS = new Map<string, ProgramKey>([
  [NONE, 'marksDetected'],
  ['next spare', 'marksNext'],
  ['last spare', 'marksLast'],
  ['before spare', 'marksBefore'],
]);

const conventionList = (choice: RingChoice, choose: (choice: RingChoice) => void, t: Translator<ProgramKey>) =>
  select({
    label: t('marks'),
    values: [...CONVENTIONS.keys()],
    chosen: choice.convention ?? NONE,
    nameOf: (words) => t(CONVENTIONS.get(words) ?? 'marksDetected'),
    choose: (convention) => choose({ ...choice, convention }),
  });

export function ringChooser(
  running: RunningProgram,
  choice: RingChoice,
  choose: (choice: RingChoice) => void,
  t: Translator<ProgramKey>,
): TemplateResult {
  const { arrays, numbers } = candidatesIn(running.now);
  const list = (part: 'array' | 'front' | 'rear', label: string, look: string, offered: string[]) => {
    // What was chosen stays, though it may not exist at this tick.
    const values = [...new Set([NONE, ...offered.slice(0, MAX_OFFERED), choice[part]])];
    const nameOf = (path: string) => path.replace(' ', ', ') || '—';
    return html`<label><span class=${look}>${label}</span>
      ${select({ label, values, chosen: choice[part], nameOf, choose: (path) => choose({ ...choice, [part]: path }) })}
    </label>`;
  };
  const ring = html`<queue-visualizer nested show="array ring pointers values stale formulas"
    .convention=${choice.convention} .array=${choice.array} .pointers=${`${choice.front} ${choice.rear}`}></queue-visualizer>`;
  return html`<section class="ring" aria-label=${t('ring')}>
    <div class="row settings">
      ${list('array', t('ringArray'), 'muted', arrays)}${list('front', t('ringFront'), 'pk', numbers)}
      ${list('rear', t('ringRear'), 'kk', numbers)}${isWhole(choice) ? conventionList(choice, choose, t) : nothing}
    </div>
    ${isWhole(choice) ? ring : html`<p class="muted">${t('ringChoose')}</p>`}
  </section>`;
}
