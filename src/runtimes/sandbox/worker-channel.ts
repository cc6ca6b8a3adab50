import type { SandboxMessage, WorkerInit } from './protocol.js';
import { RunUnavailableError, WorkerTimeoutError } from './run-unavailable-error.js';

const FRAME_MS = 3000;
const START_MS = 90_000;

/** The page's end of the line to one worker, which is asked one question at a time. */
export class WorkerChannel<Question, Answer> {
  /** One to the frame, and one to the worker. */
  #channels = [new MessageChannel(), new MessageChannel()] as const;
  #waiting?: { resolve(message: SandboxMessage<Answer>): void; reject(error: Error): void };
  #timer?: ReturnType<typeof setTimeout>;
  #isReady = false;
  #isStopped = false;
  #hearPrint?: (text: string) => void;

  constructor(private onEnd: () => void) {}

  /** Has the frame start the worker. Resolves to its memory, if it offers that. */
  async connect(frame: Promise<Window | null>, init: WorkerInit): Promise<ArrayBuffer | undefined> {
    const started = this.#nextMessage(START_MS, new RunUnavailableError('runRefused'));
    for (const { port1 } of this.#channels)
      port1.onmessage = ({ data }: MessageEvent<SandboxMessage<Answer>>) => this.#hear(data);
    void frame.then((inside) => {
      // The frame inherits the page's policy too. Under a strict one it loads, and then says nothing.
      this.#allow(inside ? FRAME_MS : 0, new RunUnavailableError('runRefused'));
      const ports = this.#channels.map(({ port2 }) => port2);
      inside?.postMessage(init, '*', ports);
    });
    const message = await started;
    return message.kind === 'ready' ? message.memory : undefined;
  }

  /** @throws a WorkerTimeoutError if the answer takes more than `ms`, and a RunUnavailableError if the worker has been stopped. */
  async ask(question: Question, ms: number): Promise<Answer> {
    if (this.#isStopped) throw new RunUnavailableError('runStopped');
    const replied = this.#nextMessage(ms, new WorkerTimeoutError());
    this.#channels[1].port1.postMessage(question);
    const message = await replied;
    if (message.kind !== 'replied') throw new WorkerTimeoutError();
    return message.answer;
  }

  onPrint(hear: (text: string) => void): void {
    this.#hearPrint = hear;
  }

  stop(): void {
    this.#end(new RunUnavailableError('runStopped'));
  }

  #nextMessage(ms: number, otherwise: Error): Promise<SandboxMessage<Answer>> {
    this.#allow(ms, otherwise);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #allow(ms: number, otherwise: Error): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(otherwise), ms);
  }

  #hear(message: SandboxMessage<Answer>): void {
    if (message.kind === 'printed') return this.#hearPrint?.(String(message.text));
    if (message.kind === 'ready' || message.kind === 'replied') {
      this.#isReady = true;
      clearTimeout(this.#timer);
      return this.#waiting?.resolve(message);
    }
    // The frame's news may come after the worker's, and by then an error is the pupil's.
    if (this.#isReady) return;
    if (message.kind === 'framed') this.#allow(START_MS, new RunUnavailableError('runRefused'));
    if (message.kind === 'refused') this.#end(new RunUnavailableError('runRefused'));
    if (message.kind === 'failed') this.#end(new RunUnavailableError('startFailed', { error: message.reason }));
  }

  #end(reason: Error): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#channels[0].port1.postMessage('stop');
    for (const { port1 } of this.#channels) {
      port1.onmessage = null;
      port1.close();
    }
    this.onEnd();
    this.#waiting?.reject(reason);
  }
}
