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

const importsPointDown = layers.map((layer, index) => ({
  files: [`src/shared/${layer}/**/*.ts`],
  ignores: ['**/*.test.ts'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: [
          {
            name: '@actions/core',
            importNames: ['getInput', 'getBooleanInput', 'getMultilineInput', 'getState'],
            message: 'Only entries read inputs.',
          },
        ],
        patterns: [
          {
            regex: `^(\\.\\./)+(${['actions', 'cli', 'test', ...layers.slice(0, index)].join('|')})/`,
            message: `Imports point down: ${layers.join(' > ')}.`,
          },
        ],
      },
    ],
  },
}));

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
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only entries read the environment.' },
      ],
    },
  },
  importsPointDown,
);
