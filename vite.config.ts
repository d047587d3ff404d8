import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { HOSTING_HEADERS, ISOLATION_HEADERS } from './src/runtime/sandbox/isolation.ts';
import { cytoscape } from './tools/cytoscape-plugin.ts';
import { declarations } from './tools/declarations-plugin.ts';
import { iife } from './tools/iife-plugin.ts';
import { lessons } from './tools/lessons-plugin.ts';
import { monaco, monacoEnglish } from './tools/monaco-plugin.ts';
import { nativeEngine } from './tools/native-engine-plugin.ts';
import { serviceWorker } from './tools/service-worker-plugin.ts';
import { translations } from './tools/translations-plugin.ts';
import { UNIT_TESTS } from './tools/unit-tests.ts';

export default defineConfig({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [
    iife(),
    cytoscape(),
    monaco(),
    monacoEnglish(),
    declarations(),
    lessons(),
    translations(),
    svelte({ configFile: false }),
    serviceWorker(),
    nativeEngine(),
  ],
  build: {
    outDir: 'dist/app',
    license: { fileName: 'third-party-licenses.md' },
    // The one large chunk is Monaco, which loads after the first screen.
    chunkSizeWarningLimit: 5000,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  server: { headers: ISOLATION_HEADERS },
  preview: { headers: HOSTING_HEADERS },
  test: UNIT_TESTS,
});
