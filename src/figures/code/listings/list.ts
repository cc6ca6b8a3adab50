// The code of core/structures/linked-list.ts, for one design of list.
import type { LinkedNodes, ListDesign } from '../../../core/structures/linked-nodes.js';
import { plus } from '../../../ui/views/formulas.js';
import { linesOf, type Listing } from '../listing.js';
import { openingOf, SYNTAXES } from './languages/all.js';
import { type Block, type Field, spaced, type Syntax } from './syntax.js';

const FIELDS = ['pk', 'kk', 'length'];
const TABLE_FIELDS = [...FIELDS, 'n', 'data', 'next', 'prev'];

/** A design, with its way of writing a pointer's type, null, and the fields of the node that a pointer leads to. */
function specOf(design: ListDesign, syntax: Syntax) {
  const { table } = design;
  const field = (name: string) => (node: string) =>
    table ? `${name === 'item' ? 'data' : name}[${node}]` : `${node}.${name}`;
  return {
    ...design,
    syntax,
    pointer: table ? ('int' as const) : ('Node' as const),
    none: table ? `${table.base - 1}` : 'null',
    item: field('item'),
    next: field('next'),
    prev: field('prev'),
  };
}

type Spec = ReturnType<typeof specOf>;

function nodeBefore({ syntax, hasSentinel, pointer, none, next }: Spec): string {
  const { method, when, returns, declare, loop, set } = syntax;
  return method(pointer, 'nodeBefore(int place)', [
    !hasSentinel && when('place == 0', returns(none)),
    declare(pointer, 'before', 'pk', 'list.before:walk'),
    loop(hasSentinel ? 'place' : 'place - 1', set('before', next('before'), 'list.walk')),
    returns('before'),
  ]);
}

function insertAfter({ syntax, table, hasSentinel, isDouble, pointer, none, item, next, prev }: Spec): string {
  const { method, when, returns, declare, set, newNode } = syntax;
  const fromFreeList = [
    when(`kk == ${none}`, returns(), false, 'queue.full'),
    declare(pointer, 'node', 'kk', 'list.new'),
    set('kk', next('node'), 'list.free'),
    set(item('node'), 'item', 'list.write'),
  ];
  const atFront = [set(next('node'), 'pk', 'list.next:insertFirst'), set('pk', 'node', 'list.front:insertFirst')];
  const further = [
    set(next('node'), next('before'), 'list.next:insert'),
    set(next('before'), 'node', 'list.link:insert'),
  ];
  return method('void', `insertAfter(${pointer} before, Item item)`, [
    table ? fromFreeList : declare(pointer, 'node', newNode('item'), 'list.new'),
    hasSentinel ? further : when(`before == ${none}`, atFront, further),
    !!isDouble && set(prev('node'), 'before', 'list.prev'),
    !!isDouble && when(`${next('node')} != ${none}`, set(prev(next('node')), 'node', 'list.back')),
    !table && when(`${next('node')} == ${none}`, set('kk', 'node', 'list.rear')),
    set('length', 'length + 1'),
  ]);
}

function removeAfter({ syntax, table, hasSentinel, isDouble, pointer, none, item, next, prev }: Spec): string {
  const { method, when, returns, declare, set, release } = syntax;
  const skip = set(next('before'), next('old'), 'list.link:remove');
  const atFront = [set('old', 'pk', 'list.old:removeFirst'), set('pk', next('old'), 'list.front:removeFirst')];
  const further = [set('old', next('before'), 'list.old:remove'), skip];
  const toFreeList = [
    set(next('old'), 'kk', 'list.next:remove', 'list.next:removeFirst'),
    set('kk', 'old', 'list.free:remove', 'list.free:removeFirst'),
  ];
  return method('Item', `removeAfter(${pointer} before)`, [
    hasSentinel
      ? [declare(pointer, 'old', next('before'), 'list.old'), skip]
      : [syntax.reserve(pointer, 'old'), when(`before == ${none}`, atFront, further)],
    declare('Item', 'item', item('old'), 'list.read'),
    !!isDouble &&
      when(`${next('old')} != ${none}`, set(prev(next('old')), 'before', 'list.back:remove', 'list.back:removeFirst')),
    !table && when(`${next('old')} == ${none}`, set('kk', 'before', 'list.rear:remove', 'list.rear:removeFirst')),
    table ? toFreeList : release('old', 'list.delete'),
    set('length', 'length - 1'),
    returns('item'),
  ]);
}

function operations({ syntax, table, isDouble }: Spec): string[] {
  const { method, when, returns, call } = syntax;
  const fromRear = [
    when('length == 0', returns('nothing', 'queue.empty:removeLast')),
    returns('removeAfter(kk.prev)', 'list.before:removeLast'),
  ];
  return [
    method('void', 'insert(int place, Item item)', [
      when('place < 0 or place > length', returns(), false, 'list.range:insert'),
      call('insertAfter(nodeBefore(place), item)'),
    ]),
    method('Item', 'remove(int place)', [
      when('place < 0 or place >= length', returns('nothing', 'list.range', 'queue.empty')),
      returns('removeAfter(nodeBefore(place))'),
    ]),
    method('int', 'size()', returns('length')),
    method('void', 'addFirst(Item item)', call('insert(0, item)')),
    method(
      'void',
      'enqueue(Item item)',
      table ? call('insert(length, item)') : call('insertAfter(kk, item)', 'list.before:enqueue'),
    ),
    method('Item', 'dequeue()', returns('remove(0)')),
    method('Item', 'removeLast()', isDouble && !table ? fromRear : returns('remove(length - 1)')),
  ];
}

function openingState({ syntax, table, hasSentinel, isDouble, none }: Spec): {
  fields: (Field | false)[];
  setUp?: Block;
} {
  const { newArray, newNode, loop, set } = syntax;
  const length: Field = ['int', 'length', '0'];
  if (!table)
    return {
      fields: [
        ['Node', 'pk', hasSentinel ? newNode('nothing') : none],
        ['Node', 'kk', hasSentinel ? 'pk' : none],
        length,
      ],
    };

  const { capacity, base } = table;
  const column = (type: 'Item' | 'int', name: string): Field => [`${type}[]`, name, newArray(type, plus('n', base))];
  return {
    fields: [
      ['int', 'n', `${capacity}`],
      column('Item', 'data'),
      column('int', 'next'),
      !!isDouble && column('int', 'prev'),
      ['int', 'pk', hasSentinel ? `${base}` : none],
      ['int', 'kk', `${base + Number(!!hasSentinel)}`],
      length,
    ],
    setUp: [
      loop('n', set(`next[${plus('i', base)}]`, plus('i', base + 1))),
      set(`next[${plus('n', base - 1)}]`, none),
      !!hasSentinel && set('next[pk]', none),
      !!hasSentinel && !!isDouble && set('prev[pk]', none),
    ],
  };
}

export const listListing: Listing = ({ queue }, options) => {
  const { design } = queue as LinkedNodes<unknown>;
  const syntax = SYNTAXES[options.language]({ ...options, fields: design.table ? TABLE_FIELDS : FIELDS, item: 'text' });
  const spec = specOf(design, syntax);
  const { fields, setUp } = openingState(spec);
  const methods = [nodeBefore(spec), insertAfter(spec), removeAfter(spec), ...operations(spec)];
  const node = !design.table && syntax.nodeClass(design.isDouble ? ['next', 'prev'] : ['next']);
  return linesOf(
    spaced([openingOf(options.language), node, syntax.class('LinkedList', fields, methods, setUp)]),
    options,
  );
};
