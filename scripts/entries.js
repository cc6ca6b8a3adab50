/** The entries that ship as a classic script too, with the most that the game's may weigh, in bytes after gzip. */
export const classicScripts = [
  { source: 'src/index.ts', file: 'dist/snake-game.js', budget: 56_000 },
  { source: 'src/teaching/index.ts', file: 'dist/snake-teaching.js' },
];

/** The sources behind the `exports` of package.json. */
export const moduleEntries = ['src/engine/index.ts', ...classicScripts.map(({ source }) => source)];
