/** The entries that ship as a classic script too, with the most that each may weigh, in bytes after gzip. */
export const classicScripts = [
  { source: 'src/index.ts', file: 'dist/snake-game.js', budget: 48_000 },
];

/** The sources behind the `exports` of package.json. */
export const moduleEntries = ['src/engine/index.ts', ...classicScripts.map(({ source }) => source)];
