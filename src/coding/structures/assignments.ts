// Which lines of a program set a structure up afresh. By its values alone, `rear = 0` may as well be a wrap.
import { groupBy } from '../../core/structures/group-by.js';
import { packPlace } from '../../runtimes/source/place.js';
import { lastNameIn, wordsIn } from './names.js';

/** A statement that gives a variable a value which does not depend on its old one. */
interface Assignment {
  name: string;
  value: string;
  place: number;
  /** It and its neighbours, which always run together. */
  group: Assignment[];
}

const EQUALS = /(?<![-+*/%&|^!<>=])=(?!=)/;
const BRANCH = /^\s*(if|else|elif|for|while|do|case|default|def)\b/;
/** A number, or the last slot of some size. */
const CONSTANT = /^(-?\s*\d+|[A-Z_]+|[^+%]+-\s*1)$/;
const OWNERS = /[\p{L}\d_$]+(\.|->)/gu;

/** A slot is called by its index, in brackets. */
const nameOf = (target: string) => (/[\])]\s*$/.test(target) ? `[${lastNameIn(target)}]` : lastNameIn(target));

/** Each name with its value, of `a = b = 0`, `a, b = 0, 1` and `a = 0, b = 1`. */
function pairsIn(statement: string): [name: string, value: string][] {
  const sides = statement.split(EQUALS).map((side) => side.split(/,(?![^(]*\))/));
  const values = sides.pop() ?? [];
  const isSequence = sides.length > 1 && sides.some((side) => side.length > 1);
  if (isSequence) return statement.split(',').flatMap(pairsIn);
  return sides.flatMap((targets) =>
    targets.map((target, place): [string, string] => [nameOf(target), values[place] ?? '']),
  );
}

/** Whether a value is another variable's, or a slot beside it in a ring. */
function isCopyOf(name: string, value: string): boolean {
  const [sum = '', modulus = ''] = value.replace(OWNERS, '').split('%');
  const words = wordsIn(sum).filter((word) => !wordsIn(modulus).includes(word));
  return words.length === 1 && words[0] === name && !sum.includes('[');
}

function assignmentsIn(text: string, file: number): Assignment[] {
  const all: Assignment[] = [];
  let group: Assignment[] = [];
  text.split('\n').forEach((line, index) => {
    for (const statement of line.split(/;|(?=[{}])/)) {
      if (/^[{}]/.test(statement) || BRANCH.test(statement)) group = [];
      for (const [name, value] of pairsIn(statement)) {
        if (wordsIn(value.replace(OWNERS, '')).includes(name)) continue;
        const assignment = { name, value: value.trim(), place: packPlace(file, index + 1), group };
        group.push(assignment);
        all.push(assignment);
      }
    }
  });
  return all;
}

export class Assignments {
  #byPlace: Map<string, Assignment[]>;
  #byName: Map<string, Assignment[]>;

  constructor(files: string[]) {
    const all = files.flatMap(assignmentsIn);
    this.#byPlace = groupBy(all, ({ place }) => String(place));
    this.#byName = groupBy(all, ({ name }) => name);
  }

  /** Whether a line sets a variable to one of its `fellows`, or sets it together with one, as in `front = rear = 0`. */
  restarts(place: number, name: string, fellows: string[]): boolean {
    const own = this.#at(place, name);
    if (!own) return false;
    const isSetWithIt = (other: Assignment) =>
      fellows.includes(other.name) &&
      (other.value === own.value || [own, other].every(({ value }) => CONSTANT.test(value)));
    return fellows.some((fellow) => isCopyOf(fellow, own.value)) || own.group.some(isSetWithIt);
  }

  writesAt(place: number, index: string): boolean {
    return !!this.#at(place, `[${index}]`);
  }

  isConstant(place: number, name: string): boolean {
    return CONSTANT.test(this.#at(place, name)?.value ?? '');
  }

  /** Whether a line sets a variable just where another is set to a constant. It may be the same one. */
  isBesideConstant(place: number, name: string, other: string): boolean {
    return !!this.#at(place, name)?.group.some((each) => each.name === other && CONSTANT.test(each.value));
  }

  /** Whether a variable is ever set together with one of some others. */
  isSetWith(name: string, others: string[]): boolean {
    return (this.#byName.get(name) ?? []).some(({ group }) => group.some((other) => others.includes(other.name)));
  }

  #at(place: number, name: string): Assignment | undefined {
    return this.#byPlace.get(String(place))?.find((each) => each.name === name);
  }
}
