import { boardCols, type ProgramState } from '../../programs/program.js';
import { clamp } from '../../structures/bounds.js';

/** Rows of fewer pixels than this cannot be read. A console's letters need more than a board's numbers. */
export const READABLE_ROW = { console: 13, board: 10 };
const CLOSE_UP_ROW = 18;

/** How much a screen must be enlarged to be read, if its rows are this tall. */
export const zoomFor = (rowPixels: number): number => Math.max(1, CLOSE_UP_ROW / rowPixels);

/** Where an enlarged screen lies in its room, so that the head is as near the middle as the edges allow. */
export function cameraOn(program: ProgramState, zoom: number): Record<string, string | number> {
  const { head, screen } = program;
  const share = (cell: number, cells: number) => {
    const offCentre = (cell + 0.5) / cells - 0.5;
    return zoom > 1 ? clamp(0.5 + (offCentre * zoom) / (zoom - 1), 0, 1) : 0.5;
  };
  return { '--zoom': zoom, '--x': share(head.x, boardCols(program)), '--y': share(head.y, screen.rows) };
}
