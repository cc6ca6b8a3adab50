import { readdirSync } from 'node:fs';

const entriesIn = (folder) => readdirSync(`src/entries/${folder}`).map((file) => `src/entries/${folder}/${file}`);

/** The ES modules that the package exports. */
export const moduleEntries = () => [
  'src/entries/game.ts',
  'src/entries/teaching.ts',
  'src/entries/engine.ts',
  ...entriesIn('elements'),
  ...entriesIn('locales'),
];
