// Fails when a built classic script is over its budget.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { classicScripts } from './entries.js';

for (const { file, budget } of classicScripts.filter(({ budget }) => budget)) {
  const size = gzipSync(readFileSync(file), { level: 9 }).length;
  const verdict = size > budget ? `${size - budget} over` : `${budget - size} under`;
  console.log(`${file}: ${size} bytes gzipped, ${verdict} its budget of ${budget}`);
  if (size > budget) process.exitCode = 1;
}
