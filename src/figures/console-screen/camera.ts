import { boardCols, type ProgramState } from '../../core/programs/program.js';
import { clamp } from '../../core/structures/bounds.js';
import type { ScreenView } from '../../ui/views/screen.js';

/** Rows of fewer pixels than this cannot be read. A console's letters need more than a board's numbers. */
export const READABLE_ROW = { console: 13, board: 10 };
const CLOSE_UP_ROW = 18;

/** The picture's width over its height. A screen with no shape of its own has a console's tall cells, if it is wide. */
export function shapeOf({ screen: { cols, rows }, aspect }: ScreenView): number {
  const usualAspect = cols < rows * 2 ? 1 : 2;
  return cols / rows / (aspect ?? usualAspect);
}

/** How much a screen must be enlarged to be read, if its rows are this tall. */
export const zoomFor = (rowPixels: number): number => Math.max(1, CLOSE_UP_ROW / rowPixels);

/** Where an enlarged screen lies in its room, so that the head is as near the middle as the edges allow. */
export function cameraOn(program: ProgramState | undefined, zoom: number): Record<string, number> {
  const share = (cell: number, cells: number) => {
    const offCentre = (cell + 0.5) / cells - 0.5;
    return clamp(0.5 + (offCentre * zoom) / (zoom - 1), 0, 1);
  };
  const isCloseUp = program && zoom > 1;
  return {
    '--zoom': zoom,
    '--x': isCloseUp ? share(program.head.x, boardCols(program)) : 0.5,
    '--y': isCloseUp ? share(program.head.y, program.screen.rows) : 0.5,
  };
}
