// What C++, Java and JavaScript write alike.
import { asItIs, type Block, indented, linesIn, partsOf, type Syntax, type Type } from '../syntax.js';
import { tagged } from '../template.js';

type Statements = Pick<Syntax, 'set' | 'call' | 'returns' | 'when'>;

export const braced = (head: string, body: Block, ...tags: Parameters<typeof tagged>[1][]): string =>
  `${tagged(`${head} {`, ...tags)}\n${indented(body, 2)}\n}`;

/** A method that only returns a value takes one line. */
export function methodOf(head: string, body: Block): string {
  const [line = '', more] = linesIn(body);
  if (more !== undefined || !line.startsWith('return')) return braced(head, body);
  return line.replace(/^.*;/, (statement) => `${head} { ${statement} }`);
}

export function statementsOf(spell: Syntax['spell']): Statements {
  return {
    set: (target, value, ...tags) => tagged(`${spell(target)} = ${spell(value)};`, ...tags),
    call: (expression, ...tags) => tagged(`${spell(expression)};`, ...tags),
    returns: (value, ...tags) => tagged(value ? `return ${spell(value)};` : 'return;', ...tags),
    when(test, then, otherwise = false, ...tags) {
      const head = `if (${spell(test)})`;
      const [first, second] = [linesIn(then), linesIn(otherwise)];
      if (first.length === 1 && second.length <= 1) {
        return [tagged(`${head} ${first.join()}`, ...tags), ...second.map((line) => `else ${line}`)].join('\n');
      }
      return braced(head, then, ...tags) + (second.length > 0 ? braced(' else', otherwise) : '');
    },
  };
}

/** `declaring` is what stands before `i`. */
export const loopOf =
  (spell: Syntax['spell'], declaring: string): Syntax['loop'] =>
  (end, body, way) => {
    const steps = way ? `${spell(end)} - 1; i > 0; i--` : `0; i < ${spell(end)}; i++`;
    const head = `for (${declaring} i = ${steps})`;
    return linesIn(body).length === 1 ? `${head}\n${indented(body, 2)}` : braced(head, body);
  };

type TypedStatements = Statements & Pick<Syntax, 'declare' | 'reserve' | 'loop' | 'newNode' | 'half' | 'method'>;

/** The statements of C++ and Java, which name their types. `typed` puts a type before a name. */
export function typedStatementsOf(
  spell: Syntax['spell'],
  typed: (type: Type, name: string) => string,
): TypedStatements {
  return {
    ...statementsOf(spell),
    declare: (type, name, value, ...tags) => tagged(`${typed(type, spell(name))} = ${spell(value)};`, ...tags),
    reserve: (type, name) => `${typed(type, name)};`,
    loop: loopOf(spell, 'int'),
    newNode: (item) => asItIs(`new Node(${spell(item)})`),
    half: (number) => `${number} / 2`,
    method(type, head, ...body) {
      const { name, parameters } = partsOf(head);
      return methodOf(`${typed(type, name)}(${parameters.map((each) => typed(...each)).join(', ')})`, body);
    },
  };
}
