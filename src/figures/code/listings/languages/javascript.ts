import { asItIs, partsOf, spaced, speller, type Syntax, type Vocabulary } from '../syntax.js';
import { tagged } from '../template.js';
import { braced, loopOf, methodOf, statementsOf } from './braces.js';

export function javascript(vocabulary: Vocabulary): Syntax {
  const spell = speller(vocabulary, {
    words: { and: '&&', or: '||', nothing: 'null', '==': '===', '!=': '!==' },
    field: (name) => `this.#${name}`,
    method: (name) => `this.${name}`,
    member: (name) => `.${name}`,
  });
  return {
    ...statementsOf(spell),
    spell,
    // Only a pointer that walks is ever set again.
    declare: (_, name, value, ...tags) =>
      tagged(`${name === 'before' || name === 'walker' ? 'let' : 'const'} ${name} = ${spell(value)};`, ...tags),
    reserve: (_, name) => `let ${name};`,
    loop: loopOf(spell, 'let'),
    newArray: (_, length) => asItIs(`new Array(${spell(length)})`),
    newNode: (item) => asItIs(`new ListNode(${spell(item)})`),
    half: (number) => asItIs(`Math.floor(${spell(number)} / 2)`),
    least: (a, b) => asItIs(`Math.min(${spell(a)}, ${spell(b)})`),
    release: (name, ...tags) => tagged(`${name}.next = null; // now garbage`, ...tags),
    method(_, head, ...body) {
      const { name, parameters } = partsOf(head);
      return methodOf(`${name}(${parameters.map(([, each]) => each).join(', ')})`, body);
    },
    // A browser has a class named Node already.
    nodeClass: (links) =>
      braced('class ListNode', [...links.map((link) => `${link} = null;`), 'constructor(item) { this.item = item; }']),
    class(name, fields, methods, setUp = false) {
      const declared = fields.map((field) => field && `${spell(field[1]).replace('this.', '')} = ${spell(field[2])};`);
      return braced(`class ${name}`, spaced([declared, setUp && braced('constructor()', setUp), ...methods]));
    },
  };
}
