// Runs in a worker: the half of it that all our workers share.
import { MAX_PRINTED, MAX_REASON_LENGTH, type SandboxMessage } from './protocol.js';

/** The way back to the page. */
export interface PagePort<Answer> {
  print(text: string): void;
  /** The first reply to a question counts, so a tool can end a call that would never return. */
  reply(answer: Answer, transfer?: Transferable[]): void;
}

export interface Server<Question> {
  answer(question: Question): void;
  /** What another worker can start from, more quickly. */
  memory?: ArrayBuffer;
}

/** The page's Content Security Policy, which reaches into the sandbox, forbids what the worker needs. */
export class PolicyError extends Error {}

type Start<Setup, Question, Answer> = (
  setup: Setup,
  toPage: PagePort<Answer>,
  wasm?: WebAssembly.Module,
) => Promise<Server<Question>> | Server<Question>;

export function serve<Setup, Question, Answer>(start: Start<Setup, Question, Answer>): void {
  async function begin({ data: [setup, wasm], ports: [port] }: MessageEvent<[Setup, WebAssembly.Module?]>) {
    if (!port) return;
    const post = port.postMessage.bind(port);
    const send = (message: SandboxMessage, transfer: Transferable[] = []) => post(message, transfer);

    // One more than is shown, so that the page knows there was more.
    let allowed = MAX_PRINTED + 1;
    let owesReply = false;
    const toPage: PagePort<Answer> = {
      print(text) {
        if (allowed > 0) send({ kind: 'printed', text: text.slice(0, allowed) });
        allowed -= text.length;
      },
      reply(answer, transfer) {
        if (owesReply) send({ kind: 'replied', answer }, transfer);
        owesReply = false;
      },
    };
    try {
      const { answer, memory } = await start(setup, toPage, wasm);
      port.onmessage = ({ data: question }: MessageEvent<Question>) => {
        owesReply = true;
        answer(question);
      };
      send({ kind: 'ready', memory }, memory ? [memory] : []);
    } catch (error) {
      const reason = String(error).slice(0, MAX_REASON_LENGTH);
      send(error instanceof PolicyError ? { kind: 'refused' } : { kind: 'failed', reason });
    }
  }
  addEventListener('message', begin, { once: true });
}
