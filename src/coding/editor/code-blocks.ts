// The starting code that a page puts inside a lab or a program.
import { dedent } from './dedent.js';

export interface CodeBlock {
  code: string;
  language?: 'javascript' | 'python' | 'cpp' | 'c';
  fileName?: string;
  /** Whether it is a `<pre>`, and not a script. */
  isFenced: boolean;
}

const LANGUAGES = new Map<string, CodeBlock['language']>([
  ...['javascript', 'js'].map((name) => [name, 'javascript'] as const),
  ...['python', 'python3', 'py'].map((name) => [name, 'python'] as const),
  ...['cpp', 'c++', 'cxx'].map((name) => [name, 'cpp'] as const),
  ['c', 'c'],
]);

/** Most Markdown processors write `language-python`. Sphinx writes `highlight-python`, and pandoc just `python`. */
const CLASS_PREFIX = /^(language|highlight)-/;
/** What highlighters add to the code: line numbers, and a button that copies. */
const ADDED = 'button, .linenos, .lineno, .lnt, .ln, .rouge-gutter';

/** Docusaurus ends its lines with `<br>`. */
function codeIn(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || node.matches(ADDED)) return '';
  return node.localName === 'br' ? '\n' : Array.from(node.childNodes, codeIn).join('');
}

/** A processor may describe a block on its `<code>`, its `<pre>` or any wrapper. */
function elementsRound(block: Element, host: Element): Element[] {
  const elements = [...block.querySelectorAll('code')] as Element[];
  for (let each: Element | null = block; each && each !== host; each = each.parentElement) elements.push(each);
  return elements;
}

function blockOf(block: Element, host: Element): CodeBlock {
  const elements = elementsRound(block, host);
  const valuesOf = (name: string) => elements.flatMap((element) => element.getAttribute(name) ?? []);
  const classes = elements.flatMap(({ classList }) => [...classList].map((name) => name.replace(CLASS_PREFIX, '')));
  const language = [...valuesOf('data-language'), ...classes]
    .map((name) => LANGUAGES.get(name.toLowerCase()))
    .find(Boolean);
  return {
    code: dedent(codeIn(block)),
    language,
    fileName: valuesOf('data-name')[0],
    isFenced: block.localName === 'pre',
  };
}

/** A highlighter may put its line numbers in a `<pre>` of their own. */
const isLineNumbers = (pre: Element) => !!pre.closest(ADDED) || (!!pre.querySelector(ADDED) && !codeIn(pre).trim());

/** Each `<script type="text/plain">`, or if there is none each `<pre>`, at any depth. */
export function codeBlocksIn(host: Element): CodeBlock[] {
  const scripts = [...host.querySelectorAll('script[type="text/plain"]')];
  const blocks = scripts.length > 0 ? scripts : [...host.querySelectorAll('pre')].filter((pre) => !isLineNumbers(pre));
  return blocks.map((block) => blockOf(block, host));
}
