import MagicString from 'magic-string';
import { minify_sync as minify } from 'terser';
import ts from 'typescript';
import { parseAst, Visitor } from 'vite';
import { readAll } from './files.js';
import { walk } from './program.js';

const LIT_PACKAGES = ['lit-html', 'lit-element', '@lit/reactive-element'];
const CALLED_BY_PLATFORM = ['handleEvent', 'toString', 'toJSON', 'then', 'next'];
// A classic script has its own copy of Lit and exports no class, so nothing outside it can use these.
const LIT_INTERNALS =
  `elementProperties elementStyles finalized finalize finalizeStyles createProperty getPropertyDescriptor
  getPropertyOptions createRenderRoot enableUpdating scheduleUpdate shouldUpdate getUpdateComplete renderOptions renderBefore
  creationScope setConnected hostConnected hostDisconnected hostUpdate hostUpdated toAttribute fromAttribute converter hasChanged
  useDefault noAccessor shadowRootOptions addInitializer removeController addController willUpdate firstUpdated performUpdate
  hasUpdated isUpdatePending renderRoot`.split(/\s+/);
const MIN_MESSAGES = 20;
const LETTERS = [...'etinsrolahcdupfmgbvwyxkjqzETINSROLAHCDUPFMGBVWYXKJQZ_$'];
const rarity = ([first, last]) => LETTERS.indexOf(first) + LETTERS.indexOf(last);
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((last) => first + last));
/** The cheapest under gzip come first. */
const SPELLINGS = [...LETTERS, ...PAIRS.sort((a, b) => rarity(a) - rarity(b))];

const wordsIn = (text) => text.match(/[\w$]+/g) ?? [];

/** Terser knows the names of the language and the DOM, and leaves them alone. */
function platformNamesAmong(names) {
  const probe = names.map((name) => `this.${name};`).join('');
  const { code } = minify(probe, { compress: false, mangle: { properties: true } });
  const results = code.match(/(?<=\.)[\w$]+/g) ?? [];
  return names.filter((name, index) => name === results[index]);
}

function litNames() {
  const lit = LIT_PACKAGES.flatMap((name) =>
    Object.values(readAll(`node_modules/${name}`, /^(directives[\\/])?[\w-]+\.js$/)),
  );
  return lit.join().match(/(?<=\.)[\w$]+|[\w$]+(?=:)|[\w$]{3,}/g);
}

const isHidden = (member) =>
  ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier ||
  ts.getJSDocTags(member).some(({ tagName }) => tagName.text === 'internal');

const parentName = ({ heritageClauses }) =>
  heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0].expression.text ?? '';

/** What a page may use: the members that an element, or a class that it extends, does not hide. */
function publicNames(classes) {
  const byName = new Map(classes.map((node) => [node.name?.text, node]));
  const isElement = (name) => name.endsWith('Element') || (byName.has(name) && isElement(parentName(byName.get(name))));
  const members = classes.filter((node) => isElement(parentName(node))).flatMap((node) => [...node.members]);
  return members.filter((member) => !isHidden(member)).map(({ name }) => name?.text);
}

const isText = (node) => ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
const isSum = ({ operatorToken }) => operatorToken?.getText().startsWith('+');
const isTextEntry = (node) => ts.isPropertyAssignment(node) && isText(node.initializer);

const SEARCHES = /^(startsWith|endsWith|includes|indexOf|replace|replaceAll|split)$/;
const isPattern = (node) =>
  ts.isRegularExpressionLiteral(node) || (isText(node) && SEARCHES.test(node.parent.expression?.name?.text));

/** The bits of text from which the code may put a name together, as in `deal${phase}`, or that it may seek in one. */
function fragmentsIn(node) {
  if (isPattern(node)) return node.text.match(/[A-Za-z]{3,}/g) ?? [];
  const isJoined = isText(node) && (!ts.isStringLiteral(node) || isSum(node.parent));
  return (isJoined && node.text.match(/^[A-Z]\w+|\b\w{2,}$/g)) || [];
}

