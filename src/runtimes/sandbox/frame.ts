// Runs in the sandboxed frame. It starts the workers, which inherit the frame's opaque origin and its policy.
import { MAX_REASON_LENGTH, type SandboxMessage, type WorkerInit } from './protocol.js';

/** Compiled code holds no state, so all the workers can share it. */
let compiled: Promise<WebAssembly.Module> | undefined;

addEventListener('message', async ({ source, data, ports: [status, port] }: MessageEvent<WorkerInit>) => {
  if (source !== parent || !status || !port) return;
  const { program, setup, wasm } = data;
  const tell = (message: SandboxMessage) => status.postMessage(message);
  const address = URL.createObjectURL(new Blob([program], { type: 'text/javascript' }));
  let worker: Worker;
  try {
    // The page's policy reaches in here, and may forbid either.
    new Function('');
    worker = new Worker(address);
  } catch {
    return tell({ kind: 'refused' });
  }
  worker.onerror = () => tell({ kind: 'refused' });
  status.onmessage = () => {
    worker.terminate();
    URL.revokeObjectURL(address);
    status.close();
  };
  tell({ kind: 'framed' });

  try {
    compiled ??=
      wasm && WebAssembly.compileStreaming(new Response(wasm, { headers: { 'content-type': 'application/wasm' } }));
    worker.postMessage([setup, await compiled], [port]);
  } catch (error) {
    tell({ kind: 'failed', reason: String(error).slice(0, MAX_REASON_LENGTH) });
  }
});
