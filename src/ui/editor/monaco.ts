/** Monaco with TypeScript alone, set up to know what a program can use. Loading this file loads all of it. */
import * as monaco from 'monaco-editor/editor';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import * as typescript from 'monaco-editor/languages/features/typescript/register';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { declarationFiles } from 'virtual:declarations';
import { reader, say } from '../common/language.svelte';
import { loadEditorWords } from './editor-words';
import { ADVICE_CODE } from './marks';
import globals from './program-globals.txt?raw';
import TypeScriptWorker from './typescript-worker?worker';

/** TypeScript's `ModuleDetectionKind.Force`: a file with no imports still has a scope of its own. */
const EVERY_FILE_IS_A_MODULE = 3;

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'typescript' ? new TypeScriptWorker() : new EditorWorker()),
};

typescript.typescriptDefaults.setCompilerOptions({
  target: typescript.ScriptTarget.ESNext,
  module: typescript.ModuleKind.ESNext,
  moduleResolution: typescript.ModuleResolutionKind.NodeJs,
  moduleDetection: EVERY_FILE_IS_A_MODULE,
  lib: ['es2023'],
  noEmit: true,
  allowJs: true,
  allowNonTsExtensions: true,
  allowImportingTsExtensions: true,
  useDefineForClassFields: false,
  strict: true,
  // Plain JavaScript is a valid program, and fields are often set in `open` or `prepare`.
  noImplicitAny: false,
  strictPropertyInitialization: false,
});
typescript.typescriptDefaults.setEagerModelSync(true);
for (const [path, text] of Object.entries({ ...declarationFiles, 'globals.d.ts': globals })) {
  typescript.typescriptDefaults.addExtraLib(text, `file:///${path}`);
}

monaco.editor.onDidChangeMarkers((resources) => {
  const isAdvice = ({ code }: monaco.editor.IMarker): boolean => code === String(ADVICE_CODE);
  for (const resource of resources) {
    const model = monaco.editor.getModel(resource);
    const markers = monaco.editor.getModelMarkers({ owner: 'typescript', resource });
    if (!model || !markers.some(isAdvice)) continue;
    const worded = markers.map((marker) =>
      isAdvice(marker) ? { ...marker, code: undefined, message: say(JSON.parse(marker.message)) } : marker,
    );
    monaco.editor.setModelMarkers(model, 'typescript', worded);
  }
});

void document.fonts.ready.then(() => monaco.editor.remeasureFonts());

let wordedIn = 'en';

/** Has every file checked again, with its type errors in this language. */
export async function wordTypeErrorsIn(code: string): Promise<void> {
  if (code === wordedIn) return;
  const { typeErrors } = await loadEditorWords(code);
  if (code !== reader.translation.code) return;
  wordedIn = code;
  const { typescriptDefaults: defaults } = typescript;
  // Not an option of TypeScript's, but the options are all that Monaco hands to its worker. A change restarts that.
  defaults.setCompilerOptions({ ...defaults.getCompilerOptions(), typeErrors: JSON.stringify(typeErrors) });
}

let checks = 0;

/** Monaco checks a file again when it changes or a library does, but not when a file that it imports does. */
export function checkAllFilesAgain(): void {
  typescript.typescriptDefaults.addExtraLib(`// ${++checks}`, 'file:///checks.d.ts');
}

export { monaco, typescript };
