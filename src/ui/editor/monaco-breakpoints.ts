import { t } from '../common/language.svelte';
import type { EditorProps } from './editor-props';
import { monaco } from './monaco';

/** A click in the margin or F9 sets a breakpoint, and a right click or Shift+F9 gives it a condition. Returns what ends that. */
export function offerBreakpoints(
  editor: monaco.editor.IStandaloneCodeEditor,
  onbreakpoint: Required<EditorProps>['onbreakpoint'],
): () => void {
  const { MouseTargetType } = monaco.editor;
  const lineIn = ({ type, position }: monaco.editor.IMouseTarget): number | undefined =>
    type === MouseTargetType.GUTTER_LINE_NUMBERS || type === MouseTargetType.GUTTER_GLYPH_MARGIN
      ? position?.lineNumber
      : undefined;
  const clicks = editor.onMouseDown(({ target, event }) => {
    const line = lineIn(target);
    if (line && event.leftButton) onbreakpoint(line, false);
  });
  const rightClicks = editor.onContextMenu(({ target, event }) => {
    const line = lineIn(target);
    if (!line) return;
    event.preventDefault();
    onbreakpoint(line, true);
  });
  const actions = [false, true].map((withCondition) =>
    editor.addAction({
      id: withCondition ? 'teacup.condition' : 'teacup.breakpoint',
      label: withCondition ? t('Give the breakpoint a condition') : t('Set or remove a breakpoint'),
      keybindings: [(withCondition ? monaco.KeyMod.Shift : 0) | monaco.KeyCode.F9],
      contextMenuGroupId: 'debug',
      run: () => onbreakpoint(editor.getPosition()?.lineNumber ?? 1, withCondition),
    }),
  );
  return () => [clicks, rightClicks, ...actions].forEach((one) => one.dispose());
}
