// Which of the site's scripts a page asks for at once.
import { createHash } from 'node:crypto';
import { present } from '../../core/structures/checked.js';
import { resolveLanguage } from '../../i18n/registry.js';
import { type Stage, stagesFor } from '../stages.js';
import type { LessonPage } from './editions.js';
import { tagsIn } from './figures.js';

/** The stages for a lesson's page in any textbook. `more` are the tags that its template adds. */
export const stagesOf = ({ versions }: LessonPage, ...more: string[]): Stage[] =>
  stagesFor([...versions.flatMap(({ parts }) => parts.flatMap(({ html }) => tagsIn(html))), ...more]);

/** Returns a function that gives the paths that a page needs for its language and its first stage. */
export const firstScripts =
  (neededBy: Record<string, string[]>) =>
  ([first]: Stage[], lang: string): string[] =>
    first ? [...new Set([...present(neededBy[first]), ...(neededBy[resolveLanguage(lang)] ?? [])])] : [];

/** It goes in the address of site.js, so that a browser's old copy never asks for scripts that have gone. */
export const scriptVersionOf = (script: string | Uint8Array): string =>
  createHash('sha256').update(script).digest('base64url').slice(0, 8);
