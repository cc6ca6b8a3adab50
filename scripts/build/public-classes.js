// Reads from the source what is public. The analyzer lists every reactive property, however it is marked.
import { ts } from '@custom-elements-manifest/analyzer';

const hasJsDocTag = (node, tag) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === tag);

const HIDING_TAGS = ['internal', 'private', 'protected'];
const HIDING_MODIFIER = /^(private$|protected$|@state\()/;

function isHidden(member) {
  const { modifiers = [] } = member;
  if (modifiers.some((modifier) => HIDING_MODIFIER.test(modifier.getText()))) return true;
  return HIDING_TAGS.some((tag) => hasJsDocTag(member, tag));
}

function baseNameOf({ heritageClauses = [] }) {
  const clause = heritageClauses.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword);
  return clause?.types[0].expression.getText();
}

/** Maps the name of each class that has a `@tag` to the names of its hidden members, inherited ones included. */
export function publicClasses(modules) {
  const classes = modules.flatMap(({ statements }) => statements.filter(ts.isClassDeclaration));

  function hiddenNames(declaration) {
    const own = declaration.members.filter((member) => member.name && isHidden(member));
    const base = classes.find(({ name }) => name && name.text === baseNameOf(declaration));
    const inherited = base ? hiddenNames(base) : [];
    return [...own.map(({ name }) => name.getText()), ...inherited];
  }

  const tagged = classes.filter((declaration) => hasJsDocTag(declaration, 'tag'));
  return new Map(tagged.map((declaration) => [declaration.name.text, new Set(hiddenNames(declaration))]));
}
