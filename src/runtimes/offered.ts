import { LAB_LANGUAGES, type LabLanguage } from './languages.js';

/**
 * The languages that this page can serve. A SCORM package lists its own in `<html data-snake-runtimes>`, which is not
 * public. JavaScript needs no files, so it is always among them.
 */
export function offeredLanguages({ documentElement }: Document): readonly LabLanguage[] {
  const listed = documentElement.getAttribute('data-snake-runtimes')?.split(/\s+/);
  return LAB_LANGUAGES.filter((language) => language === 'javascript' || !listed || listed.includes(language));
}
