/**
 * Monaco turns its words into plain strings as its modules load, in menus, commands and widgets that it registers once.
 * So it keeps the language that it was loaded in. Type errors come from a worker, which can start again in another.
 */
import { reader } from '../common/language.svelte';

type TypeErrors = Record<string, string>;

/** Each gives Monaco its words as it loads, and exports TypeScript's. */
const WORDS = import.meta.glob<TypeErrors>('/translations/*/editor.ts', { import: 'default' });

/** The language of Monaco's own menus, once it has one. */
export const editorLanguage: { code: string | null } = $state({ code: null });

let monacosWords: unknown;

/** The first call must come before Monaco loads. Without these words, both it and TypeScript speak English. */
export async function loadEditorWords(code = reader.translation.code): Promise<TypeErrors | undefined> {
  const typeErrors = await WORDS[`/translations/${code}/editor.ts`]?.().catch(() => undefined);
  const shared = globalThis as { _VSCODE_NLS_MESSAGES?: unknown };
  if (editorLanguage.code === null) [editorLanguage.code, monacosWords] = [code, shared._VSCODE_NLS_MESSAGES];
  // Monaco looks a few of its words up late, and would mix two languages.
  shared._VSCODE_NLS_MESSAGES = monacosWords;
  return typeErrors;
}
