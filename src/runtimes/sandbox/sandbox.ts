import frameScript from './frame.ts?script';
import type { WorkerInit } from './protocol.js';
import { WorkerChannel } from './worker-channel.js';

/** It names no server. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob:";
// The tag is split, as it would otherwise end a page's inline copy of this script.
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>${frameScript}</${'script'}>`;

/** A sandboxed frame, which is in the page for as long as it has a worker. */
export class Sandbox {
  #frame?: HTMLIFrameElement;
  #loaded?: Promise<Window | null>;
  #channels = new Set<object>();

  /** Starts a new worker. The frame loads while `init` is on its way. @throws a RunUnavailableError. */
  async start<Question, Answer>(
    init: WorkerInit | Promise<WorkerInit>,
  ): Promise<{ channel: WorkerChannel<Question, Answer>; memory?: ArrayBuffer }> {
    const channel: WorkerChannel<Question, Answer> = new WorkerChannel(() => this.#release(channel));
    this.#channels.add(channel);
    // A page that demands Trusted Types refuses the frame.
    this.#loaded ??= this.#open().catch(() => null);
    const frame = this.#loaded;
    try {
      return { channel, memory: await channel.connect(frame, await init) };
    } catch (error) {
      channel.stop();
      throw error;
    }
  }

  async #open(): Promise<Window | null> {
    const frame = document.createElement('iframe');
    this.#frame = frame;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    frame.srcdoc = FRAME;
    const loading = new Promise((resolve) => frame.addEventListener('load', resolve));
    document.documentElement.append(frame);
    await loading;
    return frame.contentWindow;
  }

  #release(channel: object): void {
    if (!this.#channels.delete(channel) || this.#channels.size > 0) return;
    this.#frame?.remove();
    this.#frame = undefined;
    this.#loaded = undefined;
  }
}
