import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';

const ENTRY = 'src/runtime/simulate.ts';

/** Where the compiled engine goes. Vitest must leave what is there to Node. */
export const NATIVE_ENGINE = '.cache/native-engine';

/** Compiles the simulator and all that it imports, a file for each module. Gives each source file's compiled file. */
async function compileEngine(root: string, outDir: string): Promise<Map<string, string>> {
  const isSource = (id: string): boolean => id.startsWith(`${root}/src/`);
  const { output } = (await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: { './util.inspect': 'data:text/javascript,export{}' } },
    ssr: { noExternal: true },
    plugins: [
      {
        // Or a module would lose the exports that the engine itself does not use.
        name: 'teacup:keep-exports',
        moduleParsed({ id }) {
          if (isSource(id)) this.emitFile({ type: 'chunk', id, preserveSignature: 'strict' });
        },
      },
    ],
    build: {
      ssr: ENTRY,
      outDir,
      rolldownOptions: { treeshake: false, output: { preserveModules: true, entryFileNames: '[name].mjs' } },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(
    output.flatMap((file) =>
      file.type === 'chunk' && isSource(file.facadeModuleId ?? '')
        ? [[file.facadeModuleId!, normalizePath(join(outDir, file.fileName))]]
        : [],
    ),
  );
}

/**
 * Vitest turns each use of an import into a call of a getter, which halves the engine's speed. So `vitest run` has
 * the engine compiled once, for Node to load by itself. Watching does without, since it must see each edit.
 */
export function nativeEngine(): Plugin {
  let root = '';
  let compiling: Promise<Map<string, string>> | undefined;
  return {
    name: 'teacup:native-engine',
    enforce: 'pre',
    apply: (_, { mode }) => mode === 'test' && process.argv.includes('run'),
    configResolved: (config) => void (root = config.root),
    async resolveId(source, importer, options) {
      if (!source.startsWith('.')) return null;
      const resolved = await this.resolve(source, importer, options);
      if (!compiling) {
        const outDir = join(root, NATIVE_ENGINE, randomUUID());
        process.once('exit', () => rmSync(outDir, { recursive: true, force: true }));
        compiling = compileEngine(root, outDir);
      }
      return (resolved && (await compiling).get(resolved.id)) ?? resolved;
    },
  };
}
