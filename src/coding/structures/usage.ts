// What a program's text says of a variable. A pointer that has not moved yet can be told from any other 0 only by this.
import { Assignments } from './assignments.js';
import { lastNameIn, wordsIn } from './names.js';

const FRONT = /front|^f$|first|start|begin|^read|^out/i;
const REAR = /rear|^r$|back|last|^end|^write|^in(dex)?$/i;
const EITHER_END = /head|tail/i;
const TOP = /top|^sp$|^tos$/i;
/** The words that may stand before a name that is not being declared. */
const KEYWORD = /^(return|else|if|elif|while|for|do|case|not|and|or|delete|cout|cin|print)$/;

export interface Usage {
  /** The names of the arrays that it is an index of. A pointer that is followed with `*` has ''. */
  indexes: Set<string>;
  /** Whether an item is written through it; and whether another variable is added to it in an index. */
  isWrittenAt: boolean;
  isInSum: boolean;
  /** Whether all that is written through it comes from the same array, as when that is filtered in place. */
  isOnlyCopiedTo: boolean;
  /** Whether it is the whole of an index, as a count is not. */
  isWholeIndex: boolean;
  /** Whether it is counted from itself at all; on by one; back; and with a `%`. */
  isStepped: boolean;
  isSteppedOn: boolean;
  isSteppedBack: boolean;
  /** Whether it gains or loses just 1 anywhere, as a count does and a sum does not. */
  isSteppedByOne: boolean;
  isWrapped: boolean;
  /** Whether a loop starts it afresh or it is taken from elsewhere, as one that walks a structure is. */
  isCursor: boolean;
  /** Whether it is given what a slot holds, as a link to another slot is; and whether it is a `for` loop's. */
  isFromSlot: boolean;
  isCounter: boolean;
  /** Whether its address is passed to a function, which may step it. */
  isPassed: boolean;
  /** The names that it may be compared with. */
  neighbours: Set<string>;
  /** What its name suggests, in English. This only ever breaks a tie, or adds to other signs. */
  named?: 'front' | 'rear' | 'top' | 'end';
}

/** A name with whatever leads to it, such as `q->front`. */
const OWNER = String.raw`(?:[\w$]+(?:\.|->))*`;
const COMPARES = /[=!]=|<|(?<!-)-(?![-=>])|(?<!-)>/;
const STEP = '[^,]*[+-](?!>)';
/** The length of a ring is no index of it. */
const MODULUS_IN_INDEX = /%\s*(len\()?[\p{L}\d_$.>-]{1,80}(\(\))?\)?(?=\s*\])/gu;
/** What a freed slot is blanked with. Of a literal, only a quote or nothing is left. */
const BLANK = String.raw`\s*(0|-\s*1|[A-Z_]{2,}|None|nullptr|null|undefined|")?\s*$`;