function survey(sources) {
  const found = {
    classes: [],
    keys: [],
    messages: [],
    identifiers: [],
    strings: [],
    words: [],
    fragments: [],
    texts: [],
  };
  const isMessage = (node) => isTextEntry(node) && node.parent.properties.length >= MIN_MESSAGES;
  for (const source of sources) {
    walk(ts.createSourceFile('source.ts', source, ts.ScriptTarget.Latest, true), (node) => {
      const { parent, text } = node;
      found.fragments.push(...fragmentsIn(node));
      if (ts.isClassLike(node)) found.classes.push(node);
      else if (ts.isObjectLiteralExpression(node)) found.keys.push(...node.properties.map(({ name }) => name?.text));
      else if (ts.isIdentifier(node)) (isMessage(parent) ? found.messages : found.identifiers).push(text);
      else if (isText(node) && !parent.moduleSpecifier) {
        const isWhole = ts.isStringLiteral(node) && !isSum(parent) && !isMessage(parent) && /^\w+$/.test(text);
        found.texts.push(text);
        (isWhole ? found.strings : found.words).push(...wordsIn(text));
      }
    });
  }
  return found;
}

/**
 * Maps each name that is safe to shorten to its short name. No name of the platform or of Lit is. Two kinds are:
 * - a class member that is not public, not a word in any string, and not a key of any plain object, since those may
 *   be listed, looked up by a user's text, saved or sent to the page;
 * - a camelCase key in a table of messages, which the code only ever spells as a whole string.
 * So are the names in `own` (see own-names.js), unless they are public or some text may stand for them.
 */
export function shortNames(sources, own = []) {
  const { classes, keys, messages, identifiers, strings, words, fragments, texts } = survey(sources);
  const without = (names, ...lists) => {
    const unwanted = new Set(lists.flat());
    return [...new Set(names)].filter((name) => !unwanted.has(name));
  };
  const members = classes.flatMap((node) => [...node.members]).filter(({ name }) => name && ts.isIdentifier(name));
  const isSpelledOut = (key) =>
    /^[a-z]+[A-Z]/.test(key) && strings.includes(key) && !fragments.some((fragment) => key.includes(fragment));
  const candidates = [
    ...without(
      members.map(({ name }) => name.text),
      publicNames(classes),
      keys,
      strings,
    ),
    ...without(messages, identifiers).filter(isSpelledOut),
  ];

  const lit = litNames();
  const platform = platformNamesAmong(candidates);
  const free = without(SPELLINGS, lit, keys, identifiers, strings, words);
  // In text, only a placeholder, a property binding or a pattern can stand for a member.
  const inText = sources.join().match(/(?<=[{.])\w+(?=[|}]|=\$\{)(?<!\$\{[\w.]+)/g) ?? [];
  // A whole string that spells a name is shortened with it, even if it is a word for a reader.
  const typed = without(own, publicNames(classes), texts, messages, inText, lit, CALLED_BY_PLATFORM).filter(
    (name) => name.length > 2,
  );
  const litInternals = [...LIT_INTERNALS, ...lit.filter((name) => name.startsWith('_$'))];
  const chosen = new Set([...without(candidates, lit, platform, words), ...typed, ...(own.length ? litInternals : [])]);
  const uses = new Map([...chosen].map((name) => [name, 0]));
  for (const name of [...identifiers, ...strings]) if (uses.has(name)) uses.set(name, uses.get(name) + 1);
  return new Map([...chosen].sort((a, b) => uses.get(b) - uses.get(a)).map((name, index) => [name, free[index]]));
}

/** Applies `shortNames` to a bundle's properties and whole strings. */
export function shorten(code, names) {
  const output = new MagicString(code);
  const rename = (node, computed, suffix = '') => {
    if (computed || node.type !== 'Identifier' || !names.has(node.name)) return;
    output.overwrite(node.start, node.end, names.get(node.name) + suffix);
  };
  const renameKey = ({ key, computed, shorthand }) => rename(key, computed, shorthand ? `:${key.name}` : '');
  new Visitor({
    MemberExpression: ({ property, computed }) => rename(property, computed),
    Property: renameKey,
    PropertyDefinition: renameKey,
    MethodDefinition: renameKey,
    Literal: ({ value, start, end }) => names.has(value) && output.overwrite(start, end, `"${names.get(value)}"`),
  }).visit(parseAst(code));
  return output.toString();
}
