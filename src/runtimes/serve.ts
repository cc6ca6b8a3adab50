// Runs in a worker: what the workers of all three languages share.
import type { LabRequest } from './protocol.js';
import { type PagePort, serve, type Server } from './sandbox/serve.js';

type Start<Setup> = (
  setup: Setup,
  port: PagePort<string>,
  wasm?: WebAssembly.Module,
) => Promise<Server<LabRequest>> | Server<LabRequest>;

/** Answers the lab's questions, and drops what the code prints during a quiet one. */
export function serveLab<Setup>(start: Start<Setup>): void {
  serve<Setup, LabRequest, string>(async (setup, port, wasm) => {
    let isQuiet = false;
    const print = (text: string) => (isQuiet ? undefined : port.print(text));
    const server = await start(setup, { ...port, print }, wasm);
    function answer(question: LabRequest) {
      isQuiet = question.isQuiet ?? false;
      server.answer(question);
    }
    return { ...server, answer };
  });
}