/** In these patterns `\w` is a letter of any alphabet too. Inside brackets it must come first. */
const inAnyScript = (pattern: string, flags = '') =>
  new RegExp(
    pattern.replace(/(\[?)\\w/g, (_, open) => (open ? '[\\w\\p{L}' : '[\\w\\p{L}]')),
    `u${flags}`,
  );

function roleInName(name: string): Usage['named'] {
  const bare = name.replace(/^(m?_+|p(?=[A-Z]))|_+$/g, '');
  if (FRONT.test(bare)) return 'front';
  if (REAR.test(bare)) return 'rear';
  if (TOP.test(bare)) return 'top';
  return EITHER_END.test(bare) ? 'end' : undefined;
}

function isDeclaration(statement: string): boolean {
  const [, first] = /^\s*(\w+)[\s*&]+\w/.exec(statement) ?? [];
  return !!first && !KEYWORD.test(first) && !statement.includes('(');
}

/** At least two words, and then a bracket. */
function beginsFunction(statement: string): boolean {
  const [head = '', parameters] = statement.split('(');
  const [first = '', name] = wordsIn(head);
  return parameters !== undefined && !!name && !KEYWORD.test(first) && !/[=.]|->|<<|>>/.test(head);
}

/** Looks names up in a program's code, which must be without its comments and literals. */
export class SourceUsage {
  /** By each word, and then by the function that they are in. */
  #statements = new Map<string, Map<number, string[]>>();
  #known = new Map<string, Usage>();

  /** Whether anything is read from a slot and then used as an index, as in `p = nodes[p].next`. */
  readonly followsIndexes: boolean;

  /** Each step from slot to slot of that very form: its array, and what follows the index, such as `next` or `[1]`. */
  readonly walks: { array: string; part: string }[];

  readonly assignments: Assignments;

  /** The files come in the order by which places number them. */
  constructor(...files: string[]) {
    const code = files.join('\n');
    this.assignments = new Assignments(files);
    let body = 0;
    for (const statement of code.replace(MODULUS_IN_INDEX, '').split(/[;{}\n]/)) {
      body += Number(beginsFunction(statement));
      for (const word of new Set(wordsIn(statement))) {
        const bodies = this.#statements.get(word) ?? new Map<number, string[]>();
        const statements = bodies.get(body) ?? [];
        statements.push(statement);
        this.#statements.set(word, bodies.set(body, statements));
      }
    }
    const assigned = code.matchAll(inAnyScript(String.raw`(?<![\w$])([\w$]+)\s*=\s*${OWNER}[\w$]+\s*\[`, 'g'));
    const walk = String.raw`(?<![\w$])([\w$]+)\s*=\s*${OWNER}([\w$]+)\s*\[\s*\1\s*\]\.?([\w$]+|\[\d\])?`;
    this.walks = Array.from(code.matchAll(inAnyScript(walk, 'g')), ([, , array = '', part = '']) => ({ array, part }));
    this.followsIndexes = [...assigned].some(([, name = '']) => this.of(name).indexes.size > 0);
  }

  /** Of a path, only the last name counts. */
  of(path: string): Usage {
    const known = this.#known.get(path);
    if (known) return known;
    const name = lastNameIn(path);
    const usage = this.#known.get(name) ?? this.#find(name);
    this.#known.set(name, usage).set(path, usage);
    return usage;
  }

  #find(name: string): Usage {
    const bodies = [...(this.#statements.get(name)?.values() ?? [])];
    const statements = bodies.flat();
    const self = String.raw`(?<![\w$])${name.replaceAll('$', '\\$')}(?![\w$])`;
    const has = (pattern: string, among = statements) => {
      const compiled = inAnyScript(pattern);
      return among.some((statement) => compiled.test(statement));
    };
    const stepping = (sign: string, amount: string) =>
      String.raw`${self}\)?\s*(${sign}${sign}|${sign}=)|${sign}${sign}\s*\(?\*?${OWNER}${self}|${self}\)?\s*=[^=].*${self}\)?\s*${amount}`;
    const uses = statements.filter((statement) => !isDeclaration(statement) || statement.includes('='));
    const subscript = inAnyScript(
      String.raw`([\w$]+)\)?\s*\[[^\]]*${self}|\*\s*\(\s*${OWNER}([\w$]+)\s*\+[^)]*${self}`,
      'g',
    );
    const indexes = uses.flatMap((each) =>
      Array.from(each.matchAll(subscript), ([, array, pointer]) => array ?? pointer ?? ''),
    );
    const follows = inAnyScript(String.raw`(^|[=(,<]|return)\s*\*\s*[(+-]*${OWNER}${self}`);
    const writing = String.raw`\[[^\]]*${self}[^\]]*\][\w.]*\s*=(?!=|${BLANK})|(scanf.*|strn?cpy[^,]*|>>[^>]*)\[[^\]]*${self}|^\s*\*[(+-]*${OWNER}${self}[^=]*=(?!=|${BLANK})`;
    const copying = inAnyScript(String.raw`(?<![\w$])([\w$]+)\[[^\]]*${self}[^\]]*\]\s*=\s*${OWNER}\1\[[^\]]*\]\s*$`);
    const taking = String.raw`(^|[\s*])${self}\s*=\s*${OWNER}(?![A-Z_\d]+\s*$)[\w$]+(\[.*\]|\(\)|\s*\*.*)?\s*$`;
    const isStepped = has(stepping('[+-]', STEP));
    const others = statements.filter((each) => !copying.test(each));
    // A queue's own pointer may be set from the other one too, but it is stepped elsewhere.
    const stepsOn = (body: string[]) => has(stepping('[+-]', STEP), body) && !has(taking, body);

    return {
      indexes: new Set([...indexes, ...(uses.some((each) => follows.test(each) && !isDeclaration(each)) ? [''] : [])]),
      isWrittenAt: has(writing),
      isInSum: has(String.raw`\[[^\]]*([\p{Ll}\p{Lo}_]\w*\s*\+\s*${OWNER}${self}|${self}\s*\+\s*[\p{Ll}\p{Lo}_])`),
      isOnlyCopiedTo: others.length < statements.length && !has(writing, others),
      isWholeIndex: has(String.raw`\[[\s+]*${OWNER}${self}[\s+]*\]`),
      isStepped,
      isSteppedOn: has(stepping('\\+', String.raw`\+\s*1\b`)),
      isSteppedBack: has(stepping('-', String.raw`(\+[\s(]*${OWNER}[\w()]+\s*)?-(?!>)`)),
      isSteppedByOne: has(String.raw`(\+\+|--)[\s(*]*${OWNER}${self}|${self}\)?\s*(\+\+|--|[+-]=?\s*1\b)`),
      isWrapped: has(String.raw`${self}\)?\s*(%=|=[^=].*${self}.*%)`),
      isCursor: has(String.raw`\bfor\s*\(?\s*(\w+[\s*]+)?${self}\s*(=|in\b)`) || (has(taking) && !bodies.some(stepsOn)),
      isFromSlot: has(String.raw`${self}\s*=\s*${OWNER}[\w$]+\s*\[`),
      isCounter: has(String.raw`\bfor\s*\(?\s*(\w+\s+)?${self}\s*(=\s*\d|in\b)`),
      isPassed: has(String.raw`^(?!.*scanf).*[(,]\s*&\s*${OWNER}${self}`),
      neighbours: new Set(statements.filter((each) => COMPARES.test(each) && !isDeclaration(each)).flatMap(wordsIn)),
      // A lone letter is as often a row or a result.
      named:
        name.length > 1 || indexes.length > 0 || isStepped || has(String.raw`${self}\s*->|->\s*${self}`)
          ? roleInName(name)
          : undefined,
    };
  }
}
