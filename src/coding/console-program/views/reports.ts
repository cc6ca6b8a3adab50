import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramKey } from '../../../i18n/messages.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Laxity } from '../../../runtimes/cpp/compiler/mends.js';
import type { Place } from '../../../runtimes/cpp/source/project.js';
import type { Report } from '../reports.js';

const LAXITIES: Record<Laxity['kind'], ProgramKey> = {
  mainType: 'laxMain',
  implicitInt: 'laxInt',
  header: 'laxHeader',
  undeclared: 'laxUndeclared',
  clash: 'laxClash',
  loopVariable: 'laxLoop',
  temporary: 'laxTemporary',
  jump: 'laxJump',
  oldSyntax: 'laxSyntax',
};

export interface Reporting {
  t: Translator<ProgramKey>;
  /** Shows a place in the editor. */
  goTo(place: Place): void;
}

export function reportView({ file, line = 1, text }: Report, { t, goTo }: Reporting): TemplateResult {
  const link = (place: Place) => html`<button class="place" @click=${() => goTo(place)}>${t('place', place)}</button> `;
  return html`<p>${file ? link({ file, line }) : nothing}${text}</p>`;
}

/** A pupil should know what of her program a compiler of today would refuse. */
export function laxitiesView(laxities: Laxity[], reporting: Reporting): unknown {
  if (laxities.length === 0) return nothing;
  const { t } = reporting;
  return html`<details class="laxities muted">
    <summary>${t('laxities', { n: laxities.length })}</summary>
    ${laxities.map((laxity) => reportView({ ...laxity, text: t(LAXITIES[laxity.kind], laxity) }, reporting))}
  </details>`;
}
