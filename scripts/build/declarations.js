import ts from 'typescript';

const describe = ({ file, messageText }) =>
  `${file?.fileName ?? 'tsconfig.json'}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;

/** The .d.ts files, by path. Checking the types is left to `npm run typecheck`, which keeps the build quick. */
export function declarations(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(entries, {
    ...options,
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: 'src',
    outDir: 'dist',
  });
  const files = {};
  const { diagnostics } = program.emit(undefined, (path, text) => (files[path] = text));
  if (diagnostics.length > 0) throw new Error(diagnostics.map(describe).join('\n'));
  return files;
}
