// It is translated a construct and a name at a time. The arrays and a node's links keep their names, as in the pictures.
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

const WORDS = ['and', 'or', 'nothing', 'item', 'place', 'before', 'node', 'old', 'length', 'total', 'copy', 'bigger'];

/** Empty brackets are left out too. */
const SIGNS: Partial<Record<string, string>> = { '<=': '≤', '>=': '≥', '*': '×' };

const block = (head: string, body: Block, ...tags: Tag[]) => `${tagged(head, ...tags)}\n${indented(body, 2)}`;

export function pseudocode(vocabulary: Vocabulary): Syntax {
  const { t } = vocabulary;
  const methodName = (name: string) => t(vocabulary.aliases?.[name] ?? name);
  const spelled = speller(vocabulary, {
    words: { ...Object.fromEntries(WORDS.map((word) => [word, t(word)])), '==': '=', '!=': '≠' },
    field: (name) => (name === 'length' ? t(name) : name),
    method: methodName,
    member: (name) => `.${name === 'item' ? t(name) : name}`,
  });
  const spell = (expression: string) => spelled(expression).replace(/<=|>=|\*|\(\)/g, (sign) => SIGNS[sign] ?? '');
  // The pieces are joined as they are, or -1 would get the minus sign of prose.
  const line = (key: string, parts: object) => t.phrase(key, parts).join('');
  const set: Syntax['set'] = (target, value, ...tags) => tagged(`${spell(target)} ← ${spell(value)}`, ...tags);
  return {
    spell,
    set,
    declare: (_, name, value, ...tags) => set(name, value, ...tags),
    reserve: () => false,
    call: (expression, ...tags) => tagged(spell(expression), ...tags),
    returns: (value, ...tags) => tagged(value ? line('return {value}', { value: spell(value) }) : t('return'), ...tags),
    release: (name, ...tags) => tagged(line('free {value}', { value: spell(name) }), ...tags),
    when(test, then, otherwise = false, ...tags) {
      const head = line('if {test}:', { test: spell(test) });
      const [first, second] = [linesIn(then), linesIn(otherwise)];
      if (first.length === 1 && second.length === 0) return tagged(`${head} ${first.join()}`, ...tags);
      return block(head, then, ...tags) + (second.length > 0 ? `\n${block(t('else:'), otherwise)}` : '');
    },
    loop: (end, body) =>
      block(line('for i from 0 to {last}:', { last: spell(`${end} - 1`).replace('- 1 - 1', '- 2') }), body),
    newArray: (_, length) => asItIs(line('an array of length {length}', { length: spell(length) })),
    newNode: (item) => asItIs(line('a new node with {value}', { value: spell(item) })),
    half: (number) => `${number} div 2`,
    least: (a, b) => asItIs(`min(${spell(a)}, ${spell(b)})`),
    method(_, head, ...body) {
      const { name, parameters } = partsOf(head);
      const list = parameters.map(([, each]) => spell(each)).join(', ');
      return block(`${methodName(name)}${list && `(${list})`}:`, body);
    },
    nodeClass: () => '',
    class: (_, fields, methods, setUp = false) =>
      spaced([block(t('at the start:'), [fields.map((field) => field && set(field[1], field[2])), setUp]), ...methods]),
  };
}
