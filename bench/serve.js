import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">';

/** Serves a checkout's files and some pages by path, on loopback. */
export async function serve(checkout, pages) {
  const serveFile = sirv(checkout, { dev: true });
  const server = createServer((request, response) => {
    if (!Object.hasOwn(pages, request.url)) return serveFile(request, response);
    response.setHeader('content-type', 'text/html');
    response.end(pages[request.url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
