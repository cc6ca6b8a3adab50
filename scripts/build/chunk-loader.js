// Runs in the page, at the end of the site's entry script. See classic-chunks.js.

/** `needs` gives the files that each chunk must have before it can run. */
export function runChunks(entry, needs) {
  const folder = document.currentScript.src;
  const nameOf = (path) => path.split('/').pop();
  const isThere = (path) => nameOf(path) in self.snakeChunks;
  const fetches = {};
  const modules = {};

  /** A school's Wi-Fi comes and goes, so it keeps trying. */
  async function fetchScript(path) {
    for (let waitMs = 500; ; waitMs = Math.min(2 * waitMs, 8000)) {
      const script = Object.assign(document.createElement('script'), { src: new URL(path, folder) });
      await new Promise((resolve) =>
        document.head.append(Object.assign(script, { onload: resolve, onerror: resolve })),
      );
      if (isThere(path)) return;
      script.remove();
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    }
  }

  /** Only what was an `import()` can find a file missing, and that is ready for a promise. */
  function require(path) {
    const name = nameOf(path);
    const missing = needs[name].filter((file) => !isThere(file));
    if (missing.length > 0) {
      for (const file of missing) fetches[file] ??= fetchScript(file);
      return Promise.all(missing.map((file) => fetches[file])).then(() => require(path));
    }
    if (!modules[name]) {
      modules[name] = {};
      self.snakeChunks[name](require, modules[name]);
    }
    return modules[name];
  }
  require(entry);
}
