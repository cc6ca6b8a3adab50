// Runs in a worker: the half of it that every language shares.
import { LONGEST_TEXT, MOST_PRINTED, type Message, type Question } from '../protocol.js';

/** The way back to the page. */
export interface Outlet {
  print(text: string): void;
  /** The first reply to a question counts, so a tool can end a call that would never return. */
  reply(json: string): void;
}

export interface Interpreter {
  answer(question: Question): void;
  /** What another worker can start from, more quickly. */
  memory?: ArrayBuffer;
}

/** The page's Content Security Policy, which reaches into the sandbox, forbids what a language needs. */
export class Refusal extends Error {}

type Start<Setup> = (setup: Setup, outlet: Outlet, wasm?: WebAssembly.Module) => Promise<Interpreter> | Interpreter;

export function serve<Setup>(start: Start<Setup>): void {
  async function begin({ data: [setup, wasm], ports: [port] }: MessageEvent<[Setup, WebAssembly.Module?]>) {
    if (!port) return;
    const post = port.postMessage.bind(port);
    const send = (message: Message, transfer: Transferable[] = []) => post(message, transfer);

    // One more than is shown, so that the page knows there was more.
    let allowed = MOST_PRINTED + 1;
    let owesReply = false;
    const outlet: Outlet = {
      print(text) {
        if (allowed > 0) send({ kind: 'printed', text: text.slice(0, allowed) });
        allowed -= text.length;
      },
      reply(json) {
        if (owesReply) send({ kind: 'replied', json });
        owesReply = false;
      },
    };
    try {
      const { answer, memory } = await start(setup, outlet, wasm);
      port.onmessage = ({ data: question }: MessageEvent<Question>) => {
        owesReply = true;
        answer(question);
      };
      send({ kind: 'ready', memory }, memory ? [memory] : []);
    } catch (error) {
      const reason = String(error).slice(0, LONGEST_TEXT);
      send(error instanceof Refusal ? { kind: 'refused' } : { kind: 'failed', reason });
    }
  }
  addEventListener('message', begin, { once: true });
}
