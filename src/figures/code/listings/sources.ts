import type { CodeLanguage } from '../../../core/input/look.js';

/**
 * One text for each language holds every set-up.
 * - A line `@@ a|b !c` keeps what follows only where a or b holds and c does not; a bare `@@` keeps everything.
 * - A line that ends in ` @label` or ` @label:topic` is where such steps happen; `bug` marks the faulty line.
 * - `$pk`, `$kk`, `$cols`, `$rows`, `$capacity` and the formulas of the code panel's blanks.ts are filled in.
 */
export type Sources = Record<CodeLanguage, string>;
