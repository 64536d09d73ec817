import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** The folders of src/shared, highest first. Each may import only those after it. */
const layers = [
  'github',
  'report',
  'drift',
  'apply',
  'plan',
  'checks',
  'runner',
  'secrets',
  'detect',
  'terragrunt',
  'hcl',
  'repo',
];

/** Keeps `files` from importing anything in the folders `above`, statically or not. */
function importsPointDown(files, above) {
  const regex = `^\\.\\.?/(.*/)?(${['test', 'bench', 'scripts', ...above].join('|')})/`;
  const message = `Imports point down: entries > ${layers.join(' > ')}.`;
  const pattern = `/${regex.replaceAll('/', '\\u002f')}/`;
  return {
    files: [files],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
      'no-restricted-syntax': [
        'error',
        { selector: `:matches(ImportExpression, TSImportType) > Literal[value=${pattern}]`, message },
        {
          selector: 'ImportExpression[source.type!="Literal"]',
          message: 'Name the module in a plain string.',
        },
      ],
    },
  };
}

const entries = ['actions', 'cli'];

export default defineConfig(
  { ignores: ['dist/', '.tools/', '**/.terragrunt-cache/'] },
  js.configs.recommended,
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['**/*.test.ts', 'test/**/*.ts'], extends: [typescript.configs.disableTypeChecked] },
  {
    files: ['**/*.js'],
    languageOptions: {
      globals: { process: 'readonly', console: 'readonly', fetch: 'readonly', Buffer: 'readonly' },
    },
  },
  {
    files: ['src/shared/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-console': 'error',
      '@typescript-eslint/no-restricted-imports': [
        'error',
        { name: '@actions/core', message: 'Only entries read inputs and write to the runner.' },
        ...['node:process', 'process'].map((name) => ({
          name,
          message: 'Only entries read the environment.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only entries read the environment.' },
      ],
    },
  },
  importsPointDown('actions/**/*.ts', ['cli']),
  importsPointDown('src/cli/**/*.ts', ['actions']),
  // The files directly in src/shared, and any folder that is not listed, stand below every layer.
  importsPointDown('src/shared/**/*.ts', [...entries, ...layers]),
  layers.map((layer, index) =>
    importsPointDown(`src/shared/${layer}/**/*.ts`, [...entries, ...layers.slice(0, index)]),
  ),
);
