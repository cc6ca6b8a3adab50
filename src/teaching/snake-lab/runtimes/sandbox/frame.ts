// Runs in the sandboxed frame. It starts the worker, which inherits the frame's opaque origin and its policy.
import type { Message } from '../protocol.js';

addEventListener('message', ({ source, data, ports: [status, port] }: MessageEvent<[string, unknown]>) => {
  if (source !== parent || !status || !port) return;
  const [program, setup] = data;
  const tell = (message: Message) => status.postMessage(message);
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([program], { type: 'text/javascript' })));
    worker.onerror = () => tell({ kind: 'refused' });
    worker.postMessage(setup, [port]);
    tell({ kind: 'framed' });
  } catch {
    tell({ kind: 'refused' });
  }
});
