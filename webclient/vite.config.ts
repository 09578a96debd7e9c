import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Relative addresses let a proxy serve the client under any path.
  base: './',
  resolve: {
    // The games' pages lie in their own packages, and reach the shell by this name.
    alias: { '@webclient': fileURLToPath(new URL('src', import.meta.url)) },
    dedupe: ['preact', '@preact/signals'],
  },
  build: {
    outDir: 'ludolog/webclient/static',
    // The content security policy refuses inlined fonts.
    assetsInlineLimit: 0,
    // The page reads this list to keep a copy of itself for offline play.
    manifest: 'files.json',
    rolldownOptions: {
      input: { index: 'index.html', worker: 'src/service-worker.ts' },
      output: {
        // A service worker needs a lasting name, beside the page that it serves.
        entryFileNames: ({ name }) =>
          name === 'worker' ? 'service-worker.js' : 'assets/[name]-[hash].js',
      },
    },
  },
  // The engine's parity test bundles its driver, libraries and all, to run it under Node.
  ssr: { noExternal: true },
  test: { include: ['tests/**/*.test.ts'], testTimeout: 60_000 },
});
