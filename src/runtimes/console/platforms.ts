/** The computer that a program was written for. */
export interface Platform {
  name: string;
  cols: number;
  rows: number;
  /** Its window may be made taller, and is drawn only as far as it has been used. */
  isElastic: boolean;
  /** Writing in the last column moves the cursor to the next row at once, and not with the next character. */
  wrapsAtOnce: boolean;
  /** The first of an arrow's two codes. */
  arrowPrefix: number;
  /** How fast it goes round a loop, which is the pace of a program that delays by counting. */
  roundsPerMs: number;
}

const WINDOWS = { isElastic: true, wrapsAtOnce: true, arrowPrefix: 224, roundsPerMs: 200_000 };

export const PLATFORMS = {
  windows: { ...WINDOWS, name: 'Windows 10', cols: 120, rows: 30, wrapsAtOnce: false },
  windows7: { ...WINDOWS, name: 'Windows 7', cols: 80, rows: 25 },
  turbo: {
    name: 'Turbo C',
    cols: 80,
    rows: 25,
    isElastic: false,
    wrapsAtOnce: true,
    arrowPrefix: 0,
    roundsPerMs: 2000,
  },
  newconio: { ...WINDOWS, name: 'newconio', cols: 80, rows: 50, isElastic: false, wrapsAtOnce: false, arrowPrefix: 0 },
} satisfies Record<string, Platform>;

export type Dialect = keyof typeof PLATFORMS;
export const DIALECTS = Object.keys(PLATFORMS) as Dialect[];
