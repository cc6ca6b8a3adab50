import { present } from '../../structures/checked.js';

/** The script is named as text, which no development server rewrites. */
const FILES = ['micropython.txt', 'micropython.wasm'];
/** Both files together. A server that compresses them does not tell their real size. */
export const PYTHON_BYTES = 541_607;

// Known only while the classic script first runs. Modules have none, and look beside the page.
const scriptAddress = (globalThis.document?.currentScript as HTMLScriptElement | null | undefined)?.src;

export const pythonFolder = (): string => new URL('python/', scriptAddress || document.baseURI).href;

let loaded: Blob[] | undefined;

/** Fetches Python, once for the page, telling what share of it has come. A failure is not remembered. */
export async function loadPython(onProgress: (share: number) => void, signal: AbortSignal): Promise<Blob[]> {
  let received = 0;
  async function download(file: string) {
    const response = await fetch(pythonFolder() + file, { signal });
    // Some servers answer for a missing file with their home page.
    if (!response.ok || response.headers.get('content-type')?.includes('html'))
      throw new Error(`${file}: ${response.status}`);
    const reader = present(response.body).getReader();
    const pieces = [];
    for (;;) {
      const { value: piece } = await reader.read();
      if (!piece) return new Blob(pieces);
      pieces.push(piece);
      received += piece.length;
      onProgress(Math.min(1, received / PYTHON_BYTES));
    }
  }
  if (!loaded) onProgress(0);
  loaded ??= await Promise.all(FILES.map(download));
  return loaded;
}
