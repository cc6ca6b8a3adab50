// The worker that runs a pupil's Python, on Pyodide: one run of a lab, or of a console program.
import type { PyodideAPI, PyodideConfig } from 'pyodide';
import { present } from '../../core/structures/checked.js';
import {
  DRAWS_REPORTED,
  type LabReply,
  type LabRequest,
  LOAD_FACTOR,
  MAX_DRAWS,
  MAX_ITEMS,
  MAX_NESTING,
  MAX_STEPS,
  MAX_TEXT_LENGTH,
  NO_RESULT,
  STEPS_TO_PRINT,
} from '../protocol.js';
import type { Files } from '../sandbox/cache.js';
import { type PagePort, PolicyError, serve } from '../sandbox/serve.js';
import { quietable } from '../serve.js';
import classes from './lab_classes.py?raw';
import data from './lab_data.py?raw';
import fields from './lab_fields.py?raw';
import meter from './lab_meter.py?raw';
import session from './lab_session.py?raw';
import tools from './lab_tools.py?raw';
import { MAX_PYTHON_MEMORY } from './limits.js';
import { STEPPER_MODULES } from './program/modules.js';
import type { ProgramAnswer, ProgramRequest } from './program/protocol.js';
import { pythonProgramServer } from './program/serve.js';

export interface PythonSetup {
  files: Files;
  /** Python's memory as it was when it had first started. */
  memory?: Blob;
}

const PAGE_BYTES = 2 ** 16;
const LIMITS = Object.entries({
  DRAWS_REPORTED,
  LOAD_FACTOR,
  MAX_TEXT_LENGTH,
  MAX_NESTING,
  MAX_DRAWS,
  MAX_ITEMS,
  MAX_STEPS: MAX_STEPS.python,
  STEPS_TO_PRINT: STEPS_TO_PRINT.python,
});
const MODULES = {
  lab_limits: LIMITS.map(([name, value]) => `${name} = ${value}`).join('\n'),
  lab_classes: classes,
  lab_data: data,
  lab_fields: fields,
  lab_meter: meter,
  lab_tools: tools,
  lab_session: session,
  ...Object.fromEntries(Object.entries(STEPPER_MODULES).map(([name, source]) => [`stepper/${name}`, source])),
};

/** When its memory cannot grow, Python raises a MemoryError. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_PYTHON_MEMORY) throw new RangeError('The memory is used up.');
    return grow.call(this, pages);
  };
}

function dataAddress(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => reader.addEventListener('loadend', () => resolve(String(reader.result))));
}

/** A page's policy may allow either kind of address. A blob's is much the quicker. */
function importFile(file: Blob): Promise<Record<string, unknown>> {
  const script = new Blob([file], { type: 'text/javascript' });
  const importFrom = (address: string) => import(/* @vite-ignore */ address);
  return importFrom(URL.createObjectURL(script))
    .catch(async () => importFrom(await dataAddress(script)))
    .catch((error: unknown) => {
      throw error instanceof TypeError ? new PolicyError() : error;
    });
}

/** The sandbox can fetch nothing, so Pyodide's requests are answered from the files that the page has sent. */
async function startPyodide({ files, memory }: PythonSetup, module: WebAssembly.Module): Promise<PyodideAPI> {
  const snapshot = memory?.arrayBuffer();
  const { fetch: realFetch } = globalThis;
  const fileAt = (address: unknown) => present(files[String(address).replace('python:/', '')]);
  globalThis.fetch = async (address) => new Response(fileAt(address));
  // It would compile its own copy, which takes a third of the start.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  // Pyodide asks for a module worker, which it knows by this lack. No sandboxed frame can start one from a blob.
  Object.assign(globalThis, { importScripts: undefined });

  const [loader, machine] = await Promise.all(['pyodide.mjs', 'pyodide.asm.mjs'].map(fileAt).map(importFile));
  const loadPyodide = loader?.loadPyodide as (config: PyodideConfig) => Promise<PyodideAPI>;
  const pyodide = await loadPyodide({
    indexURL: 'python:/',
    createPyodideModule: machine?.default as PyodideConfig['createPyodideModule'],
    // A set of strings is then in the same order on every computer.
    env: { PYTHONHASHSEED: '0' },
    _makeSnapshot: !memory,
    _loadSnapshot: snapshot,
  });
  globalThis.fetch = realFetch;
  return pyodide;
}

/** Gives the memory with our own modules in it. */
function prepare(pyodide: PyodideAPI): ArrayBuffer {
  pyodide.FS.mkdirTree('/lab/stepper');
  for (const [name, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`/lab/${name}.py`, source);
  pyodide.runPython(
    'import sys; sys.path.append("/lab"); import lab_session, stepper.session; sys.path.remove("/lab")',
  );
  return pyodide.makeMemorySnapshot().buffer as ArrayBuffer;
}

/** Python itself has died, as it does when the browser's own stack runs out. */
function fatalReply(error: unknown): LabReply {
  const isTooDeep = /call stack|recursion/i.test(String(error));
  const threw = {
    type: isTooDeep ? 'RecursionError' : 'SystemError',
    message: String(error).slice(0, MAX_TEXT_LENGTH),
  };
  return { ...NO_RESULT, threw };
}

function labServer(pyodide: PyodideAPI, toPage: PagePort<string>): (question: LabRequest) => void {
  const port = quietable(toPage);
  const ask: (question: string) => void = pyodide.pyimport('lab_session').begin(port.print, port.reply);
  return (question) => {
    port.hear(question);
    try {
      ask(JSON.stringify(question));
    } catch (error) {
      port.reply(JSON.stringify(fatalReply(error)));
    }
  };
}

serve<PythonSetup, LabRequest | ProgramRequest, string | ProgramAnswer>(async (setup, port, wasm) => {
  capMemory();
  const pyodide = await startPyodide(setup, present(wasm));
  const memory = setup.memory ? undefined : prepare(pyodide);
  // WebKit can end a worker only while it runs JavaScript. With this, Python's loops keep calling out to some.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  let lab: ((question: LabRequest) => void) | undefined;
  let program: ((question: ProgramRequest) => void) | undefined;

  function answer(question: LabRequest | ProgramRequest) {
    if ('kind' in question) {
      lab ??= labServer(pyodide, port);
      return lab(question);
    }
    program ??= pythonProgramServer(pyodide, port);
    program(question);
  }
  return { answer, memory };
});
