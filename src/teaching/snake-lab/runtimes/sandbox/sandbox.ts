import type { Message, Question, Reply } from '../protocol.js';
import { Excuse, Unanswered, type Runtime } from '../runtime.js';
import frameScript from './frame.ts?script';

const FRAME_MS = 3000;
const START_MS = 90_000;
/** Loading includes the code's imports and its own tests. */
const LOAD_MS = 6000;
const CALL_MS = 2500;

/** It names no server. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob:";
// The tag is split, as it would otherwise end a page's inline copy of this script.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${frameScript}</${'script'}>`;

/** A worker inside a sandboxed frame. It is asked one question at a time. */
export class Sandbox implements Runtime {
  #frame = document.createElement('iframe');
  /** One to the frame, and one to the worker. */
  #channels = [new MessageChannel(), new MessageChannel()] as const;
  #waiting?: { resolve(message: Message): void; reject(error: Error): void };
  #timer?: ReturnType<typeof setTimeout>;
  #isReady = false;
  #isStopped = false;
  #hearPrint?: (text: string) => void;

  /** Starts a worker's script. Resolves to its memory, if it offers that. */
  async start(program: string, setup?: unknown): Promise<ArrayBuffer | undefined> {
    const frame = this.#frame;
    const started = this.#nextMessage(START_MS, new Excuse('runRefused'));
    for (const { port1 } of this.#channels) port1.onmessage = ({ data }: MessageEvent<Message>) => this.#hear(data);
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    frame.onload = () => {
      // The frame inherits the page's policy too. Under a strict one it loads, and then says nothing.
      this.#allow(FRAME_MS, new Excuse('runRefused'));
      const ports = this.#channels.map(({ port2 }) => port2);
      frame.contentWindow?.postMessage([program, setup], '*', ports);
    };
    try {
      frame.srcdoc = FRAME;
      document.documentElement.append(frame);
    } catch {
      // The page demands Trusted Types.
      this.#end(new Excuse('runRefused'));
    }
    const message = await started;
    return message.kind === 'ready' ? message.memory : undefined;
  }

  async ask(question: Question): Promise<Reply> {
    if (this.#isStopped) throw new Excuse('runStopped');
    const replied = this.#nextMessage(question.kind === 'load' ? LOAD_MS : CALL_MS, new Unanswered());
    this.#channels[1].port1.postMessage(question);
    const message = await replied;
    if (message.kind !== 'replied') throw new Unanswered();
    return JSON.parse(message.json) as Reply;
  }

  onPrint(hear: (text: string) => void): void {
    this.#hearPrint = hear;
  }

  stop(): void {
    this.#end(new Excuse('runStopped'));
  }

  #nextMessage(ms: number, otherwise: Error): Promise<Message> {
    this.#allow(ms, otherwise);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  #allow(ms: number, otherwise: Error): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(otherwise), ms);
  }

  #hear(message: Message): void {
    if (message.kind === 'printed') return this.#hearPrint?.(String(message.text));
    if (message.kind === 'ready' || message.kind === 'replied') {
      this.#isReady = true;
      clearTimeout(this.#timer);
      return this.#waiting?.resolve(message);
    }
    // The frame's news may come after the worker's, and by then an error is the pupil's.
    if (this.#isReady) return;
    if (message.kind === 'framed') this.#allow(START_MS, new Excuse('runRefused'));
    if (message.kind === 'refused') this.#end(new Excuse('runRefused'));
    if (message.kind === 'failed') this.#end(new Excuse('startFailed', { error: message.reason }));
  }

  #end(reason: Error): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    for (const { port1 } of this.#channels) {
      port1.onmessage = null;
      port1.close();
    }
    this.#frame.remove();
    this.#waiting?.reject(reason);
  }
}
