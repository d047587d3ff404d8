import { dirname, join, relative, resolve, sep } from 'node:path';

/** Folders of `src`. Imports point down this list only, and not sideways. */
const LAYERS = [
  ['ui', 'cli'],
  ['classroom'],
  ['learn', 'lab', 'real-storm'],
  ['workspace'],
  ['runtime'],
  ['insight'],
  ['storm', 'spark'],
  ['world'],
  ['kernel'],
];

/** Resolves each relative import, since a folder's name alone does not tell its layer (`ui/spark`). */
export const layerOrder = {
  create(context) {
    const folderOf = (path) => relative(join(context.cwd, 'src'), path).split(sep)[0];
    const depthOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
    const from = folderOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = folderOf(resolve(dirname(context.filename), source.value));
      if (to !== '..' && to !== from && depthOf(to) <= depthOf(from)) {
        context.report({ node: source, message: `'${from}' may not import '${to}', which is not below it.` });
      }
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
