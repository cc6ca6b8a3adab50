import MagicString from 'magic-string';
import { parseAst, Visitor } from 'vite';

const HOOK = /^(ShadyCSS|\w+(Polyfill|Hydrate)Support)$/;
const REGISTER = /^(reactiveElement|litHtml|litElement)Versions$/;

/**
 * Takes out the globals through which a page's polyfills and tools reach into Lit. They belong to the page's own copy,
 * and would not know the short names in ours.
 */
export function sealLit(code) {
  const output = new MagicString(code);
  const drop = ({ start, end }) => output.overwrite(start, end, '(void 0)');
  new Visitor({
    MemberExpression: (node) => HOOK.test(node.property.name) && drop(node),
    // As in (globalThis.litHtmlVersions ??= []).push('3.3.3').
    CallExpression: (node) => REGISTER.test(node.callee.object?.left?.property?.name) && drop(node),
  }).visit(parseAst(code));
  return output.toString();
}
