// What each line's text does to a variable. By its values alone, `rear = 0` may as well be a wrap.
import { groupBy } from '../../core/structures/group-by.js';
import { packPlace } from '../../runtimes/source/place.js';
import { lastNameIn, wordsIn } from './names.js';

interface Assignment {
  name: string;
  value: string;
  /** Whether the value depends on the variable's old one. */
  isStep: boolean;
  place: number;
  /** The statements that always run with it, other than steps. */
  group: Assignment[];
}

/** A longer one is a table of data, which the patterns below would be slow to read. */
const MAX_STATEMENT = 500;
const EQUALS = /(?<![-+*/%&|^!<>=])=(?!=)/;
const COMPOUND = /([\p{L}\d_$]+)\s*([-+])=/u;
const INCREMENT = /([\p{L}\d_$]+)\s*(?:\+\+|--)|(?:\+\+|--)\s*([\p{L}\d_$]+)/gu;
const BRANCH = /^\s*(if|else|elif|for|while|do|case|default|def)\b/;
/** A number, or the last slot of some size. */
const CONSTANT = /^(-?\s*\d+|[A-Z_]+|[^+%]+-\s*1)$/;
/** One name that is not a constant's. */
const VARIABLE = /^(?![A-Z\d_]+$)[\p{L}\d_$]+$/u;
const OWNERS = /[\p{L}\d_$]+(\.|->)/gu;

/** A slot is called by its index, in brackets. */
const nameOf = (target: string) => (/[\])]\s*$/.test(target) ? `[${lastNameIn(target)}]` : lastNameIn(target));

/** Each name with its value, of `a = b = 0`, `a, b = 0, 1` and `a = 0, b = 1`. */
function pairsIn(statement: string): [name: string, value: string][] {
  const sides = statement.split(EQUALS).map((side) => side.split(/,(?![^(]*\))/));
  const values = sides.pop() ?? [];
  const isSequence = sides.length > 1 && sides.some((side) => side.length > 1);
  if (isSequence) return statement.split(',').flatMap(pairsIn);
  // Nothing is known of values that are unpacked from one.
  return sides
    .filter((targets) => targets.length === values.length)
    .flatMap((targets) => targets.map((target, place): [string, string] => [nameOf(target), values[place] ?? '']));
}

/** The names in a value, other than the length of its ring. */
function termsIn(value: string): string[] {
  const [sum = '', modulus = ''] = value.split(/[%&]/);
  return wordsIn(sum).filter((word) => !wordsIn(modulus).includes(word));
}

/** Whether a value is another variable's, or a slot beside it in a ring. */
function isCopyOf(name: string, value: string): boolean {
  return termsIn(value).join() === name && !value.includes('[');
}

function assignmentsIn(text: string, file: number): Assignment[] {
  const all: Assignment[] = [];
  let group: Assignment[] = [];
  text.split('\n').forEach((line, index) => {
    for (const statement of line.split(/;|(?=[{}])/)) {
      if (/^[{}]/.test(statement) || BRANCH.test(statement)) group = [];
      if (statement.length > MAX_STATEMENT) continue;
      const increments = Array.from(
        statement.replace(OWNERS, '').matchAll(INCREMENT),
        ([, before, after]) => `${before ?? after} += 1`,
      );
      const pairs = [statement, ...increments].flatMap((each) => pairsIn(each.replace(COMPOUND, '$1 = $1 $2')));
      for (const [name, written] of pairs) {
        const value = written.replace(OWNERS, '').trim();
        const isStep = wordsIn(value).includes(name);
        const assignment = { name, value, isStep, place: packPlace(file, index + 1), group };
        if (!isStep) group.push(assignment);
        all.push(assignment);
      }
    }
  });
  return all;
}

/** What the text of one line does to one variable. */
export interface Effect {
  /** Whether it sets it to another of the structure's variables, or together with one, as `front = rear = 0` does. */
  restarts: boolean;
  /** Whether it has a step of it, perhaps in another branch. */
  steps: boolean;
  setsConstant: boolean;
  copiesVariable: boolean;
  /** Whether it may step it any number of slots, by a variable or in a loop that is run as one line. */
  stepsFar: boolean;
  /** Whether it writes a slot at it. */
  writesAt: boolean;
}

const isConstant = ({ value }: Assignment) => CONSTANT.test(value);

export class Assignments {
  #byPlace: Map<string, Assignment[]>;
  #byName: Map<string, Assignment[]>;
  #loops: Set<number>;

  /** The files come in the order by which places number them. */
  constructor(files: string[]) {
    const all = files.flatMap(assignmentsIn);
    this.#byPlace = groupBy(all, ({ place }) => String(place));
    this.#byName = groupBy(all, ({ name }) => name);
    this.#loops = new Set(
      files.flatMap((text, file) =>
        text.split('\n').flatMap((line, index) => (/\bwhile\b/.test(line) ? packPlace(file, index + 1) : [])),
      ),
    );
  }

  /** `fellows` are the structure's other variables. Its `count` is set to a constant only when it begins afresh. */
  effectOf(place: number, name: string, fellows: string[], count?: string): Effect {
    const line = this.#byPlace.get(String(place)) ?? [];
    const [step, own] = [true, false].map((isStep) =>
      line.find((each) => each.name === name && each.isStep === isStep),
    );
    const [first, added = '', ...more] = termsIn(step?.value ?? '');
    const restarts = (one: Assignment) =>
      fellows.some((fellow) => isCopyOf(fellow, one.value)) ||
      one.group.some((other) => other.name === count && isConstant(other)) ||
      one.group.some(
        (other) => fellows.includes(other.name) && (other.value === one.value || [one, other].every(isConstant)),
      );
    return {
      restarts: !!own && restarts(own),
      steps: !!step,
      setsConstant: !!own && isConstant(own),
      copiesVariable: VARIABLE.test(own?.value ?? ''),
      stepsFar:
        (first === name && VARIABLE.test(added) && more.length === 0) ||
        (this.#loops.has(place) && line.every((each) => each.name === name)),
      writesAt: line.some((each) => each.name === `[${name}]`),
    };
  }

  /** Whether a variable is ever set together with one of some others. */
  isSetWith(name: string, others: string[]): boolean {
    const groups = new Set(this.#byName.get(name)?.flatMap(({ isStep, group }) => (isStep ? [] : [group])));
    return [...groups].some((group) => group.some((other) => others.includes(other.name)));
  }
}
