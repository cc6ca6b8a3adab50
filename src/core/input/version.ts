import { InputError, quoted } from './input-error.js';
import { tidy } from './typed-text.js';

/**
 * Of replays and of links to a queue. Version 2 adds `convention`. A replay that has none still says 1, so that older
 * scripts go on reading it.
 */
export const VERSION = 2;

/** @throws unless this script reads links of that version. */
export function readVersion(raw: unknown): number {
  const version = tidy(raw);
  if (!/^\d+$/.test(version) || Number(version) < 1) throw new InputError('errorNotReplay', {});
  if (Number(version) > VERSION) throw new InputError('errorVersion', { v: quoted(version), max: VERSION });
  return Number(version);
}
