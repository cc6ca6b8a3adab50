// The lists from which the user can say what is a queue, where it has not been found or has been misread.
import { html, type TemplateResult } from 'lit';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { Translator } from '../../../i18n/translator.js';
import { button, select } from '../../../ui/views/widgets.js';
import type { StructureChoice } from '../../../work/drafts.js';
import type { Scan } from '../../structures/scan.js';
import { NO_CHOICE } from '../pictures.js';

const MAX_OFFERED = 200;
const NONE = '';

const CONVENTIONS = new Map<string, ProgramKey>([
  [NONE, 'marksDetected'],
  ['next count', 'marksNext'],
  ['last count', 'marksLast'],
  ['before count', 'marksBefore'],
  ['front-only', 'marksCount'],
]);

/** Two arrays of numbers that stand together, and are of one length, are offered as a pair too. */
function arraysIn({ arrays }: Scan): string[] {
  const all = arrays.map(({ variable }) => variable).filter((array) => !array.role && array.length() > 1);
  return all.flatMap((array, place) => {
    const pair = all.slice(place, place + 2);
    const isPair =
      pair.length === 2 && pair.every((each) => each.length() === array.length() && each.at(0).kind === 'integer');
    return isPair ? [pair.map(({ path }) => path).join(' '), array.path] : array.path;
  });
}

export function chooser(
  scan: Scan,
  choice: StructureChoice,
  choose: (choice: StructureChoice) => void,
  t: Translator<ProgramKey>,
): TemplateResult {
  const numbers = scan.numbers.map(({ variable }) => variable.path);
  const list = (part: 'array' | 'front' | 'rear', label: ProgramKey, offered: string[]) =>
    html`<label><span class="muted">${t(label)}</span>${select({
      label: t(label),
      values: [...new Set([NONE, ...offered.slice(0, MAX_OFFERED), choice[part]])],
      chosen: choice[part],
      nameOf: (path) => path || '–',
      choose: (path) => choose({ ...choice, [part]: path }),
    })}</label>`;
  const marks = select({
    label: t('marks'),
    values: [...CONVENTIONS.keys()],
    chosen: choice.convention ?? NONE,
    nameOf: (words) => t(CONVENTIONS.get(words) ?? 'marksDetected'),
    choose: (words) => choose({ ...choice, convention: words || undefined }),
  });
  return html`<div class="row settings">
    ${list('array', 'ringArray', arraysIn(scan))}${list('front', 'ringFront', numbers)}${list('rear', 'ringRear', numbers)}
    ${marks}${button(t('chooseNothing'), () => choose(NO_CHOICE), { isIdle: !choice.array && !choice.front && !choice.rear })}
  </div>`;
}
