/** The shades run from never, through fair, to this many times the fair chance. */
const HOTTEST = 1.5;

const lightnessOf = (timesFair: number) => 100 - Math.min(1, timesFair / HOTTEST) ** 1.7 * 85;

/** Darker means likelier, so a heat map needs no colour vision. */
export const heatColour = (timesFair: number): string => `hsl(215 70% ${lightnessOf(timesFair)}%)`;

/** Whether words on that shade must be white. */
export const isDarkHeat = (timesFair: number): boolean => lightnessOf(timesFair) < 50;
