import { asItIs, indented, partsOf, spaced, speller, type Syntax, type Type, type Vocabulary } from '../syntax.js';
import { tagged } from '../template.js';
import { braced, loopOf, methodOf, statementsOf } from './braces.js';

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
  const declare: Syntax['declare'] = (type, name, value, ...tags) =>
    tagged(`${typed(type, spell(name))} = ${spell(value)};`, ...tags);
  return {
    ...statementsOf(spell),
    spell,
    declare,
    reserve: (type, name) => `${typed(type, name)};`,
    loop: loopOf(spell, 'int'),
    newArray: (type, length) => asItIs(`std::vector<${type}>(${spell(length)})`),
    newNode: (item) => asItIs(`new Node(${spell(item)})`),
    half: (number) => `${number} / 2`,
    least: (a, b) => asItIs(`std::min(${spell(a)}, ${spell(b)})`),
    release: (name, ...tags) => tagged(`delete ${name};`, ...tags),
    method(type, head, ...body) {
      const { name, parameters } = partsOf(head);
      return methodOf(`${typed(type, name)}(${parameters.map((each) => typed(...each)).join(', ')})`, body);
    },
    nodeClass: (links) =>
      `${braced('struct Node', ['Item item;', ...links.map((link) => `Node* ${link} = nullptr;`), 'Node(Item item) : item(item) {}'])};`,
    class(name, fields, methods, setUp = false) {
      const declared = fields.map((field) => field && declare(...field));
      const members = spaced([setUp && braced(`${name}()`, setUp), ...methods]);
      return `class ${name} {\nprivate:\n${indented(declared, 2)}\n\npublic:\n${indented(members, 2)}\n};`;
    },
  };
}
