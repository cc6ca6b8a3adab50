import ts from 'typescript';

const describe = ({ file, messageText }) =>
  `${file?.fileName ?? 'tsconfig.json'}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;

/** The .d.ts files, by path. */
export function declarations(program) {
  const files = {};
  const { diagnostics } = program.emit(undefined, (path, text) => (files[path] = text));
  if (diagnostics.length > 0) throw new Error(diagnostics.map(describe).join('\n'));
  return files;
}
