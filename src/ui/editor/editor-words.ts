/**
 * Monaco turns its words into plain strings as its modules load, so its widgets keep the language that it was loaded in.
 * Its menus can be worded again, and type errors come from a worker, which can start again in another language.
 */
import { reader } from '../common/language.svelte';
import { editorLanguage } from './editor-language.svelte';

type TypeErrors = Record<string, string>;

interface EditorWords {
  /** Monaco's own, by their numbers. Where one is missing, Monaco speaks English. */
  labels?: (string | null)[];
  typeErrors?: TypeErrors;
}

/** Each gives Monaco its words as it loads, and exports TypeScript's. */
const FILES = import.meta.glob<TypeErrors>('/translations/*/editor.ts', { import: 'default' });

const shared = globalThis as { _VSCODE_NLS_MESSAGES?: EditorWords['labels'] };
const known = new Map<string | null, EditorWords>();

/** The first call must come before Monaco loads. Without these words, both it and TypeScript speak English. */
export async function loadEditorWords(code = reader.translation.code): Promise<EditorWords> {
  const typeErrors = await FILES[`/translations/${code}/editor.ts`]?.().catch(() => undefined);
  if (typeErrors && !known.has(code)) known.set(code, { typeErrors, labels: shared._VSCODE_NLS_MESSAGES });
  editorLanguage.code ??= code;
  // Monaco looks a few of its words up late, and would mix two languages in one widget.
  shared._VSCODE_NLS_MESSAGES = known.get(editorLanguage.code)?.labels;
  return known.get(code) ?? {};
}

/** What each of the labels that Monaco was loaded with is in this language. */
export async function labelsIn(code: string): Promise<Map<string, string>> {
  const { labels } = await loadEditorWords(code);
  if (code === editorLanguage.code) return new Map();
  const { default: english } = await import('virtual:monaco-english');
  const loaded = known.get(editorLanguage.code)?.labels;
  return new Map(
    english.flatMap((label, number) => [[loaded?.[number] ?? label, labels?.[number] ?? label] as const]),
  );
}
