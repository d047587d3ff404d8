<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { reader, t } from '../common/language.svelte';
  import { theme } from '../theme.svelte';
  import type { Caret, EditorProps } from './editor-props';
  import type { Mark } from './marks';
  import { checkAllFilesAgain, monaco, wordTypeErrorsIn } from './monaco';
  import { offerBreakpoints } from './monaco-breakpoints';
  import { fileAt, syncDocuments } from './monaco-documents';
  import './monaco-imports';
  import { wordMenusIn } from './monaco-menus';
  import { applyEditorTheme } from './monaco-theme';

  const FLASH_MS = 1500;
  /** Below this, smaller type reads better than the many lines that would wrap. */
  const NARROW_PX = 620;

  interface Props extends EditorProps {
    /** The id of the text that says how to leave with the keyboard. */
    describedBy: string;
    takeCaret: () => Caret | null;
    /** Go to Definition has led to another of the program's files. */
    onnavigate: (file: string, line: number) => void;
  }

  const { source, file, readOnly, marks, onbreakpoint, describedBy, takeCaret, onnavigate }: Props = $props();

  let container: HTMLElement;
  let escaped = false;
  let width = $state(0);
  const fontSize = $derived(width < NARROW_PX ? 12 : 13);
  let editor: monaco.editor.IStandaloneCodeEditor | undefined = $state.raw();
  const shown = $derived(syncDocuments(source).get(file));

  $effect(() => applyEditorTheme(theme.palette, theme.dark));
  $effect(() => void wordTypeErrorsIn(reader.translation.code));
  $effect(() => void (editor && wordMenusIn(editor, reader.translation.code)));
  $effect(
    () => editor && offerBreakpoints(editor, (line, withCondition) => onbreakpoint?.(line, withCondition)),
  );

  onMount(() => {
    const created = monaco.editor.create(container, {
      model: null,
      theme: 'teacup',
      automaticLayout: true,
      editContext: false,
      fontFamily: theme.palette.fontMono,
      fontSize,
      lineHeight: 20,
      lineNumbersMinChars: 3,
      lineDecorationsWidth: 12,
      padding: { top: 10, bottom: 24 },
      glyphMargin: true,
      selectOnLineNumbers: false,
      folding: false,
      showUnused: false,
      wordBasedSuggestions: 'off',
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      'bracketPairColorization.enabled': false,
      overviewRulerBorder: false,
      hideCursorInOverviewRuler: true,
      renderLineHighlightOnlyWhenFocus: true,
      scrollBeyondLastLine: false,
      scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10 },
      wordWrap: 'on',
      // A chain of calls wraps as a formatter would wrap it: before a dot, not before a bracket.
      wordWrapBreakBeforeCharacters: '.',
      wordWrapBreakAfterCharacters: ' ,',
      wrappingIndent: 'deepIndent',
      fixedOverflowWidgets: true,
    } as monaco.editor.IStandaloneEditorConstructionOptions);
    const opener = monaco.editor.registerEditorOpener({
      openCodeEditor(_, uri, place) {
        const target = fileAt(uri);
        if (target && place)
          onnavigate(target, 'lineNumber' in place ? place.lineNumber : place.startLineNumber);
        return target !== null;
      },
    });
    // Monaco's announcements stay live regions, but `alert` is kept for the program's errors.
    for (const region of document.querySelectorAll('.monaco-alert')) {
      region.removeAttribute('role');
      region.setAttribute('aria-live', 'assertive');
    }
    editor = created;
    return () => {
      opener.dispose();
      created.dispose();
    };
  });

  $effect(() => {
    const [view, opened] = [editor, shown];
    if (!view || !opened) return;
    view.setModel(opened.model);
    container.querySelector('textarea.inputarea')?.setAttribute('aria-describedby', describedBy);
    view.restoreViewState(opened.view);
    const caret = untrack(takeCaret);
    if (caret) restore(view, opened.model, caret);
    checkAllFilesAgain();
    const remember = (): void => void (opened.view = view.saveViewState());
    const listeners = [view.onDidScrollChange(remember), view.onDidChangeCursorSelection(remember)];
    return () => listeners.forEach((listener) => listener.dispose());
  });

  $effect(() =>
    editor?.updateOptions({
      readOnly,
      fontSize,
      ariaLabel: t('Code of {file}', { file }),
      readOnlyMessage: { value: t('This file belongs to the lesson, so it cannot be changed.') },
    }),
  );

  $effect(() => {
    const model = shown?.model;
    if (!model) return;
    const ids = model.deltaDecorations([], marks.flatMap(decorationsOf));
    return () => void (model.isDisposed() || model.deltaDecorations(ids, []));
  });

  export function showLine(line: number, focus: boolean): void {
    if (!editor) return;
    // An alert about this very line may just have taken some of the editor's room.
    editor.layout();
    editor.revealLineInCenterIfOutsideViewport(line);
    const flash = editor.createDecorationsCollection([
      { range: new monaco.Range(line, 1, line, 1), options: { isWholeLine: true, className: 'line-shown' } },
    ]);
    setTimeout(() => flash.clear(), FLASH_MS);
    if (!focus) return;
    editor.setPosition({ lineNumber: line, column: 1 });
    editor.focus();
  }

  /** Tab indents, except straight after Escape. Then Monaco does not hear of it, and the browser moves the focus. */
  function letTabLeave(event: KeyboardEvent): void {
    if (event.key === 'Tab' && escaped) event.stopPropagation();
    if (event.key !== 'Shift') escaped = event.key === 'Escape';
  }

  function restore(view: monaco.editor.ICodeEditor, model: monaco.editor.ITextModel, caret: Caret): void {
    view.setSelection(
      monaco.Range.fromPositions(model.getPositionAt(caret.start), model.getPositionAt(caret.end)),
    );
    view.setScrollTop(caret.scrollTop);
    if (!caret.focused) return;
    // Long lines now wrap, which may have pushed the caret out of sight.
    view.revealPosition(model.getPositionAt(caret.end), monaco.editor.ScrollType.Immediate);
    view.focus();
  }

  function decorationsOf({ kind, message, location: { line } }: Mark): monaco.editor.IModelDeltaDecoration[] {
    // Hovers are Markdown, and a message can quote anything that the program chose.
    const hover = { value: message.replace(/[!-/:-@[-`{-~]/g, '\\$&') };
    const start = new monaco.Range(line, 1, line, 1);
    if (kind === 'paused')
      return [{ range: start, options: { isWholeLine: true, className: 'line-paused', zIndex: 2 } }];
    if (kind === 'breakpoint' || kind === 'condition')
      return [
        { range: start, options: { lineNumberClassName: `number-${kind}`, lineNumberHoverMessage: hover } },
      ];
    const zIndex = kind === 'error' ? 1 : 0;
    return [
      {
        range: new monaco.Range(line, 1, line, Number.MAX_SAFE_INTEGER),
        options: { isWholeLine: true, className: `line-${kind}`, hoverMessage: hover, zIndex },
      },
      // Apart, or each row of a wrapped line would get the glyph.
      {
        range: start,
        options: { glyphMarginClassName: `mark mark-${kind}`, glyphMarginHoverMessage: hover },
      },
    ];
  }
</script>

<!-- Monaco puts its menus beside its own element, where only this class gives them its colours. -->
<!-- svelte-ignore a11y_no_static_element_interactions (it only listens in on Monaco's own text box) -->
<div
  class="monaco-component"
  bind:this={container}
  bind:clientWidth={width}
  onkeydowncapture={letTabLeave}
  onpointerdowncapture={() => (escaped = false)}
></div>

<style>
  div {
    position: absolute;
    inset: 0;
  }

  div :global(.monaco-editor .margin-view-overlays .line-numbers) {
    cursor: pointer;
  }

  div :global(.monaco-editor) {
    font-family: var(--font-sans);
  }
</style>
