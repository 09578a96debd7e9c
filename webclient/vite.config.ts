import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let a proxy serve the client under any path.
  base: './',
  build: {
    outDir: 'ludolog/webclient/static',
    // The content security policy refuses inlined fonts.
    assetsInlineLimit: 0,
  },
  // The engine's parity test bundles its driver, libraries and all, to run it under Node.
  ssr: { noExternal: true },
  test: { include: ['tests/**/*.test.ts'] },
});
