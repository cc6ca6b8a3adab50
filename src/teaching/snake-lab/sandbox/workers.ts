// These programs run in the sandbox. They are text, so that no bundler can tie them to code outside it.
import { FAR_SLOT, LONGEST_TEXT, MOST_PRINTED, MOST_SLOTS, type CodeLanguage } from './protocol.js';

/** `prepare(code, runtime, print)` resolves to the function that answers one call. */
const COMMON = `
onmessage = async ({ data: [code, calls, runtime], ports: [port] }) => {
  onmessage = null;
  const send = (...message) => port.postMessage(message);
  let allowed = ${MOST_PRINTED + 1};
  const print = (text) => {
    if (allowed > 0) send('printed', text.slice(0, allowed));
    allowed -= text.length;
  };
  let answer;
  try {
    answer = await prepare(code, runtime, print, send);
  } catch (error) {
    return send('refused', String(error));
  }
  send('begun');
  setTimeout(() => calls.forEach((call) => send('replied', answer(...call))));
};`;

const JAVASCRIPT = String.raw`
async function prepare(code, runtime, print, send) {
  const evaluate = eval;
  evaluate('');
  const repr = (value) => {
    try {
      return (typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value));
    } catch {
      return typeof value;
    }
  };
  const datum = (value) =>
    value == null ? null
    : Number.isFinite(value) ? value
    : typeof value === 'string' ? value.slice(0, ${LONGEST_TEXT})
    : { repr: repr(value).slice(0, ${LONGEST_TEXT}) };
  const threw = (error, fallback) => ({
    repr: repr(error).slice(0, ${LONGEST_TEXT}),
    lineno: Number(/pupil\.js:(\d+)/.exec(error?.stack)?.[1]) || error?.lineNumber || error?.line || fallback,
  });
  for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir']) {
    console[name] = (...values) => print(values.map(repr).join(' ') + '\n');
  }
  // Chromium tells a syntax error's line only if nothing catches it.
  addEventListener('error', (event) => {
    event.preventDefault();
    send('replied', JSON.stringify({ gave: null, publics: [], threw: threw(event.error ?? event.message, event.lineno) }));
  });

  // Private arrays cannot be looked at, but they inherit these.
  let sign;
  Object.defineProperty(Object.prototype, ${FAR_SLOT}, {
    set(value) {
      sign = 'far';
      Object.defineProperty(this, ${FAR_SLOT}, { value, writable: true, enumerable: true, configurable: true });
    },
  });
  for (const name of ['shift', 'unshift', 'splice']) {
    const original = Array.prototype[name];
    Array.prototype[name] = function (...values) {
      const before = this.length;
      const result = original.apply(this, values);
      if (this.length !== before && (name !== 'splice' || values[0] === 0)) sign = 'slid';
      return result;
    };
  }

  function slotsOf(value) {
    const pairs = value instanceof Map ? [...value] : Object.entries(value).slice(0, ${MOST_SLOTS});
    const slots = Array(Array.isArray(value) ? Math.min(value.length, ${MOST_SLOTS}) : 0);
    for (const [key, item] of pairs) if (key >= 0 && key < ${MOST_SLOTS}) slots[key] = datum(item);
    return Array.isArray(value) || slots.length > 0 ? slots : undefined;
  }
  const publicsOf = (queue) => Object.entries(Object.getOwnPropertyDescriptors(queue ?? {}))
    .map(([name, { value }]) => [name, Number.isFinite(value) ? value : value && typeof value === 'object' ? slotsOf(value) : undefined])
    .filter(([, value]) => value !== undefined);

  // WebKit gives the line of the eval itself. The true one ends the shortest part of the code that fails in the same way.
  function lineOfSyntaxError({ message }) {
    const lines = code.trimEnd().split('\n');
    const failsBy = (_, last) => {
      try {
        evaluate('"use strict";throw 0;' + lines.slice(0, last + 1).join('\n'));
      } catch (error) {
        return error.message === message;
      }
    };
    return (!message.includes('end of script') && lines.findIndex(failsBy) + 1) || lines.length;
  }

  let queue;
  // On the code's first line, so that the lines keep their numbers.
  const program = '"use strict";self.findQueue=()=>typeof Queue==="function"&&Queue;' + code + '\n//# sourceURL=pupil.js';
  return (name, ...values) => {
    const reply = { gave: null };
    sign = undefined;
    try {
      if (name === 'new') {
        if (!self.findQueue) evaluate(program);
        const Class = self.findQueue();
        queue = Class ? new Class(...values) : undefined;
        reply.lacks = Class ? ['enqueue', 'dequeue', 'size'].find((method) => typeof queue[method] !== 'function') : 'Queue';
      } else {
        const result = queue[name](...values);
        reply.sign = sign;
        reply.gave = datum(result);
      }
    } catch (error) {
      reply.threw = threw(error);
      if (!self.findQueue && error.line) reply.threw.lineno = lineOfSyntaxError(error);
      if (!self.findQueue && !reply.threw.lineno) evaluate(program);
    }
    return JSON.stringify({ ...reply, publics: publicsOf(queue) });
  };
}`;

