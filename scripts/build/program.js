import ts from 'typescript';

const DECLARATIONS_ONLY = {
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
  rootDir: 'src',
  outDir: 'dist',
};

/** The source as TypeScript sees it. Checking the types is left to `npm run typecheck`, which keeps the build quick. */
export function createProgram(paths) {
  const { options, fileNames } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const host = ts.createCompilerHost(options);
  // Most of the DOM's declarations is comments.
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  return ts.createProgram(paths ?? fileNames, { ...options, ...DECLARATIONS_ONLY }, host);
}

export function walk(node, visit) {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}
