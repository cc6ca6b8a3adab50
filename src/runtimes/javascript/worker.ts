// The worker that runs a pupil's JavaScript.
import { type LabReply, type LabRequest, maxStepsFor, NO_RESULT, STEPS_TO_PRINT } from '../protocol.js';
import type { PagePort } from '../sandbox/serve.js';
import { serveLab } from '../serve.js';
import { make, membersOf, methodOf, outlineOf } from './classes.js';
import { datumOf, textOf } from './data.js';
import { ScriptFields } from './fields.js';
import { HOOKS, type Hooks } from './instrument.js';
import { lineOfSyntaxError, load, type LoadedScript, thrownOf } from './program.js';
import { type Halt, LabError, toolFor } from './tools.js';

const PRINTERS = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'] as const;
// Taken now, since the pupil's code may replace it.
const { stringify } = JSON;

/** Each of these may go through a whole array. A search that never ends spends its time there, and not in its loop. */
const ARRAY_METHODS = ['shift', 'unshift', 'splice', 'slice', 'concat', 'includes', 'indexOf'] as const;
const ITEMS_PER_STEP = 256;

function chargeForArrays(spend: (steps: number) => void): void {
  for (const name of ARRAY_METHODS) {
    const value = new Proxy(Array.prototype[name], {
      apply(method, array: unknown[], values) {
        if (array.length >= ITEMS_PER_STEP) spend(Math.floor(array.length / ITEMS_PER_STEP));
        return Reflect.apply(method, array, values);
      },
    });
    Object.defineProperty(Array.prototype, name, { value });
  }
}

class ScriptSession {
  #program?: LoadedScript;
  #objects = new Map<number | undefined, object>();
  #fields = new ScriptFields();
  #steps = 0;
  #maxSteps = 0;

  readonly hooks: Hooks = {
    step: () => this.spend(1),
    closure: (readers) => this.#fields.addClosure(readers),
    privateFields: (readers) => this.#fields.addPrivateFields(readers),
  };

  constructor(private port: PagePort<string>) {}

  answer(question: LabRequest): void {
    this.#steps = 0;
    this.#maxSteps = maxStepsFor(question, 'javascript');
    try {
      this.#reply(question, this.#result(question));
    } catch (error) {
      const threw = thrownOf(error);
      const isUnparsed = question.kind === 'load' && error instanceof SyntaxError;
      if (isUnparsed) threw.line = lineOfSyntaxError(question.code, error) ?? threw.line;
      this.#reply(question, { threw });
    }
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > this.#maxSteps) this.#halt(new LabError('steps', ''));
  }

  #halt: Halt = (error) => {
    this.port.reply(stringify({ ...NO_RESULT, threw: thrownOf(error) }));
    throw error;
  };

  #result(question: LabRequest): Partial<LabReply> {
    if (question.kind === 'load') {
      this.#program = this.#fields.loading(() => load(question.code, this.#halt));
      const { names, find } = this.#program;
      return { classes: names.flatMap((name) => outlineOf(name, find(name))) };
    }
    const object = question.kind === 'make' ? undefined : this.#objectOf(question);
    if (question.kind === 'blank') {
      if (object) this.#fields.blank(object, question.name);
      return {};
    }
    const callee = object ? methodOf(object, question.name) : this.#program?.find(question.name);
    if (typeof callee !== 'function') return { isMissing: true };
    if (question.kind === 'seek') return {};

    const tools = question.args.map((argument) => toolFor(argument, this.#halt));
    const values = tools.map(({ given }) => given);
    if (question.kind === 'make') {
      this.#objects.delete(question.on);
      const made = this.#fields.making(() => make(callee, values));
      this.#objects.set(question.on, made);
      return { members: membersOf(made) };
    }
    if (object) this.#fields.addItems(values);
    const result: unknown = Reflect.apply(callee, object, values);
    return { gave: datumOf(result), after: tools.map(({ after }) => after()) };
  }

  #objectOf(question: LabRequest): object | undefined {
    return 'on' in question ? this.#objects.get(question.on) : undefined;
  }

  #reply(question: LabRequest, result: Partial<LabReply>): void {
    const object = this.#objectOf(question);
    const fields = object ? this.#fields.read(object) : [];
    this.port.reply(stringify({ ...NO_RESULT, ...result, fields, steps: this.#steps }));
  }
}

serveLab<undefined>((_, port) => {
  const session = new ScriptSession(port);
  Object.defineProperty(globalThis, HOOKS, { value: session.hooks });
  chargeForArrays((steps) => session.spend(steps));
  for (const name of PRINTERS) {
    console[name] = (...values: unknown[]) => {
      session.spend(STEPS_TO_PRINT.javascript);
      port.print(`${values.map(textOf).join(' ')}\n`);
    };
  }
  console.assert = (holds, ...values: unknown[]) => holds || console.log('Assertion failed', ...values);
  // What a timer throws later belongs to no call, and is none of the page's business.
  for (const type of ['error', 'unhandledrejection']) addEventListener(type, (event) => event.preventDefault());
  return { answer: (question) => session.answer(question) };
});
