/** A pixel's shade runs from 0, the background, to this, the foreground. */
export const FULL_INK = 16;

type Colour = readonly [red: number, green: number, blue: number];

const BROWN = 6;

/** The PC's sixteen colours: bit 0 is blue, 1 green, 2 red and 3 bright. */
function colourOf(number: number): Colour {
  // The bits would make dark yellow, but the real monitors showed brown.
  if (number === BROWN) return [0xaa, 0x55, 0];
  const brightness = number & 8 ? 0x55 : 0;
  const channel = (bit: number) => brightness + (number & bit ? 0xaa : 0);
  return [channel(4), channel(2), channel(1)];
}

const foregroundOf = (attr: number) => colourOf(attr & 0xf);
const backgroundOf = (attr: number) => colourOf(attr >> 4);

function blend(attr: number, shade: number): number {
  const [foreground, background] = [foregroundOf(attr), backgroundOf(attr)];
  const ink = shade / FULL_INK;
  const mix = (channel: 0 | 1 | 2) => foreground[channel] * ink + background[channel] * (1 - ink);
  return (0xff << 24) | (mix(2) << 16) | (mix(1) << 8) | mix(0);
}

/** Every blend is opaque, so 0 can mean "not worked out yet". */
const blends = new Int32Array(256 * (FULL_INK + 1));

/** One shade of an attribute's colours, as an image holds it: 0xAABBGGRR. */
export function pixelOf(attr: number, shade: number): number {
  const place = attr * (FULL_INK + 1) + shade;
  const known = blends[place];
  if (known) return known;
  const pixel = blend(attr, shade);
  blends[place] = pixel;
  return pixel;
}

export const cssForegroundOf = (attr: number): string => `rgb(${foregroundOf(attr).join()})`;
