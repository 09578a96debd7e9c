import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const SHELL = 'webclient/src/**';
const PAGES = 'services/ludolog/*/page/**';

export default defineConfig(
  { ignores: ['.*/', 'webclient/ludolog'] },
  js.configs.recommended,
  typescript.configs.strict,
  { rules: { eqeqeq: 'error' } },
  { files: ['**/page/*.js'], languageOptions: { globals: { document: 'readonly' } } },
  {
    files: [SHELL, PAGES],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ group: ['**/page/**'], message: 'Reach games through the registry.' }] },
      ],
    },
  },
);
