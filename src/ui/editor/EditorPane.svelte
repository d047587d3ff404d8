<script module lang="ts">
  import { isDataFile } from '../../kernel/data-files';
  import type RichEditor from './RichEditor.svelte';

  /** Shared, so that a pane that was hidden comes back with Monaco at once. */
  let loaded: typeof RichEditor | undefined = $state.raw();
</script>

<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { msg } from '../../kernel/message';
  import { ENTRY_FILE } from '../../kernel/source';
  import { t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import type { DebugState } from '../debugger/debug-state.svelte';
  import type { Selection } from '../run/selection.svelte';
  import type { EditableFiles } from './editable-files';
  import type { Caret, EditorHandle } from './editor-props';
  import { loadEditorWords } from './editor-words';
  import FileTabs from './FileTabs.svelte';
  import type { Mark } from './marks';
  import PlainEditor from './PlainEditor.svelte';

  // eslint-disable-next-line teacup/no-loose-text -- A media query.
  const PHONE = '(pointer: coarse) and ((max-width: 600px) or (max-height: 500px))';

  interface Props {
    source: EditableFiles;
    selection: Selection;
    readOnlyFiles: readonly string[];
    marks: Mark[];
    debug: DebugState;
    /** A few words at the end of the row of files. */
    note: string | null;
    /** Monaco is large, so it is fetched only after what a run needs. */
    engineLoaded: Promise<void>;
  }

  const { source, selection, readOnlyFiles, marks, debug, note, engineLoaded }: Props = $props();
  const wayOutId = $props.id();

  let Rich: typeof RichEditor | undefined = $state.raw(untrack(() => loaded));
  let plain: PlainEditor | undefined = $state.raw();
  let rich: EditorHandle | undefined = $state.raw();
  let announcement = $state('');
  let composing = $state(false);
  let caret: Caret | null = null;

  const file = $derived(Object.hasOwn(source.files, selection.file) ? selection.file : ENTRY_FILE);
  const shared = $derived({
    source,
    file,
    readOnly: readOnlyFiles.includes(file),
    marks: marks.filter(({ location }) => location.file === file),
    onbreakpoint(line: number, withCondition: boolean): void {
      if (withCondition) return debug.askForCondition({ file, line });
      debug.toggle({ file, line });
      announcement = debug.breakpoints.some((one) => one.file === file && one.line === line)
        ? t('Breakpoint set on line {line}', { line })
        : t('Breakpoint removed from line {line}', { line });
    },
  });

  onMount(() => {
    if (matchMedia(PHONE).matches) return;
    // If it cannot be fetched, the plain editor carries on.
    engineLoaded
      .then(() => loadEditorWords())
      .then(() => import('./RichEditor.svelte'))
      .then((module) => (loaded = module.default), reportError);
  });

  $effect(() => {
    if (!loaded || composing) return;
    caret = untrack(() => plain?.caret()) ?? null;
    Rich = loaded;
  });

  $effect(() => {
    if (!selection.revealed) return;
    const { location, focus } = selection.revealed;
    selection.file = location.file;
    void tick().then(() => {
      if (file === location.file) (rich ?? plain)?.showLine(location.line, focus);
      selection.revealed = null;
    });
  });

  function takeCaret(): Caret | null {
    const taken = caret;
    caret = null;
    return taken;
  }
</script>

<section aria-label={t('Editor')}>
  <header>
    <FileTabs
      {source}
      {file}
      {readOnlyFiles}
      canAdd={selection.showsControl('add-file')}
      onselect={(name) => (selection.file = name)}
    />
    {#if note}<span class="note muted">{note}</span>{/if}
  </header>
  <span class="visually-hidden" aria-live="polite">{announcement}</span>
  <div class="editor">
    {#if isDataFile(file)}
      {#await import('../data/DataFile.svelte') then { default: DataFile }}
        {#key `${source.opened} ${file}`}<DataFile {...shared} />{/key}
      {:catch}
        <NotLoaded />
      {/await}
    {:else if Rich}
      <Rich
        bind:this={rich}
        {...shared}
        describedBy={wayOutId}
        {takeCaret}
        onnavigate={(file, line) => selection.reveal({ file, line }, { focus: true })}
      />
      <p id={wayOutId} class="way-out muted">
        <Say text={msg('<kbd>Esc</kbd> and then <kbd>Tab</kbd> leaves the editor')} />
      </p>
    {:else}
      {#key `${source.opened} ${file}`}
        <PlainEditor bind:this={plain} bind:composing {...shared} />
      {/key}
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    height: 38px;
    padding: 0 12px 0 4px;
    box-shadow: inset 0 -1px var(--border);
  }

  .note {
    flex: 1 0 0;
    overflow: hidden;
    font-size: var(--text-sm);
    text-align: right;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* It is there while the keyboard is in the editor. */
  .editor:not(:focus-within) .way-out {
    display: none;
  }

  .way-out {
    position: absolute;
    right: 12px;
    bottom: 2px;
    padding: 1px 6px;
    border-radius: var(--radius);
    background: var(--surface-sunken);
    pointer-events: none;
    font-size: var(--text-xs);
  }

  .way-out :global(kbd) {
    padding: 0 3px;
    border: 1px solid var(--border-strong);
    border-radius: 3px;
    font: inherit;
  }

  .editor {
    position: relative;
    flex: 1;
  }

  /* Marks look the same in both editors. */
  .editor :global {
    .line-error {
      background: var(--fail-soft);
    }

    .line-warning,
    .line-finding {
      background: var(--warn-soft);
    }

    .line-shown {
      background: var(--accent-soft);
    }

    .line-paused {
      background: var(--ok-soft);
      box-shadow: inset 3px 0 var(--ok);
    }

    /* A breakpoint is a tag on the line's number. */
    :is(.number-breakpoint, .number-condition) {
      box-sizing: border-box;
      border-radius: 4px 0 0 4px;
      background: var(--accent);
      box-shadow: 2px 0 var(--accent);
      color: var(--on-accent) !important;

      &::after {
        content: '';
        position: absolute;
        inset: 0 -9px 0 auto;
        width: 7px;
        background: inherit;
        clip-path: polygon(0 0, 100% 50%, 0 100%);
      }
    }

    .number-condition::before {
      content: '?';
      position: absolute;
      left: -11px;
      color: var(--accent);
      font-weight: 700;
    }

    .mark::after {
      content: '!';
      position: absolute;
      top: 3px;
      left: 4px;
      width: 14px;
      height: 14px;
      background: var(--warn);
      clip-path: polygon(50% 0, 100% 95%, 0 95%);
      color: var(--surface);
      font: 800 9px / 17px var(--font-sans);
      text-align: center;
    }

    .mark-error::after {
      content: '×';
      background: var(--fail);
      clip-path: circle();
      font-size: 12px;
      line-height: 13px;
    }
  }
</style>
