import type { CodePage } from '../source/code-pages.js';

/** All that there is to a screen, besides its cells. */
export interface Display {
  cols: number;
  rows: number;
  /** How much of the screen is worth drawing. */
  used: [cols: number, rows: number];
  cursor?: [x: number, y: number];
  title: string;
  codePage: CodePage;
}
