import { html, nothing, type TemplateResult } from 'lit';
import type { ProgramKey } from '../../../i18n/messages/program.js';
import type { Translator } from '../../../i18n/translator.js';
import type { LegacyConstruct } from '../../../runtimes/cpp/compiler/fixes.js';
import type { Diagnostic } from '../../../runtimes/source/diagnostic.js';
import { nameOf } from '../../../runtimes/source/files.js';
import type { SourceLocation } from '../../../runtimes/source/place.js';
import type { StatusMessage } from '../status-messages.js';

const LEGACY_CONSTRUCTS: Record<LegacyConstruct['kind'], ProgramKey> = {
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

export interface MessageContext {
  t: Translator<ProgramKey>;
  /** Shows a place in the editor. */
  goTo(place: SourceLocation): void;
}

export function messageView({ file, line = 1, text }: StatusMessage, { t, goTo }: MessageContext): TemplateResult {
  const link = (place: SourceLocation) =>
    html`<button class="place" title=${place.file} @click=${() => goTo(place)}>${t('place', { ...place, file: nameOf(place.file) })}</button> `;
  return html`<p>${file ? link({ file, line }) : nothing}${text}</p>`;
}

/** A pupil should know what of her program a compiler of today would refuse. */
export function legacyConstructsView(legacyConstructs: LegacyConstruct[], context: MessageContext): unknown {
  if (legacyConstructs.length === 0) return nothing;
  const { t } = context;
  return html`<details class="legacy muted">
    <summary>${t('legacyConstructs', { n: legacyConstructs.length })}</summary>
    ${legacyConstructs.map((construct) => messageView({ ...construct, text: t(LEGACY_CONSTRUCTS[construct.kind], construct) }, context))}
  </details>`;
}

/** In Clang's words. */
export function warningsView(warnings: Diagnostic[], context: MessageContext): unknown {
  if (warnings.length === 0) return nothing;
  const view = (warning: Diagnostic) => messageView({ ...warning, text: context.t('warning', warning) }, context);
  return html`<div class="verdict warnings">${warnings.map(view)}</div>`;
}
