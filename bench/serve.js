import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import sirv from 'sirv';

export const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">';

const TEXT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

/** Serves a checkout's files and some pages by path, on loopback. Text goes gzipped, as from a real host. */
export async function serve(checkout, pages = {}) {
  const serveFile = sirv(checkout, { dev: true });
  const gzipped = {};
  const server = createServer((request, response) => {
    const [path] = request.url.split('?');
    const type = Object.hasOwn(pages, path) ? 'text/html' : TEXT_TYPES[extname(path)];
    if (!type) return serveFile(request, response);
    gzipped[path] ??= gzipSync(pages[path] ?? readFileSync(join(checkout, path)));
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(gzipped[path]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
