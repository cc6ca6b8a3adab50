import ts from 'typescript';
import { walk } from './program.js';

/** Their members reach pages, or are listed by name at run time. */
const OPEN_TYPES = /^(Game|GameOptions|Setup|Snapshot|ScreenCell|Cell|Food|Values)$/;
/** What these files write is stored, or sent to another program, so every name in them keeps its spelling. */
const WIRE_FILES = /src\/teaching\/(progress|snake-lab\/sandbox)\//;

/**
 * The members of our own classes and interfaces that the type checker finds used on nothing else. Unlike a list of the
 * platform's names, this can tell our `timeline` or `cursor` from the DOM's.
 */
export function ownNames(program) {
  const checker = program.getTypeChecker();
  const files = program.getRootFileNames().map((name) => program.getSourceFile(name));
  const isOurs = (symbol) => symbol?.declarations?.length && symbol.declarations.every((node) => files.includes(node.getSourceFile()));
  const memberOf = (type, name) => type && checker.getNonNullableType(type).getProperty(name);
  const declared = new Set();
  const spared = new Set();

  function look(node) {
    const { parent } = node;
    const name = (node.propertyName ?? node.name)?.text;
    if (!name) return;
    if (WIRE_FILES.test(node.getSourceFile().fileName)) {
      spared.add(name);
    } else if (ts.isPropertyAccessExpression(node)) {
      if (!isOurs(checker.getSymbolAtLocation(node.name))) spared.add(name);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(parent)) {
      if (!isOurs(memberOf(checker.getTypeAtLocation(parent), name))) spared.add(name);
    } else if (ts.isObjectLiteralExpression(parent)) {
      // Handed straight to a call with no type of ours to meet, as in fire(…, { tick }), a key may be read by anyone.
      const expected = memberOf(checker.getContextualType(parent), name);
      const isForOurType = isOurs(expected) && !expected.declarations.includes(node);
      if (!isForOurType && (expected || ts.isCallOrNewExpression(parent.parent))) spared.add(name);
    } else if (ts.isClassLike(parent) || ts.isInterfaceDeclaration(parent) || ts.isParameterPropertyDeclaration(node, parent)) {
      const isOpen = OPEN_TYPES.test(parent.name?.text) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static;
      (isOpen ? spared : declared).add(name);
    }
  }

  for (const file of files) ts.forEachChild(file, (child) => walk(child, look));
  return [...declared].filter((name) => !spared.has(name) && /^\w+$/.test(name));
}
