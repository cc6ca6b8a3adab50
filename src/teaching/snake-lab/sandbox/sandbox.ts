import type { Call, CodeLanguage, Reply } from './protocol.js';
import { workerSource } from './workers.js';

const FRAME_MS = 3000;
const START_MS = 30_000;
const CALL_MS = 2500;
const RUN_MS = 10_000;

/** The worker inherits this frame's opaque origin, and its policy, which names no server. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy"
content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:; connect-src data:">
<script>onmessage = ({ source, data: [program, job], ports: [status, port] }) => {
  if (source !== parent) return;
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([program], { type: 'text/javascript' })));
    worker.onerror = () => status.postMessage(['refused']);
    worker.postMessage(job, [port]);
    status.postMessage(['framed']);
  } catch {
    status.postMessage(['refused']);
  }
}</${'script'}>`;

/** How a run ended: with all that was wanted, out of time, never begun, or stopped from outside. */
export type Ending = 'answered' | 'endless' | 'refused' | 'halted';

/**
 * Makes the calls on the pupil's class, in a worker inside a sandboxed frame. Both last for this one run, which goes on
 * until `onReply` returns false.
 */
export function runInSandbox(
  language: CodeLanguage,
  job: [code: string, calls: Call[], runtime?: Blob[]],
  onReply: (reply: Reply) => boolean,
  onPrint: (text: string) => void,
  signal: AbortSignal,
): Promise<Ending> {
  return new Promise((resolve) => {
    const frame = document.createElement('iframe');
    const channels = [new MessageChannel(), new MessageChannel()];
    let timer: ReturnType<typeof setTimeout>;
    let deadline = 0;

    function end(ending: Ending) {
      clearTimeout(timer);
      for (const { port1 } of channels) {
        port1.onmessage = null;
        port1.close();
      }
      frame.remove();
      resolve(ending);
    }
    function allow(ms: number, ending: Ending) {
      clearTimeout(timer);
      timer = setTimeout(end, ms, ending);
    }
    function hear({ data: [kind, text] }: MessageEvent<[string, string]>) {
      if (kind === 'printed') return onPrint(String(text));
      if (kind === 'framed') return deadline || allow(START_MS, 'refused');
      if (kind === 'refused') return deadline || end('refused');
      deadline ||= performance.now() + RUN_MS;
      if (kind === 'replied' && !onReply(JSON.parse(text) as Reply)) return end('answered');
      return performance.now() > deadline ? end('endless') : allow(CALL_MS, 'endless');
    }

    if (signal.aborted) return end('halted');
    signal.addEventListener('abort', () => end('halted'));
    for (const { port1 } of channels) port1.onmessage = hear;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.style.setProperty('display', 'none', 'important');
    frame.onload = () => {
      // The frame inherits the page's policy too. Under a strict one it loads, and then says nothing.
      allow(FRAME_MS, 'refused');
      frame.contentWindow?.postMessage(
        [workerSource(language), job],
        '*',
        channels.map(({ port2 }) => port2),
      );
    };
    allow(START_MS, 'refused');
    try {
      frame.srcdoc = FRAME;
      document.documentElement.append(frame);
    } catch {
      // The page demands Trusted Types.
      end('refused');
    }
  });
}
