import { asItIs, spaced, speller, type Syntax, type Type, type Vocabulary } from '../syntax.js';
import { tagged } from '../template.js';
import { braced, typedStatementsOf } from './braces.js';

export function java(vocabulary: Vocabulary): Syntax {
  const spell = speller(vocabulary, {
    words: { and: '&&', or: '||', nothing: 'null' },
    field: (name) => name,
    method: (name) => name,
    member: (name) => `.${name}`,
  });
  // Java cannot make an array of a type parameter, so the item's own type is named.
  const typeOf = (type: Type) => type.replace('Item', vocabulary.item === 'text' ? 'String' : 'Cell');
  const typed = (type: Type, name: string) => `${typeOf(type)} ${name}`;
  const statements = typedStatementsOf(spell, typed);
  return {
    ...statements,
    spell,
    newArray: (type, length) => asItIs(`new ${typeOf(type)}[${spell(length)}]`),
    least: (a, b) => asItIs(`Math.min(${spell(a)}, ${spell(b)})`),
    release: (name, ...tags) => tagged(`${name}.next = null; // now garbage`, ...tags),
    nodeClass: (links) =>
      braced('class Node', [
        `${typed('Item', 'item')};`,
        ...links.map((link) => `Node ${link} = null;`),
        `Node(${typed('Item', 'item')}) { this.item = item; }`,
      ]),
    class(name, fields, methods, setUp = false) {
      const declared = fields.map((field) => field && `private ${statements.declare(...field)}`);
      return braced(`class ${name}`, spaced([declared, setUp && braced(`${name}()`, setUp), ...methods]));
    },
  };
}
