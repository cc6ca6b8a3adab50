import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../core/structures/bounds.js';
import type { ScreenState } from '../../core/structures/text-screen.js';
import { cssForegroundOf } from './palette.js';

/** A cell that a monospaced letter of size 10 just fills. */
const WIDTH = 6;
const HEIGHT = 12;

/** A row in runs of one colour. */
function runsOf(screen: ScreenState, y: number): { x: number; cols: number; text: string; attr: number }[] {
  const runs: ReturnType<typeof runsOf> = [];
  for (const x of range(0, screen.cols)) {
    const { char, attr } = screen.cellAt(x, y);
    const run = runs.at(-1);
    if (run?.attr === attr) Object.assign(run, { cols: run.cols + 1, text: run.text + char });
    else runs.push({ x, cols: 1, text: char, attr });
  }
  return runs;
}

/** A screen for a saved picture, where a canvas will not do. */
export function cellsAsText(screen: ScreenState, isInColour: boolean): TemplateResult {
  const row = (y: number) =>
    runsOf(screen, y).map(({ x, cols, text, attr }) => {
      const [ground, ink] = isInColour ? [attr >> 4, attr] : [15, 0];
      // Each rectangle laps over the next, so that no seam shows.
      return svg`<rect x=${x * WIDTH} y=${y * HEIGHT} width=${cols * WIDTH + 1} height=${HEIGHT + 1}
        fill=${cssForegroundOf(ground)} /><text x=${(x + cols / 2) * WIDTH} y=${y * HEIGHT + 9.5}
        textLength=${cols * WIDTH} fill=${cssForegroundOf(ink)}>${text}</text>`;
    });
  return html`<svg class="cells" viewBox="0 0 ${screen.cols * WIDTH} ${screen.rows * HEIGHT}" preserveAspectRatio="none"
    >${range(0, screen.rows).map(row)}</svg>`;
}
