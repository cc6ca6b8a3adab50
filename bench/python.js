// Recording a Python script, beside a plain tracer in the same Pyodide. Times are by the clock.
import { interleave, ratio, residentMegabytes, root, viewport } from './measure.js';
import { HEAD, serve } from './serve.js';
import { timeRun, timeSeek } from './stepping.js';

const PAGE = `${HEAD}<script src="/dist/snake-teaching.js"></script><console-program></console-program>`;
const LINES_A_ROUND = 9;

const ringScript = (lines) => `
class Ring:
    def __init__(self, n):
        self.slots = [None] * n
        self.front = self.rear = 0
    def put(self, x):
        self.slots[self.rear] = x
        self.rear = (self.rear + 1) % len(self.slots)
    def take(self):
        x = self.slots[self.front]
        self.front = (self.front + 1) % len(self.slots)
        return x
ring = Ring(100)
for n in range(50):
    ring.put(n)
total = 0
for n in range(${Math.ceil(lines / LINES_A_ROUND)}):
    ring.put(n)
    item = ring.take()
    total += item
print(total)`;

/** As Python Tutor does: at each line it encodes every variable and all that they lead to, and at the end it makes JSON. */
const PLAIN_TRACER = `
import json, sys
from types import FunctionType, ModuleType

def encode(value, heap):
    if value is None or isinstance(value, (int, float, str)):
        return value
    if id(value) not in heap:
        heap[id(value)] = None
        if isinstance(value, (list, tuple)):
            heap[id(value)] = [encode(item, heap) for item in value]
        elif isinstance(value, (type, FunctionType, ModuleType)):
            heap[id(value)] = value.__name__
        else:
            heap[id(value)] = variables(vars(value), heap)
    return ["REF", id(value)]

def variables(namespace, heap):
    return {name: encode(value, heap) for name, value in namespace.items() if not name.startswith("__")}

def trace(source):
    steps = []
    def on_event(frame, event, _):
        if frame.f_code.co_filename != "main.py":
            return None
        if event == "line":
            heap, calls, each = {}, [], frame
            while each.f_code.co_filename == "main.py":
                calls.append(variables(each.f_locals, heap))
                each = each.f_back
            steps.append({"line": frame.f_lineno, "calls": calls, "heap": heap})
        return on_event
    code = compile(source, "main.py", "exec")
    sys.settrace(on_event)
    exec(code, {"__name__": "__main__"})
    sys.settrace(None)
    json.dumps(steps)
    return len(steps)
trace`;

/** Runs in the page. */
async function startPlainTracer(tracer) {
  const { loadPyodide } = await import('/node_modules/pyodide/pyodide.mjs');
  window.trace = (await loadPyodide({ stdout: () => undefined })).runPython(tracer);
}

/** Runs in the page. */
function timePlainTracer([source, lines]) {
  const start = performance.now();
  const traced = window.trace(source);
  if (traced < lines || traced > 1.05 * lines) throw new Error(`The script has ${traced} lines.`);
  return performance.now() - start;
}

export async function benchPython(browser) {
  const { origin, close } = await serve(root, { '/program': PAGE });
  const open = async () => {
    const page = await browser.newPage({ viewport });
    await page.goto(`${origin}/program`);
    return page;
  };
  const page = await open();
  // The next worker is made ahead, while the pupil reads the last run.
  const ours = (source) => () => page.waitForTimeout(1000).then(() => page.evaluate(timeRun, { 'main.py': source }));
  const first = await page.evaluate(timeRun, { 'main.py': ringScript(100) });
  const { small } = await interleave({ small: ours(ringScript(100)) });
  const before = await residentMegabytes(browser);
  const long = await ours(ringScript(1_000_000))();
  await page.waitForTimeout(1000);
  const after = await residentMegabytes(browser);
  const seek = (line) => page.locator('.lines').getByRole('slider').evaluate(timeSeek, line);
  const seeks = await interleave({ back: () => seek(100), on: () => seek(1_000_000) });

  const plainPage = await open();
  await plainPage.evaluate(startPlainTracer, PLAIN_TRACER);
  const source = ringScript(100_000);
  const times = await interleave({
    ours: ours(source),
    plain: () => plainPage.evaluate(timePlainTracer, [source, 100_000]),
  });
  await Promise.all([page.close(), plainPage.close()]);
  close();

  return [
    ratio('Python, 100,000 lines on a ring of 100: a plain tracer ÷ ours', times.plain, times.ours, { atLeast: 5 }),
    { name: 'Python, a small script from Run to its picture, the first time, ms', value: first },
    { name: 'Python, the same on a later run, ms', value: small },
    { name: 'Python, from Run to the end of 1,000,000 lines, ms', value: long },
    { name: 'Python, going back 1,000,000 lines, ms', value: seeks.back },
    { name: 'Python, memory that the long run adds, MB', value: after - before },
  ];
}
