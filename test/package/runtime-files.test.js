import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import cpp from '../../src/runtimes/cpp/compiler/files.json';
import python from '../../src/runtimes/python/files.json';
import { checksumOf } from '../../src/runtimes/sandbox/checksum.js';

test.each(Object.entries({ cpp, python }))('files.json has the checksums of dist/%s', (folder, listed) => {
  const contentOf = (name) => gunzipSync(readFileSync(join(import.meta.dirname, '../../dist', folder, `${name}.bin`)));
  const found = Object.keys(listed).map((name) => [name, checksumOf(new Uint8Array(contentOf(name)).buffer)]);
  expect(listed).toEqual(Object.fromEntries(found));
});
