import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** A layer imports only from those before it. */
const LAYERS = ['locales', 'structures', 'programs', 'input', 'engine', 'elements', 'teaching'];
const PURE_LAYERS = LAYERS.slice(0, LAYERS.indexOf('elements'));
const PURITY = 'A game is its options plus its moves: this layer uses no DOM, no clock and no Math.random.';

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !['URLSearchParams', 'structuredClone'].includes(name),
);

function importRules(layer, index) {
  const patterns = [
    {
      regex: `^(\\.\\./)+(${LAYERS.slice(index + 1).join('|')})/`,
      // A message may name the type of what it describes.
      allowTypeImports: layer === 'locales',
      message: `Imports run one way: ${LAYERS.toReversed().join(' → ')}.`,
    },
  ];
  if (PURE_LAYERS.includes(layer)) patterns.push({ regex: '^(lit|@lit|node:)', message: PURITY });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['dist', 'site', 'storybook-static']),
  js.configs.recommended,
  typescript.configs.strict,
  lit.configs['flat/recommended'],
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'prefer-const': 'error',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['test/elements/**'],
    languageOptions: { globals: globals.mocha },
    // Chai asserts through getters: expect(x).to.be.true.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  LAYERS.slice(0, -1).map(importRules),
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**`),
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...hostGlobals, 'globalThis', 'Date'].map((name) => ({ name, message: PURITY })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURITY }],
    },
  },
);
