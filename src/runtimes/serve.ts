// Runs in a worker: what the workers of all three languages share.
import type { Question } from './protocol.js';
import { type Outlet, serve, type Server } from './sandbox/serve.js';

type Start<Setup> = (
  setup: Setup,
  outlet: Outlet<string>,
  wasm?: WebAssembly.Module,
) => Promise<Server<Question>> | Server<Question>;

/** Answers the lab's questions, and drops what the code prints during a quiet one. */
export function serveLab<Setup>(start: Start<Setup>): void {
  serve<Setup, Question, string>(async (setup, outlet, wasm) => {
    let isQuiet = false;
    const print = (text: string) => (isQuiet ? undefined : outlet.print(text));
    const server = await start(setup, { ...outlet, print }, wasm);
    function answer(question: Question) {
      isQuiet = question.isQuiet ?? false;
      server.answer(question);
    }
    return { ...server, answer };
  });
}
