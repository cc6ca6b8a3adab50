import { once } from 'node:events';
import { createServer } from 'node:http';

/** A @web/test-runner plugin with which a test starts a server on loopback, and later asks what reached it. */
export function witness() {
  let server;
  let heard;

  async function start() {
    heard = [];
    server = createServer((request, response) => {
      heard.push(request.url);
      response.end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  function stop() {
    server?.close().closeAllConnections();
    return heard;
  }

  const commands = { 'start-witness': start, 'stop-witness': stop };
  return { name: 'witness', executeCommand: ({ command }) => commands[command]?.(), serverStop: stop };
}
