import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Step } from '../../core/structures/steps.js';
import type { Names } from '../../i18n/phrase.js';
import { classes } from '../../ui/views/widgets.js';
import { lineOf, type ListingLine } from './listing.js';

function lookOf(word: string, names: Names, keywords: string[]): string | undefined {
  // In Python, a private name begins with an underscore.
  const isName = (name: string) => (name !== '' && word === name) || word === `_${name}`;
  if (isName(names.pk)) return 'pk';
  if (isName(names.kk)) return 'kk';
  return keywords.includes(word) ? 'keyword' : undefined;
}

function highlighted(text: string, names: Names, keywords: string[]): unknown[] {
  return text.split(/([\p{L}\d_]+)/u).map((word) => {
    const look = lookOf(word, names, keywords);
    return look ? html`<span class=${look}>${word}</span>` : word;
  });
}

/** The listing, with the line at `current` lit, and a bar beside the others that have run in this tick. */
export function listingLines(
  lines: ListingLine[],
  current: number,
  steps: readonly Step[],
  names: Names,
  keywords: string[],
): unknown[] {
  // A deal has thousands of steps, but few kinds of them.
  const oneOfEachKind = new Map(steps.map((step) => [`${step.label}:${step.topic}`, step]));
  const ran = new Set([...oneOfEachKind.values()].map((step) => lineOf(lines, step)));

  return lines.map(({ text, tags }, place) => {
    const isCurrent = place === current;
    const look = classes(isCurrent ? 'current' : ran.has(place) && 'ran', tags.includes('bug') && 'faulty');
    const draw = () =>
      html`<div class=${look} aria-current=${isCurrent ? 'step' : nothing}>${highlighted(text, names, keywords)}</div>`;
    return guard([lines, look], draw);
  });
}
