import { present } from '../../core/structures/checked.js';
import { RunUnavailableError } from './run-unavailable-error.js';

/** A download from which nothing has come for this long is given up. */
const STALL_SECONDS = 20;
const GZIP_FIRST_BYTE = 0x1f;

/** The file is not at this address, or the connection was lost. */
export class UnreachableError extends Error {}

type Piece = Uint8Array<ArrayBuffer>;

/** The bytes as they arrive. It ends with an UnreachableError or a RunUnavailableError, if it does not end well. */
async function* piecesAt(address: string): AsyncGenerator<Piece, undefined> {
  const stall = new AbortController();
  async function inTime<T>(waiting: Promise<T>): Promise<T> {
    const timer = setTimeout(() => stall.abort(), STALL_SECONDS * 1000);
    try {
      return await waiting;
    } catch {
      throw stall.signal.aborted
        ? new RunUnavailableError('stalled', { address, n: STALL_SECONDS })
        : new UnreachableError();
    } finally {
      clearTimeout(timer);
    }
  }

  // We keep our own copy. The browser's might be of a file that has been fixed since.
  const response = await inTime(fetch(address, { cache: 'no-cache', signal: stall.signal }));
  // Some servers answer for a missing file with their home page.
  if (!response.ok || response.headers.get('content-type')?.includes('html')) throw new UnreachableError();
  const reader = present(response.body).getReader();
  for (let piece = await inTime(reader.read()); !piece.done; piece = await inTime(reader.read())) yield piece.value;
}

/** A gzipped file's content. `onBytes` hears of each piece of that. @throws an UnreachableError or a RunUnavailableError. */
export async function fetchUnpacked(address: string, onBytes: (count: number) => void): Promise<ArrayBuffer> {
  const pieces = piecesAt(address);
  const first = await pieces.next();
  // The unpacker does not pass on why its input has ended.
  let failure: unknown;
  const arriving = new ReadableStream<Piece>({
    start: (stream) => first.value && stream.enqueue(first.value),
    async pull(stream) {
      const { value } = await pieces.next().catch((error: unknown) => {
        failure = error;
        throw error;
      });
      if (value) stream.enqueue(value);
      else stream.close();
    },
  });
  // A server may send it with `Content-Encoding: gzip`, and then the browser has unpacked it already.
  const unpacked =
    first.value?.[0] === GZIP_FIRST_BYTE ? arriving.pipeThrough(new DecompressionStream('gzip')) : arriving;
  const counter = new TransformStream<Piece, Piece>({
    transform(piece, stream) {
      onBytes(piece.length);
      stream.enqueue(piece);
    },
  });
  return new Response(unpacked.pipeThrough(counter)).arrayBuffer().catch(() => {
    throw failure ?? new RunUnavailableError('damaged', { address });
  });
}
