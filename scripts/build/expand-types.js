// The manifest has a type as the source writes it, such as `GameOptions['preset']`. An editor needs the values.
import ts from 'typescript';

/** Gives each attribute of these elements a `parsedType`, with every alias spelled out. */
export function expandTypes(modules) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] }, '.');
  const sourceOf = ({ path }) => path.replace(/^dist(.*)\.js$/, 'src$1.ts');
  const program = ts.createProgram(modules.map(sourceOf), options);
  const checker = program.getTypeChecker();
  const spell = (type) => (type.isStringLiteral() ? `'${type.value}'` : checker.typeToString(type));

  for (const module of modules) {
    const [{ name, attributes }] = module.declarations;
    const file = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(module)));
    const exported = checker.tryGetMemberInModuleExports(name, file);
    const element = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(exported));
    for (const attribute of attributes) {
      const type = checker.getTypeOfSymbol(element.getProperty(attribute.fieldName));
      const given = type.getNonNullableType();
      attribute.parsedType = { text: (given.isUnion() ? given.types : [given]).map(spell).join(' | ') };
    }
  }
}
