// Code that runs without an error, and hardly ever means what its author meant.
import type { LabKey } from '../../../i18n/voices.js';
import type { Hint } from '../judging/finding.js';
import type { CodeLanguage } from '../runtimes/languages.js';
import { hint } from './hint.js';
import { sightingsOf, type Source } from './source.js';

/** A hint that marks the first place with this pattern, if there is one. */
export function slipHint(key: LabKey, pattern: RegExp, source: Source): Hint | undefined {
  const [place] = sightingsOf(pattern, source);
  return place && { ...hint(key), marks: [place] };
}

const ANYWHERE: Record<CodeLanguage, [LabKey, RegExp]> = {
  javascript: ['hintEquals', /\bif\s*\([\w$.#[\]\s]+=(?![=>])/],
  python: ['hintIncrement', /^\s*(\+\+|--)\w/],
};

/** A slip that would spoil any exercise. */
export const anySlip = (source: Source): Hint | undefined => slipHint(...ANYWHERE[source.language], source);