const PYTHON_SIDE = String.raw`
import io, json, sys
scope = None
queue = None

# MicroPython ignores type hints, and has no module to import their names from.
class Hints:
    def __getattr__(self, name):
        return self
    def __getitem__(self, key):
        return self
sys.modules['typing'] = sys.modules['__future__'] = Hints()

def datum(value):
    if value is None or type(value) is int or type(value) is float and value - value == 0:
        return value
    return value[:${LONGEST_TEXT}] if type(value) is str else {'repr': repr(value)[:${LONGEST_TEXT}]}

def publics():
    found = []
    for owner in () if queue is None else (queue, type(queue)):
        for name, value in sorted(getattr(owner, '__dict__', {}).items()):
            if type(value) is dict:
                keys = [key for key in value if type(key) is int and 0 <= key < ${MOST_SLOTS}]
                value = [value.get(key) for key in range(max(keys) + 1)] if keys else None
            if type(value) is int:
                found.append((name, value))
            elif type(value) in (list, tuple):
                found.append((name, [datum(item) for item in value[:${MOST_SLOTS}]]))
    return found

def threw(error, code):
    trace = io.StringIO()
    sys.print_exception(error, trace)
    lines = [line for line in trace.getvalue().split('\n') if line.startswith('  File "pupil.py", line ')]
    lineno = int(lines[-1].split()[3].strip(',')) if lines else 0
    # MicroPython blames a bad unindent on the statement before it.
    if isinstance(error, IndentationError) and str(error).startswith('unindent'):
        for line in code.split('\n')[lineno:]:
            lineno += 1
            if line.strip()[:1] not in ('', '#'):
                break
    return {'repr': (type(error).__name__ + ': ' + str(error))[:${LONGEST_TEXT}], 'lineno': lineno}

def answer(code, name, *values):
    global scope, queue
    reply = {'gave': None}
    try:
        if scope is None:
            scope = {'__name__': 'pupil'}
            exec(compile(code, 'pupil.py', 'exec'), scope)
        if name != 'new':
            reply['gave'] = datum(getattr(queue, name)(*values))
        elif 'Queue' in scope:
            queue = scope['Queue'](*values)
            for method in ('size', 'dequeue', 'enqueue'):
                if not callable(getattr(queue, method, None)):
                    reply['lacks'] = method
        else:
            reply['lacks'] = 'Queue'
    except BaseException as error:
        reply['threw'] = threw(error, code)
    reply['publics'] = publics()
    return json.dumps(reply)
`;

const PYTHON = `
async function prepare(code, [script, wasm], print) {
  const address = (bytes, type) => new FileReaderSync().readAsDataURL(new Blob([bytes], { type }));
  const { loadMicroPython } = await import(address(script, 'text/javascript'));
  const decoder = new TextDecoder();
  const stdout = (bytes) => print(decoder.decode(bytes, { stream: true }));
  const python = await loadMicroPython({ url: address(wasm, 'application/wasm'), stdout, stderr: stdout, linebuffer: false });
  python.runPython(${JSON.stringify(PYTHON_SIDE)});
  const answer = python.globals.get('answer');
  return (...call) => {
    try {
      return answer(code, ...call);
    } catch (error) {
      return JSON.stringify({ gave: null, publics: [], threw: { repr: String(error).slice(0, ${LONGEST_TEXT}) } });
    }
  };
}`;

export const workerSource = (language: CodeLanguage): string => (language === 'python' ? PYTHON : JAVASCRIPT) + COMMON;
