// Runs in a worker: what the workers of all three languages share.
import type { LabRequest } from './protocol.js';
import { type PagePort, serve, type Server } from './sandbox/serve.js';

type Start<Setup> = (
  setup: Setup,
  port: PagePort<string>,
  wasm?: WebAssembly.Module,
) => Promise<Server<LabRequest>> | Server<LabRequest>;

/** A port that drops what the code prints during a quiet question. It must be told of each question. */
export function quietable(port: PagePort<string>): PagePort<string> & { hear(question: LabRequest): void } {
  let isQuiet = false;
  return {
    ...port,
    print: (text) => (isQuiet ? undefined : port.print(text)),
    hear(question) {
      isQuiet = question.isQuiet ?? false;
    },
  };
}

/** Answers the lab's questions. */
export function serveLab<Setup>(start: Start<Setup>): void {
  serve<Setup, LabRequest, string>(async (setup, toPage, wasm) => {
    const port = quietable(toPage);
    const server = await start(setup, port, wasm);
    function answer(question: LabRequest) {
      port.hear(question);
      server.answer(question);
    }
    return { ...server, answer };
  });
}
