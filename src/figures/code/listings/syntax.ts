// A structure's code is written once, with these functions, and each language spells it:
//
//   method('Item', 'pop()', when('isEmpty()', returns('nothing', 'queue.empty')), set('kk', 'kk - 1', 'queue.rear'))
//
// Expressions are written as in Java, but with `and`, `or` and `nothing`, and with `pk` and `kk` for the pointers.
import type { Names } from '../../../i18n/phrase.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Tag } from './template.js';

/** Lines of code. A part that is `false` is left out. */
export type Block = string | false | Block[];

/** `Node` is a pointer to a node. The last form is for a library's class. */
export type Type = 'int' | 'boolean' | 'void' | 'Item' | 'Node' | 'Item[]' | 'int[]' | `${string}<${string}>`;

export type Field = [type: Type, name: string, value: string];

/** What a listing's code is about. */
export interface Vocabulary {
  /** The class's fields. A method of its own is known by its brackets. */
  fields: readonly string[];
  names: Names;
  /** An item's type, in a language that has types. */
  item: 'text' | 'cell';
  /** What pseudocode calls some methods, if not by their names. */
  aliases?: Partial<Record<string, string>>;
  /** Translates pseudocode. */
  t: Translator<string>;
}

export interface Syntax {
  /** An expression in this language. */
  spell(expression: string): string;
  /** An expression for an array of so many blanks, and one for a node that holds `item`. */
  newArray(type: 'Item' | 'int', length: string): string;
  newNode(item: string): string;
  half(number: string): string;
  least(a: string, b: string): string;

  set(target: string, value: string, ...tags: Tag[]): string;
  declare(type: Type, name: string, value: string, ...tags: Tag[]): string;
  /** Declares a variable that both branches of the next test set, in a language that needs that. */
  reserve(type: Type, name: string): Block;
  call(expression: string, ...tags: Tag[]): string;
  returns(value?: string, ...tags: Tag[]): string;
  /** Gives back the node that a variable points to. */
  release(name: string, ...tags: Tag[]): string;
  /** The tags are the test's. */
  when(test: string, then: Block, otherwise?: Block, ...tags: Tag[]): string;
  /** Counts `i` from 0 up to, but not including, `end`; or from `end - 1` down to 1. */
  loop(end: string, body: Block, way?: 'down'): string;

  /** `head` is as in `insert(int place, Item item)`. */
  method(type: Type, head: string, ...body: Block[]): string;
  nodeClass(links: string[]): string;
  /** `setUp` runs once the fields have their values. */
  class(name: string, fields: (Field | false)[], methods: Block[], setUp?: Block): string;
}

export const linesIn = (block: Block): string[] => {
  if (Array.isArray(block)) return block.flatMap(linesIn);
  return block === false ? [] : block.split('\n');
};

export const indented = (block: Block, width: number): string =>
  linesIn(block)
    .map((line) => line && ' '.repeat(width) + line)
    .join('\n');

/** Blocks with a blank line between them. */
export const spaced = (blocks: Block[]): string =>
  blocks
    .map((block) => linesIn(block).join('\n'))
    .filter(Boolean)
    .join('\n\n');

/** The name and the typed parameters in a method's head. */
export function partsOf(head: string): { name: string; parameters: [Type, string][] } {
  const [name = '', list = ''] = head.split(/[()]/);
  return { name, parameters: list ? list.split(', ').map((each) => each.split(' ') as [Type, string]) : [] };
}

interface Spelling {
  /** Other spellings of whole words and signs. */
  words: Record<string, string>;
  field(name: string): string;
  method(name: string): string;
  /** What follows a pointer to reach a field of its node. */
  member(name: string): string;
}

/** A teacher's name goes in once, and is not read again, whatever it is. What stands between ‹ and › is spelled already. */
export function speller({ fields, names }: Vocabulary, { words, field, method, member }: Spelling): Syntax['spell'] {
  const own: Partial<Record<string, string>> = { pk: names.pk, kk: names.kk, count: names.stored, flag: names.stored };
  return (expression) =>
    expression.replace(
      /‹(.*?)›|\.(\w+)|([a-z]\w*)(\(?)|[=!]=/gi,
      (all, done?: string, after?: string, word?: string, bracket?: string) => {
        if (done !== undefined) return done;
        if (after) return member(after);
        if (word && bracket) return `${method(word)}(`;
        return word && fields.includes(word) ? field(own[word] ?? word) : (words[all] ?? all);
      },
    );
}

/** Marks an expression as spelled. */
export const asItIs = (text: string): string => `‹${text}›`;
