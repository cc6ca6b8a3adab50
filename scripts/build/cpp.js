import { createHash } from 'node:crypto';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERSION, writeCpp } from '../../bin/cpp-folder.js';

/** Gives the path of a copy of cpp/. Gzipping takes seconds, so it is kept from one build to the next. */
async function cppFolder() {
  const inputs = VERSION + readFileSync('bin/cpp-folder.js') + readFileSync('licenses/clang.txt');
  const kept = join(
    'node_modules/.cache/snake-classroom',
    createHash('sha256').update(inputs).digest('hex').slice(0, 16),
  );
  // The licence is written last.
  if (!existsSync(join(kept, 'LICENSE.txt'))) await writeCpp(kept);
  return kept;
}

export const copyCpp = async (folder) => cpSync(await cppFolder(), folder, { recursive: true });
