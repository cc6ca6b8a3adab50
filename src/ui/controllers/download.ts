const PNG_SCALE = 3;

function download(name: string, href: string): void {
  Object.assign(document.createElement('a'), { download: name, href }).click();
}

async function asPng(address: string): Promise<string> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const [width, height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL();
}

export const FORMATS = ['SVG', 'PNG'] as const;
export type Format = (typeof FORMATS)[number];

/** @throws for a PNG, if the page's Content Security Policy does not let an image be made from text. */
export async function downloadPicture(name: string, svg: string, format: Format): Promise<void> {
  const address = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  download(`${name}.${format.toLowerCase()}`, format === 'PNG' ? await asPng(address) : address);
}

/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 60_000;

function downloadBlob(name: string, blob: Blob): void {
  const address = URL.createObjectURL(blob);
  download(name, address);
  setTimeout(() => URL.revokeObjectURL(address), KEEP_FILE_MS);
}

/** The byte order mark tells Notepad and Excel that the text is UTF-8. */
export function downloadText(name: string, text: string, type = 'text/plain'): void {
  downloadBlob(name, new Blob(['\ufeff', text], { type: `${type};charset=utf-8` }));
}

export const downloadBytes = (name: string, bytes: Uint8Array): void =>
  downloadBlob(name, new Blob([bytes.slice()], { type: 'application/octet-stream' }));
