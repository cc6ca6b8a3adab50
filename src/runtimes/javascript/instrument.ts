// Runs in the worker: makes a pupil's code count its work and show its hidden state. No line changes its number.
import { type AnyNode, type ClassBody, type Function as FunctionNode, parse, type Program } from 'acorn';
import { full } from 'acorn-walk';

/** The global through which the code reaches its `Hooks`. */
export const HOOKS = '__lab';

/** Each variable or private field has a function that reads it. */
export type Readers = Record<string, (owner?: unknown) => unknown>;

export interface Hooks {
  /** A loop has begun a round, or a function has been called. */
  step(): void;
  /** A function has begun whose inner functions use these variables. */
  closure(readers: () => Readers): void;
  privateFields(readers: Readers): void;
}

type Insertion = [offset: number, text: string];

const STEP = `${HOOKS}.step()`;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode => node.type.includes('Function');

function variablesIn(pattern: AnyNode | null | undefined): string[] {
  if (pattern?.type === 'Identifier') return [pattern.name];
  if (pattern?.type === 'AssignmentPattern') return variablesIn(pattern.left);
  return pattern?.type === 'ArrayPattern' ? pattern.elements.flatMap(variablesIn) : [];
}

function declaredBy(statement: AnyNode): string[] {
  if (statement.type === 'VariableDeclaration') return statement.declarations.flatMap(({ id }) => variablesIn(id));
  const isNamed = statement.type === 'ClassDeclaration' || statement.type === 'FunctionDeclaration';
  return isNamed ? variablesIn(statement.id) : [];
}

/** The names that occur in the functions inside this node. */
function capturedIn(body: AnyNode): Set<string> {
  const names = new Set<string>();
  full(body, (inner) => {
    if (isFunction(inner)) full(inner.body, (node) => node.type === 'Identifier' && names.add(node.name));
  });
  return names;
}

function closureHook(body: AnyNode, declared: string[]): string {
  const captured = capturedIn(body);
  const readers = declared.filter((name) => captured.has(name)).map((name) => `${name}: () => ${name}`);
  return readers.length > 0 ? `${HOOKS}.closure(() => ({${readers.join()}}));` : '';
}

function inFunction({ body, params }: FunctionNode): Insertion[] {
  if (body.type !== 'BlockStatement') {
    return [
      [body.start, `(${STEP}, `],
      [body.end, ')'],
    ];
  }
  // "use strict" counts only while it comes first.
  const first = body.body.find((statement) => !('directive' in statement));
  const declared = [...params.flatMap(variablesIn), ...body.body.flatMap(declaredBy)];
  return [[first?.start ?? body.end - 1, `;${STEP};${closureHook(body, declared)}`]];
}

function inClass({ body, start }: ClassBody): Insertion[] {
  const readers = body.flatMap((member) =>
    member.type === 'PropertyDefinition' && member.key.type === 'PrivateIdentifier'
      ? `'#${member.key.name}': (owner) => #${member.key.name} in owner ? owner.#${member.key.name} : undefined`
      : [],
  );
  return readers.length > 0 ? [[start + 1, `static { ${HOOKS}.privateFields({${readers.join()}}); }`]] : [];
}

function insertionsIn(node: AnyNode): Insertion[] {
  if (isFunction(node)) return inFunction(node);
  if (node.type === 'ClassBody') return inClass(node);
  if (!LOOP.test(node.type)) return [];
  const { body } = node as { body: AnyNode };
  return [
    [body.start, `{${STEP};`],
    [body.end, '}'],
  ];
}

function treeOf(code: string): Program | undefined {
  try {
    return parse(code, { ecmaVersion: 'latest' });
  } catch {
    return undefined;
  }
}

/** Code that cannot be parsed is left as it is, for the browser to say why. `names` are those of its top level. */
export function instrument(code: string): { code: string; names: string[] } {
  const tree = treeOf(code);
  if (!tree) return { code, names: [] };
  const names = tree.body.flatMap(declaredBy);
  const insertions: Insertion[] = [];
  // Inner nodes come first. So where two end together, the inner one is closed first.
  full(tree, (node) => insertions.push(...insertionsIn(node)));
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(([offset, text], place) => code.slice(insertions[place - 1]?.[0], offset) + text);
  return { code: closureHook(tree, names) + pieces.join('') + code.slice(insertions.at(-1)?.[0]), names };
}
