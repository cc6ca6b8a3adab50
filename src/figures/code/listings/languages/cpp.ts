import { asItIs, indented, spaced, speller, type Syntax, type Type, type Vocabulary } from '../syntax.js';
import { tagged } from '../template.js';
import { braced, typedStatementsOf } from './braces.js';

const TYPES: Partial<Record<Type, string>> = {
  boolean: 'bool',
  Node: 'Node*',
  'Item[]': 'std::vector<Item>',
  'int[]': 'std::vector<int>',
};

const typed = (type: Type, name: string) => `${TYPES[type] ?? type} ${name}`;

export function cpp(vocabulary: Vocabulary): Syntax {
  const spell = speller(vocabulary, {
    words: { and: '&&', or: '||', null: 'nullptr', nothing: vocabulary.item === 'text' ? '""' : 'Item()' },
    field: (name) => name,
    method: (name) => name,
    member: (name) => `->${name}`,
  });
  const statements = typedStatementsOf(spell, typed);
  return {
    ...statements,
    spell,
    newArray: (type, length) => asItIs(`std::vector<${type}>(${spell(length)})`),
    least: (a, b) => asItIs(`std::min(${spell(a)}, ${spell(b)})`),
    release: (name, ...tags) => tagged(`delete ${name};`, ...tags),
    nodeClass: (links) =>
      `${braced('struct Node', ['Item item;', ...links.map((link) => `Node* ${link} = nullptr;`), 'Node(Item item) : item(item) {}'])};`,
    class(name, fields, methods, setUp = false) {
      const declared = fields.map((field) => field && statements.declare(...field));
      const members = spaced([setUp && braced(`${name}()`, setUp), ...methods]);
      return `class ${name} {\nprivate:\n${indented(declared, 2)}\n\npublic:\n${indented(members, 2)}\n};`;
    },
  };
}
