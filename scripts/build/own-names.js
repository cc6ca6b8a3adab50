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
  const isOurs = (symbol) =>
    symbol?.declarations?.length && symbol.declarations.every((node) => files.includes(node.getSourceFile()));
  const memberOf = (type, name) => type && checker.getNonNullableType(type).getProperty(name);
  const declared = new Set();
  const spared = new Set();

  function noteDeclaration(node, name) {
    const { parent } = node;
    if (WIRE_FILES.test(node.getSourceFile().fileName)) {
      spared.add(name);
    } else if (
      ts.isClassLike(parent) ||
      ts.isInterfaceDeclaration(parent) ||
      ts.isParameterPropertyDeclaration(node, parent)
    ) {
      const isOpen = OPEN_TYPES.test(parent.name?.text) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static;
      (isOpen ? spared : declared).add(name);
    }
  }

  function isForeignUse(node, name) {
    const { parent } = node;
    if (ts.isPropertyAccessExpression(node)) return !isOurs(checker.getSymbolAtLocation(node.name));
    if (ts.isObjectBindingPattern(parent)) return !isOurs(memberOf(checker.getTypeAtLocation(parent), name));
    if (!ts.isObjectLiteralExpression(parent)) return false;
    // Handed straight to a call with no type of ours to meet, as in fire(…, { tick }), a key may be read by anyone.
    const expected = memberOf(checker.getContextualType(parent), name);
    const isForOurType = isOurs(expected) && !expected.declarations.includes(node);
    return !isForOurType && (expected || ts.isCallOrNewExpression(parent.parent));
  }

  function eachName(visit) {
    for (const file of files) {
      walk(file, (node) => {
        const name = (node.propertyName ?? node.name)?.text;
        if (name) visit(node, name);
      });
    }
  }

  const isCandidate = (name) => declared.has(name) && !spared.has(name) && /^\w+$/.test(name);
  eachName(noteDeclaration);
  // The checker is slow, so it is asked only about names that are still in the running.
  eachName((node, name) => isCandidate(name) && isForeignUse(node, name) && spared.add(name));
  return [...declared].filter(isCandidate);
}
