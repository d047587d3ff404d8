import { Graph, graphlib } from '@dagrejs/dagre';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

/** Types count, since a reader has to follow them. `import()` does not, since it only says when to load. */
const IMPORT = /^\s*(?:import|export)\s+(?:[^;'"]*?from\s+)?'(\.[^']+)'/gm;

function cyclesIn(sources: Map<string, string>): string[][] {
  const graph = new Graph();
  for (const [file, text] of sources) {
    for (const [, specifier] of text.matchAll(IMPORT)) {
      const path = join(file, '..', specifier);
      const imported = [path, `${path}.ts`, join(path, 'index.ts')].find((one) => sources.has(one));
      // A component may draw itself.
      if (imported && imported !== file) graph.setEdge(file, imported);
    }
  }
  return graphlib.alg.findCycles(graph).map((files) => files.sort());
}

it('finds a cycle of values or of types, and passes over a lazy import', () => {
  const closedBy = (line: string) =>
    cyclesIn(new Map(Object.entries({ 'a.ts': "import {\n  b,\n} from './b';", 'b.ts': line })));
  expect(closedBy("export * from './a';")).toEqual([['a.ts', 'b.ts']]);
  expect(closedBy("import type { A } from './a';")).toEqual([['a.ts', 'b.ts']]);
  expect(closedBy("const a = import('./a');")).toEqual([]);
});

it('has no modules that need each other', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .map((file) => join('src', file));
  expect(cyclesIn(new Map(files.map((file) => [file, readFileSync(file, 'utf8')])))).toEqual([]);
});
