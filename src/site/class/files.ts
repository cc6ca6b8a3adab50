import { strFromU8, type UnzipFileInfo, unzipSync } from 'fflate';
import { MAX_TEXT } from '../../work/hand-in/code.js';
import { counted } from '../formats.js';
import { classPageText as t } from '../messages.js';
import { inSlices } from './slices.js';
import { type SubmittedText, TOO_MUCH_TEXT } from './submissions.js';

// The files of one drop, as texts. An LMS gives a zip, which may hold a pupil's own zip or document.

const MAX_ZIP_BYTES = 100_000_000;
const MAX_FILES = 10_000;
const MAX_ZIP_DEPTH = 3;

const ZIP = /\.zip$/i;
/** A word processor's file is a zip, with its text in one entry. */
const DOCUMENT = /\.(docx|odt)$/i;
const DOCUMENT_TEXT = /^(word\/document|content)\.xml$/;
const NOT_TEXT = /\.(png|jpe?g|gif|webp|heic|bmp|tiff?|mp[34]|m4a|mov|webm|pdf|pages|pptx|xlsx|7z|rar|gz|exe)$/i;
/** Folders, and what macOS and Windows leave in them. */
const CLUTTER = /(^|[/\\])(__MACOSX[/\\].*|\._[^/\\]*|\.DS_Store|Thumbs\.db|desktop\.ini|)$/i;

/** Its message says which limit the drop is past. */
class LimitError extends Error {}

const isPacked = (name: string) => ZIP.test(name) || DOCUMENT.test(name);
const labelFor = (name: string) => t('fromFile', { name });

class DropReader {
  readonly sources: SubmittedText[] = [];
  #used = { files: 0, zipBytes: 0, textBytes: 0 };

  async read(files: File[]): Promise<void> {
    const admitted = files.filter(({ name, size }) => this.#admit(name, size));
    for (const file of admitted) {
      // A folder is dropped as a file that cannot be read.
      const buffer = await file.arrayBuffer().catch(() => undefined);
      if (buffer) await this.#open(file.name, new Uint8Array(buffer), 0);
      else this.#refuse(file.name, t('unreadableFile'));
    }
  }

  #refuse(name: string, refusal: string): void {
    this.sources.push({ label: labelFor(name), text: '', refusal });
  }

  /** Whether a file is worth reading. It is counted first, so nothing past a limit is ever unpacked. */
  #admit(name: string, size: number): boolean {
    if (CLUTTER.test(name)) return false;
    const used = this.#used;
    const isReadable = !NOT_TEXT.test(name);
    used.files++;
    if (isReadable) used[isPacked(name) ? 'zipBytes' : 'textBytes'] += size;
    else this.#refuse(name, t('notText'));

    if (used.files > MAX_FILES) throw new LimitError(t('tooManyFiles', counted(MAX_FILES)));
    if (used.zipBytes > MAX_ZIP_BYTES) throw new LimitError(t('tooMuchZip', { size: MAX_ZIP_BYTES / 1e6 }));
    if (used.textBytes > MAX_TEXT) throw new LimitError(TOO_MUCH_TEXT);
    return isReadable;
  }

  async #open(name: string, bytes: Uint8Array, depth: number): Promise<void> {
    if (!isPacked(name)) return void this.sources.push({ label: labelFor(name), text: strFromU8(bytes) });
    if (depth === MAX_ZIP_DEPTH) return this.#refuse(name, t('unreadableZip'));

    const isDocument = DOCUMENT.test(name);
    // The name of the LMS's own zip is long, and the same for every pupil.
    const pathOf = (entry: string) => (depth === 0 ? entry : `${name}/${entry}`);
    const filesBefore = this.#used.files;
    const entries = unzip(bytes, ({ name: entry, size, originalSize }) => {
      const isWanted = !isDocument || DOCUMENT_TEXT.test(entry);
      return isWanted && this.#admit(pathOf(entry), Math.max(size, originalSize));
    });
    if (!entries) return this.#refuse(name, t('unreadableZip'));
    if (this.#used.files === filesBefore) return void this.sources.push({ label: labelFor(name), text: '' });

    for await (const [entry, content] of inSlices(Object.entries(entries))) {
      if (isDocument) this.sources.push({ label: labelFor(name), text: strFromU8(content) });
      else await this.#open(pathOf(entry), content, depth + 1);
    }
  }
}

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> | undefined {
  try {
    // macOS writes names in UTF-8 without saying so.
    return unzipSync(bytes, { filter, filenameDecoder: (name) => strFromU8(name) });
  } catch (error) {
    if (error instanceof LimitError) throw error;
    return undefined;
  }
}

/** A source for each file, those in zips too; or else the words for the limit that the drop is past. */
export async function sourcesIn(files: File[]): Promise<SubmittedText[] | string> {
  const reader = new DropReader();
  try {
    await reader.read(files);
    return reader.sources;
  } catch (error) {
    if (error instanceof LimitError) return error.message;
    throw error;
  }
}
