import { readFileSync } from 'node:fs';
import MagicString from 'magic-string';
import { parseAst, Visitor } from 'vite';
import { pack } from './pack.js';

const RUNTIME = readFileSync(new URL('unpack.js', import.meta.url), 'utf8').replace(/^export /gm, '');
const [BETWEEN_PARTS, BETWEEN_ENTRIES] = ['\x01', '\x02'];
// Below these sizes a reference costs more than packing saves.
const MIN_LENGTH = 22;
const MIN_TAGGED_LENGTH = 1;
const MIN_TABLE_LENGTH = 500;

const isPackable = (text) =>
  text.isWellFormed() && ![BETWEEN_PARTS, BETWEEN_ENTRIES, '\uFEFF'].some((mark) => text.includes(mark));

/** The value of a string, of a template without holes or of a sum of them. */
function constantText(node) {
  if (node.type === 'Literal' && typeof node.value === 'string') return node.value;
  if (node.type === 'TemplateLiteral' && node.quasis.length === 1) return node.quasis[0].value.cooked;
  if (node.type !== 'BinaryExpression' || node.operator !== '+') return undefined;
  const sides = [node.left, node.right].map(constantText);
  return sides.includes(undefined) ? undefined : sides.join('');
}

/** The keys and values of an object that holds much text and nothing else, such as a language's strings. */
function tableOf({ properties }) {
  if (properties.some(({ type, computed }) => type !== 'Property' || computed)) return undefined;
  const table = new Map(properties.map(({ key, value }) => [key.name ?? String(key.value), constantText(value)]));
  const texts = [...table].flat();
  if (texts.includes(undefined) || !texts.every(isPackable)) return undefined;
  return [...table.values()].join('').length >= MIN_TABLE_LENGTH ? table : undefined;
}

const textOf = (entries) => entries.map((parts) => parts.join(BETWEEN_PARTS)).join(BETWEEN_ENTRIES);

/**
 * Moves the bulk text of a bundle into compressed blocks: one for each table, which is unpacked when first read, and
 * one for other text. The resulting `code` reads them from the constant that `data` declares.
 */
export function packText(code) {
  const output = new MagicString(code);
  const shared = [];
  const blocks = [shared];
  const keyLists = new Map();
  const untouchable = new Set();
  let replacedUpTo = 0;

  const share = (parts) => `packedParts(${shared.push(parts) - 1})`;
  const keepKey = ({ key }) => untouchable.add(key);
  const isFree = (node) => node.start >= replacedUpTo && !untouchable.has(node);
  const isWorthIt = (parts, least) => parts.join('').length >= least && parts.every(isPackable);

  function replace(node, text) {
    output.overwrite(node.start, node.end, text);
    replacedUpTo = node.end;
  }

  function packConstant(node) {
    const text = constantText(node);
    if (isFree(node) && text && isWorthIt([text], MIN_LENGTH)) replace(node, `packedText(${shared.push([text]) - 1})`);
  }

  function packTable(node) {
    const table = tableOf(node);
    if (!table) return;
    const signature = JSON.stringify([...table.keys()].sort());
    if (!keyLists.has(signature)) {
      const keys = [...table.keys()];
      keyLists.set(signature, { keys, reference: share(keys) });
    }
    const { keys, reference } = keyLists.get(signature);
    const block = blocks.push([keys.map((key) => table.get(key))]) - 1;
    replace(node, `lazyTable(${reference},()=>packedParts(0,${block}))`);
  }

  function packTagged({ quasi }) {
    untouchable.add(quasi);
    const parts = quasi.quasis.map(({ value }) => value.cooked);
    const hasEscapes = quasi.quasis.some(({ value }) => value.raw !== value.cooked);
    if (hasEscapes || !isWorthIt(parts, MIN_TAGGED_LENGTH)) return;
    // The holes stay where they are, as arguments, so that what is nested in them can be packed too.
    let from = quasi.start;
    let opening = `(${share(parts)}`;
    for (const { start, end } of quasi.expressions) {
      output.overwrite(from, start, `${opening},(`);
      [from, opening] = [end, ')'];
    }
    output.overwrite(from, quasi.end, `${opening})`);
  }

  new Visitor({
    Property: keepKey,
    PropertyDefinition: keepKey,
    MethodDefinition: keepKey,
    ObjectExpression: packTable,
    TaggedTemplateExpression: packTagged,
    Literal: packConstant,
    TemplateLiteral: packConstant,
    BinaryExpression: packConstant,
  }).visit(parseAst(code));

  const runtime = `(()=>{${RUNTIME};return [openBlocks($p),lazyTable]})()`;
  return {
    data: `const $p=${pack(blocks.map(textOf))};`,
    code: `const [packedParts,lazyTable]=${runtime},packedText=(index)=>packedParts(index)[0];${output}`,
  };
}
