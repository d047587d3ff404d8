import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const OWN_WORKER = /new Worker\(new URL\('ts\.worker\.js'.*\)/;

/**
 * Teacup gives Monaco a TypeScript worker, so Monaco's own is never started. The build would still make it, and every
 * visitor would fetch its 7 MB for offline use.
 */
export function monaco(): Plugin {
  return {
    name: 'teacup:monaco',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /monaco-editor.*typescript\/workerManager\.js$/ },
      handler(code) {
        if (!OWN_WORKER.test(code))
          this.error('Monaco starts its worker in another way now. See tools/monaco-plugin.ts.');
        return code.replace(OWN_WORKER, 'null');
      },
    },
  };
}

const ENGLISH_ID = 'virtual:monaco-english';
const MODULES = join(import.meta.dirname, '../node_modules/monaco-editor/esm/vs');
const WORDING = /\blocalize2?\((\d+), (["'])((?:\\.|(?!\2).)*)\2/g;

/** Monaco ships each language as a numbered list, except English, which stands in its code. This makes that list. */
export function monacoEnglish(): Plugin {
  return {
    name: 'teacup:monaco-english',
    resolveId: (id) => (id === ENGLISH_ID ? `\0${id}` : null),
    load(id) {
      if (id !== `\0${ENGLISH_ID}`) return null;
      const literals: string[] = [];
      for (const file of readdirSync(MODULES, { recursive: true, encoding: 'utf8' })) {
        if (!file.endsWith('.js')) continue;
        for (const [, number, quote, text] of readFileSync(join(MODULES, file), 'utf8').matchAll(WORDING))
          literals[Number(number)] = quote + text + quote;
      }
      return `export default [${literals.join()}];`;
    },
  };
}
