// Serves the site, and reloads its open pages whenever a lesson changes.
import { once } from 'node:events';
import DevServer from '@11ty/eleventy-dev-server';
import { watch } from 'chokidar';

/** An editor may save a file in several steps. */
const SETTLE_MS = 150;

/** The site holds the keys, so it is not offered to the classroom's network. */
class LocalServer extends DevServer {
  _serverListen(port) {
    this.server.listen({ port, host: 'localhost' });
  }
}

/** `rebuild` resolves to whether it wrote the site. */
export async function serve({ site, lessons, port, rebuild }) {
  const logger = { info: console.error, log: console.error, error: console.error };
  const messageOnStart = ({ localhostUrl }) =>
    `The site is at ${localhostUrl} and follows your edits. Ctrl+C stops it.`;
  const server = new LocalServer('lessons', site, { domDiff: false, logger, messageOnStart });
  server.serve(port);

  let latest = Promise.resolve();
  let waiting;
  const refresh = async () => {
    if (await rebuild()) server.reload({});
  };
  const watcher = watch(lessons, { ignoreInitial: true }).on('all', () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      latest = latest.then(refresh);
    }, SETTLE_MS);
  });
  await Promise.all([server.ready(), once(watcher, 'ready')]);
  const close = async () => {
    await watcher.close();
    clearTimeout(waiting);
    await latest;
    await server.close();
  };
  return { address: server.getServerUrl('localhost'), close };
}
