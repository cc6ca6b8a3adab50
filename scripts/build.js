// Writes dist/ and custom-elements.json, unless they are up to date.
import { join } from 'node:path';
import { isDistFresh } from './build/fingerprint.js';

process.chdir(join(import.meta.dirname, '..'));
// Under any other value, such as a test runner's, Vite bundles Lit's development build.
process.env.NODE_ENV = 'production';

if (!isDistFresh()) {
  const { writeDist } = await import('./build/dist.js');
  await writeDist();
  console.error('Built dist/ and custom-elements.json.');
}
