import { Crash } from '../../console/crash.js';
import { MAX_WRITTEN, type RunConfig } from '../../console/protocol.js';
import { encode } from '../../source/code-pages.js';
import { nameOf, pathKey } from '../../source/files.js';
import { Disk, fileOf } from '../disk.js';

const RETURN = 13;
const LINE_FEED = 10;

/** Windows takes the returns out of a text file as it is read. A file with a zero in it is taken to be binary. */
const asRead = (bytes: Uint8Array) =>
  bytes.includes(0) ? bytes : bytes.filter((byte, place) => byte !== RETURN || bytes[place + 1] !== LINE_FEED);

/**
 * The files that a program finds. It names them as its author's computer had them, so a path that is not among them
 * means the file of the same name, and any folder can be written to.
 */
export function programsDisk({ files, codePage }: Pick<RunConfig, 'files' | 'codePage'>): Disk {
  // The program spells a name in its code page, which the shim reads as UTF-8.
  const asSpelt = (path: string) => pathKey(new TextDecoder().decode(encode(path, codePage)));
  const given = Object.keys(files).map(asSpelt);
  const keyOf = (path: string) => {
    const key = pathKey(path);
    const meant = given.includes(key) ? key : given.find((each) => nameOf(each) === nameOf(key));
    return (meant ?? key).replaceAll('/', '|');
  };

  let written = 0;
  const disk = new Disk(keyOf, (bytes) => {
    written += bytes;
    if (written > MAX_WRITTEN) throw new Crash({ kind: 'disk' });
  });
  for (const [path, bytes] of Object.entries(files)) disk.dir.contents.set(keyOf(asSpelt(path)), fileOf(asRead(bytes)));
  return disk;
}
