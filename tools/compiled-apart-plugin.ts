import type { Plugin } from 'vite';

/** The first line of each method, by its file. */
const METHODS: Record<string, string[]> = {
  'src/storm/worker/bolt-executor.ts': ['  emit(task', 'protected loop('],
  'src/storm/worker/spout-executor.ts': ['  emit(task', 'protected loop('],
  'src/storm/worker/call-loop.ts': ['turn(budget'],
  'src/storm/worker/acker-executor.ts': ['protected loop('],
  'src/runtime/simulated/event-loop.ts': ['private fire('],
};

/** V8 never inlines a function of over 460 bytes of bytecode. This is larger, and never runs. */
const BALLAST = `if (this.never) { ${'this.never(1, 2, 3, 4, 5, 6, 7, 8);'.repeat(14)} }`;

/**
 * V8 inlines only so much into one function. If it spends that on the methods above, the many small functions that
 * they call stay calls. Compiled apart, each has room for its own, which makes a tuple about 5% cheaper.
 */
export function compiledApart(): Plugin {
  return {
    name: 'teacup:compiled-apart',
    enforce: 'pre',
    transform(source, id) {
      const [, methods] = Object.entries(METHODS).find(([file]) => id.endsWith(file)) ?? [];
      if (!methods) return null;
      let code = source;
      for (const method of methods) {
        const start = code.indexOf(method);
        if (start < 0) this.error(`There is no longer a “${method}” to compile apart.`);
        const body = code.indexOf('{\n', start) + 1;
        code = code.slice(0, body) + BALLAST + code.slice(body);
      }
      return { code, map: null };
    },
  };
}
