import { html, nothing, type TemplateResult } from 'lit';
import type { ProgressKey } from '../../i18n/messages/progress.js';
import type { Translator } from '../../i18n/translator.js';
import { pageProgress } from '../progress.js';
import { namesakesOf, type Pupil } from './pupils.js';

/** Her name, with a number where this browser has others of that name. */
export function labelOf({ id, name }: Pupil, t: Translator<ProgressKey>): string {
  const namesakes = namesakesOf(name, pageProgress().store.pupils);
  const label = name || t('noName');
  return namesakes.length > 1 ? `${label} (${namesakes.findIndex((pupil) => pupil.id === id) + 1})` : label;
}

/** Her label and her number of lessons; `withDate` adds what may tell her from a namesake. */
export function summaryOf(pupil: Pupil, t: Translator<ProgressKey>, withDate = false): TemplateResult {
  const lessons = t('lessonsBegun', { n: pageProgress().store.lessonsOf(pupil.id).length });
  const date = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeStyle: 'short' }).format(pupil.addedAt);
  const since = withDate && pupil.addedAt > 0 ? html` · ${t('hereSince', { date })}` : nothing;
  return html`<bdi>${labelOf(pupil, t)}</bdi> <span class="muted">${lessons}${since}</span>`;
}
