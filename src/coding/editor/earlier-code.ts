import { nothing } from 'lit';
import type { RunningKey } from '../../i18n/messages/running.js';
import type { Translator } from '../../i18n/translator.js';
import { button, firstClickOnly, select } from '../../ui/views/widgets.js';
import type { Version } from '../../work/drafts.js';
import type { DraftCode } from './draft-code.js';

/** One earlier version needs only a button; several are chosen by when they were written. */
export function earlierCode(draftCode: Pick<DraftCode, 'earlier' | 'replaceWith'>, t: Translator<RunningKey>): unknown {
  const [latest, ...older] = draftCode.earlier;
  if (!latest) return nothing;
  const bringBack = (version?: Version) => version && draftCode.replaceWith(version.code);
  const latestButton = button(
    t('restoreCode'),
    firstClickOnly(() => bringBack(latest)),
  );
  if (older.length === 0) return latestButton;

  const when = new Intl.DateTimeFormat(t.language, { dateStyle: 'medium', timeStyle: 'medium' });
  const nameOf = (version?: Version) => {
    if (!version) return t('olderCode');
    return version.at > 0 ? when.format(version.at) : t('oldestCode');
  };
  const values = [undefined, ...older];
  return [latestButton, select({ label: t('olderCode'), values, chosen: undefined, nameOf, choose: bringBack })];
}
