/** Monaco has no call that words its menus again. This reaches into them, so its version is pinned. */
import { MenuId, MenuRegistry } from 'monaco-editor/platform/actions/common/actions';
import { reader } from '../common/language.svelte';
import { labelsIn } from './editor-words';
import type { monaco } from './monaco';

/** Unlike `getSupportedActions`, this also gives those that cannot be used at the moment. */
type Editor = monaco.editor.ICodeEditor & { getActions?(): { label: string }[] };

const asLoaded = new WeakMap<object, string>();

/** Puts the context menu and the command palette into this language. */
export async function wordMenusIn(editor: Editor, code: string): Promise<void> {
  const labels = await labelsIn(code);
  if (code !== reader.translation.code) return;
  function reworded(owner: object, label: string): string {
    const loaded = asLoaded.get(owner) ?? label;
    asLoaded.set(owner, loaded);
    return labels.get(loaded) ?? loaded;
  }
  function rewordMenu(menu: unknown): void {
    for (const item of MenuRegistry.getMenuItems(menu)) {
      const owner = 'command' in item ? item.command : item;
      owner.title = reworded(owner, typeof owner.title === 'string' ? owner.title : owner.title.value);
      if ('submenu' in item) rewordMenu(item.submenu);
    }
  }
  rewordMenu(MenuId.EditorContext);
  for (const action of editor.getActions!()) action.label = reworded(action, action.label);
}
