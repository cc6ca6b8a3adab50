// What the page, the sandboxed frame and a worker say to each other. It knows nothing of what the worker is for.

export const MAX_PRINTED = 4000;
export const MAX_REASON_LENGTH = 200;

/** What the frame starts a worker from. */
export interface WorkerInit {
  program: string;
  setup?: unknown;
  /** The frame compiles it once, for all its workers. */
  wasm?: Blob;
}

/** What the frame and the worker send. */
export type SandboxMessage<Answer = unknown> =
  | { kind: 'framed' }
  | { kind: 'refused' }
  | { kind: 'failed'; reason: string }
  | { kind: 'ready'; memory?: ArrayBuffer }
  | { kind: 'printed'; text: string }
  | { kind: 'replied'; answer: Answer };
