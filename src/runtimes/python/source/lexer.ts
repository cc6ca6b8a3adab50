// Just enough of Python's syntax to look at a program before Python has been fetched.

const COMMENT_OR_STRING = /#.*|("""|''')(?:\\[^]|[^\\])*?(?:\1|$)|(["'])(?:\\[^]|[^\\\n])*?(?:\2|(?=\n)|$)/g;
const IMPORT =
  /(?=from|import)(?<=^[ \t]*|[;:][ \t]*)(?:from[ \t]+([\p{L}\d_.]+)[ \t]+)?import\b[ \t]*(\([^()]*\)|(?:\\\n|[^\n;])*)/gmu;

/** The text with blanks for its comments and the insides of its strings. Every line stays where it was. */
export const codeOf = (text: string): string =>
  text.replace(COMMENT_OR_STRING, (found) => {
    const blank = found.replace(/[^\n]/g, ' ');
    return found.startsWith('#') ? blank : `"${blank.slice(1)}`;
  });

export interface Import {
  /** With its leading dots, if it is relative. */
  module: string;
  line: number;
  /** Whether it is the first thing that a `try` does, so that the program can do without it. */
  isOptional: boolean;
}

/** `from a import b` gives `a.b`, since `b` may be a module too. */
export function importsIn(text: string): Import[] {
  const code = codeOf(text);
  let [line, counted] = [1, 0];
  return [...code.matchAll(IMPORT)].flatMap(({ 1: from, 2: list = '', index }) => {
    const before = code.slice(counted, index);
    line += before.split('\n').length - 1;
    counted = index;
    const isOptional = /\btry\s*:$/.test(before.trimEnd());
    const prefix = from?.replace(/(?<!\.)$/, '.') ?? '';
    const names = list.split(',').flatMap((item) => /[\p{L}\d_.*]+/u.exec(item) ?? []);
    return names.map((name) => ({ module: prefix + name, line, isOptional }));
  });
}
