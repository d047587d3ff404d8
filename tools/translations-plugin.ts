import { basename, dirname, join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import type * as Project from '../src/learn/translation/project.ts';
import type * as LoadFailure from '../src/ui/hosting/load-failure.ts';

/** Importing a language's `app.po` gives all of its words: the app's, the glossary's and the lessons'. */
export function translations(): Plugin {
  let root = '';
  let loading: Promise<{ module: typeof Project }> | undefined;
  const project = async (): Promise<typeof Project> =>
    (await (loading ??= runnerImport(join(root, 'src/learn/translation/project.ts')))).module;
  return {
    name: 'teacup:translations',
    configResolved: (config) => void (root = config.root),
    load: {
      filter: { id: /\/app\.po$/ },
      async handler(id) {
        const words = (await project()).wordsOf(root, basename(dirname(id)));
        return {
          code: `export default JSON.parse(${JSON.stringify(JSON.stringify(words))});`,
          moduleType: 'js',
        };
      },
    },
    async transformIndexHtml(html) {
      const { module } = await runnerImport<typeof LoadFailure>(join(root, 'src/ui/hosting/load-failure.ts'));
      const words = JSON.stringify((await project()).inEachLanguage(root, module.LOAD_FAILURE));
      return html.replace('LOAD_FAILURE_BY_LANGUAGE', () => words.replaceAll('<', '\\u003c'));
    },
    hotUpdate({ file }) {
      if (!file.endsWith('.po')) return;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: 'full-reload' });
    },
  };
}
