import js from '@eslint/js';
import comments from '@eslint-community/eslint-plugin-eslint-comments/configs';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import simpleImportSort from 'eslint-plugin-simple-import-sort';
import globals from 'globals';
import typescript from 'typescript-eslint';

const PURE_FILES = ['src/i18n/**', 'src/core/**'];
const PURITY = 'A game is its options plus its moves: this layer uses no DOM, no clock and no Math.random.';

const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !['URLSearchParams', 'structuredClone'].includes(name),
);

const NEWER_THAN_FLOOR = ['with', 'toSorted', 'toReversed', 'toSpliced'].map((property) => ({
  property,
  message: 'Chrome 109 lacks it.',
}));

const HIDDEN_ASSIGNMENT = {
  selector: ':not(ExpressionStatement, ForStatement) > AssignmentExpression',
  message: 'Give an assignment a statement of its own.',
};

export default defineConfig(
  globalIgnores(['dist', 'site', 'storybook-static']),
  js.configs.recommended,
  // This includes the rule against non-null assertions. An exception gives its reason after `--`.
  typescript.configs.strict,
  lit.configs['flat/recommended'],
  comments.recommended,
  {
    plugins: { 'simple-import-sort': simpleImportSort },
    rules: {
      'simple-import-sort/imports': ['error', { groups: [['^\\u0000', '^node:', '^@?\\w', '^\\.']] }],
      'no-duplicate-imports': 'error',
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'prefer-const': 'error',
      'no-nested-ternary': 'error',
      'no-restricted-syntax': ['error', HIDDEN_ASSIGNMENT],
      '@eslint-community/eslint-comments/require-description': 'error',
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
  {
    files: ['src/**'],
    ignores: ['src/site/generator/**'],
    rules: {
      'no-restricted-properties': ['error', ...NEWER_THAN_FLOOR],
      // The type checker knows Node's globals, for the generator's sake.
      'no-restricted-globals': ['error', 'Buffer', 'process'],
    },
  },
  {
    files: PURE_FILES,
    rules: {
      'no-restricted-globals': [
        'error',
        ...[...hostGlobals, 'globalThis', 'Date'].map((name) => ({ name, message: PURITY })),
      ],
      'no-restricted-properties': [
        'error',
        ...NEWER_THAN_FLOOR,
        { object: 'Math', property: 'random', message: PURITY },
      ],
    },
  },
);
