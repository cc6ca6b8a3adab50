import {
  asItIs,
  type Block,
  indented,
  linesIn,
  partsOf,
  spaced,
  speller,
  type Syntax,
  type Vocabulary,
} from '../syntax.js';
import { type Tag, tagged } from '../template.js';

const snakeCase = (name: string) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const suite = (head: string, body: Block, ...tags: Tag[]) => `${tagged(`${head}:`, ...tags)}\n${indented(body, 4)}`;

export function python(vocabulary: Vocabulary): Syntax {
  const spelled = speller(vocabulary, {
    words: { null: 'None', nothing: 'None' },
    field: (name) => `self._${name}`,
    method: (name) => `self.${snakeCase(name)}`,
    member: (name) => `.${name}`,
  });
  const spell = (expression: string) =>
    spelled(expression)
      .replace(/== None\b/g, 'is None')
      .replace(/!= None\b/g, 'is not None');
  const set: Syntax['set'] = (target, value, ...tags) => tagged(`${spell(target)} = ${spell(value)}`, ...tags);
  return {
    spell,
    set,
    declare: (_, name, value, ...tags) => set(name, value, ...tags),
    reserve: () => false,
    call: (expression, ...tags) => tagged(spell(expression), ...tags),
    returns: (value, ...tags) => tagged(value ? `return ${spell(value)}` : 'return', ...tags),
    release: (name, ...tags) => tagged(`${name}.next = None  # now garbage`, ...tags),
    when: (test, then, otherwise = false, ...tags) =>
      suite(`if ${spell(test)}`, then, ...tags) +
      (linesIn(otherwise).length > 0 ? `\n${suite('else', otherwise)}` : ''),
    loop: (end, body, way) => suite(`for i in range(${spell(way ? `${end} - 1, 0, -1` : end)})`, body),
    newArray: (_, length) => `[null] * ${length.includes(' ') ? `(${length})` : length}`,
    newNode: (item) => asItIs(`Node(${spell(item)})`),
    half: (number) => `${number} // 2`,
    least: (a, b) => asItIs(`min(${spell(a)}, ${spell(b)})`),
    method(_, head, ...body) {
      const { name, parameters } = partsOf(head);
      return suite(`def ${snakeCase(name)}(${['self', ...parameters.map(([, each]) => each)].join(', ')})`, body);
    },
    nodeClass: (links) =>
      suite(
        'class Node',
        suite('def __init__(self, item)', ['self.item = item', ...links.map((link) => `self.${link} = None`)]),
      ),
    class(name, fields, methods, setUp = false) {
      const start = suite('def __init__(self)', [fields.map((field) => field && set(field[1], field[2])), setUp]);
      return suite(`class ${name}`, spaced([start, ...methods]));
    },
  };
}
