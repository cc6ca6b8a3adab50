// The rules for imports. `npm run lint` checks them, for imports of types too.

/** The folders of src/. Each imports only from those before it. */
const LAYERS = [
  'i18n',
  'core/structures',
  'core/programs',
  'core/input',
  'core/engine',
  'ui',
  'figures',
  'work',
  'quiz',
  'runtimes',
  'coding',
  'site',
  'entries',
];

const inAnyOf = (folders) => `^src/(${folders.join('|')})/`;

const oneWay = LAYERS.slice(0, -1).map((layer, place) => ({
  name: `${layer}-imports-a-later-layer`,
  from: { path: inAnyOf([layer]) },
  to: { path: inAnyOf(LAYERS.slice(place + 1)) },
}));

const rules = [
  ...oneWay,
  {
    name: 'file-in-no-layer',
    module: { path: '^src/.*/', pathNot: inAnyOf(LAYERS), numberOfDependentsMoreThan: 0 },
    from: {},
  },
  { name: 'cycle', from: {}, to: { circular: true } },
  { name: 'lit-in-pure-code', from: { path: inAnyOf(['i18n', 'core']) }, to: { path: 'node_modules/(lit|@lit)' } },
  { name: 'node-in-browser-code', from: { pathNot: inAnyOf(['site/generator']) }, to: { dependencyTypes: ['core'] } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { doNotFollow: 'node_modules', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
