import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['ludolog'] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['src/**'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**'],
    ignores: ['src/games/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['**/games/*/**'], message: 'Reach games through the registry.' }] },
      ],
    },
  },
);
