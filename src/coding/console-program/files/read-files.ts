// The ways in which files arrive: from a script, from the page's markup, or dropped or picked by the user.
import { unzipSync } from 'fflate';
import { InputError } from '../../../core/input/input-error.js';
import { programMessages } from '../../../i18n/messages/program.js';
import { isCode, MAX_BYTES, type ProgramFiles } from '../../../runtimes/source/files.js';
import { codeBlocksIn } from '../../editor/code-blocks.js';

/** What a compiler, an editor or git leaves in a project's folder, and what a console cannot show or play. */
const CLUTTER =
  /(^|\/)(\.|(__MACOSX|__pycache__|venv|site-packages)\/|(licen[cs]e|readme|makefile)[^/]*$)|\.(exe|pyc|dll|lib|a|o|obj|out|[ip]db|ipdb|iobj|ilk|i?pch|res|aps|rc|tlog|log|recipe|lastbuildstate|sdf|ncb|suo|db|sln|vc.?proj|filters|user|cbp|depend|layout|dev|win|md|pdf|docx?|pptx?|png|jpe?g|gif|bmp|ico|wav|mp[34]|zip|rar|7z)$/i;
const ENDINGS: Partial<Record<string, string>> = { c: 'c', python: 'py' };
const LARGEST_DATA = 100_000;
/** A folder with more is not one program's, and is not read to its end. */
const MAX_ENTRIES = 2000;

type FileEntries = [path: string, content: string | Uint8Array][];

/** Code that is too large is kept, so that the program is refused for its size and not for a missing file. */
const isWanted = (path: string, size: number) =>
  !path.endsWith('/') && !CLUTTER.test(path) && (isCode(path) || size <= LARGEST_DATA);

const tidyPath = (path: string) => path.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');

/** Without the folder that they are all in. */
function fromTheirFolder(entries: FileEntries): ProgramFiles {
  const [top] = /^[^/]*\//.exec(entries[0]?.[0] ?? '') ?? [];
  if (!top || !entries.every(([path]) => path.startsWith(top))) return Object.fromEntries(entries);
  return fromTheirFolder(entries.map(([path, content]) => [path.slice(top.length), content]));
}

function contentOf(given: unknown): string | Uint8Array {
  if (typeof given === 'string') return given;
  if (ArrayBuffer.isView(given)) return new Uint8Array(given.buffer, given.byteOffset, given.byteLength).slice();
  if (given instanceof ArrayBuffer) return new Uint8Array(given).slice();
  if (Array.isArray(given) && given.every(Number.isInteger)) return Uint8Array.from(given);
  throw new InputError((language) => programMessages(language)('errorFiles'), {});
}

/** The `files` property. @throws an InputError. */
export function readFilesProperty(raw: unknown): ProgramFiles {
  const isTable = typeof raw === 'object' && raw !== null && !Array.isArray(raw);
  if (!isTable) throw new InputError((language) => programMessages(language)('errorFiles'), {});
  const given: [unknown, unknown][] = raw instanceof Map ? [...raw] : Object.entries(raw);
  const entries: FileEntries = given.map(([path, content]) => [tidyPath(String(path)), contentOf(content)]);
  return Object.fromEntries(entries.filter(([path, content]) => isWanted(path, content.length)));
}

/** The first block with no name is `main.cpp`, `main.c` or `main.py`, and any others are numbered. */
export function filesInMarkup(element: Element): ProgramFiles {
  const files: Record<string, string> = {};
  let unnamed = 0;
  for (const { code, language, fileName } of codeBlocksIn(element)) {
    if (fileName === undefined) unnamed++;
    const stem = unnamed > 1 ? `file${unnamed}` : 'main';
    files[tidyPath(fileName ?? `${stem}.${ENDINGS[language ?? ''] ?? 'cpp'}`)] = code;
  }
  return files;
}

async function entriesOf(file: File, path: string): Promise<FileEntries> {
  const isZip = /\.zip$/i.test(path) && !path.includes('/');
  if (!isZip && !isWanted(path, file.size)) return [];
  const bytes = new Uint8Array(await (isZip ? file : file.slice(0, MAX_BYTES + 1)).arrayBuffer());
  if (!isZip) return [[path, bytes]];
  let room = MAX_BYTES;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    const isTaken = isWanted(name, originalSize) && room >= 0 && originalSize <= 10 * MAX_BYTES;
    if (isTaken) room -= originalSize;
    return isTaken;
  };
  return Object.entries(unzipSync(bytes, { filter })).map(([name, content]) => [tidyPath(name), content]);
}

export async function pickedFiles(files: Iterable<File>): Promise<ProgramFiles> {
  const read = Array.from(files, (file) => entriesOf(file, file.webkitRelativePath || file.name));
  return fromTheirFolder((await Promise.all(read)).flat());
}

/** A reader gives a folder's entries a hundred at a time. */
async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return children;
    children.push(...more);
  }
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<ProgramFiles> {
  // They can be asked for only while the event lasts.
  const queue = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!queue.some(({ isDirectory }) => isDirectory)) return pickedFiles(files);

  const entries: FileEntries = [];
  for (const entry of queue) {
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      entries.push(...(await entriesOf(file, tidyPath(entry.fullPath))));
    } else if (!entry.name.startsWith('.') && queue.length < MAX_ENTRIES) {
      queue.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
    }
  }
  return fromTheirFolder(entries);
}
