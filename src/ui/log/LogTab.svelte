<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import Eraser from '@lucide/svelte/icons/eraser';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import { msg } from '../../kernel/message';
  import EmptyState from '../common/EmptyState.svelte';
  import { clockTime } from '../common/format';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import LoggedTableDialog from '../results/LoggedTableDialog.svelte';
  import TableInLog from '../results/TableInLog.svelte';
  import type { NumberedLine } from '../run/kept-log.svelte';
  import type { RunState } from '../run/run-state.svelte';

  /** Under a flood every row is replaced with each frame, so few are drawn until the user scrolls back. */
  const FOLLOWED_LINES = 250;
  const AT_END_PX = 8;
  /** Stands where a component's id would, in every language. */
  const TOP_LEVEL = 'main';

  const { run }: { run: RunState } = $props();

  let component: string | null = $state(null);
  let search = $state('');
  let scroller: HTMLElement;
  /** The line whose table is open. It stays so even when the line has left the log. */
  let opened: NumberedLine | null = $state.raw(null);
  /** While the user is reading back, the lines stand still. */
  let held: { lines: NumberedLine[]; epoch: number } | null = $state.raw(null);

  const heldLines = $derived.by(() => (held?.epoch === run.epoch ? held.lines : null));
  const components = $derived(
    [...new Set([component, ...run.log.components])].filter((name) => name !== null).sort(),
  );
  const matching = $derived.by(() => {
    const wanted = search.toLowerCase();
    return (heldLines ?? run.log.lines).filter(
      (line) =>
        (component === null || line.component === component) &&
        (!wanted || textOf(line).toLowerCase().includes(wanted)),
    );
  });
  const goToTitle = $derived(t('Go to the moment of this line'));
  const drawn = $derived(heldLines ? matching : matching.slice(-FOLLOWED_LINES));

  // A filter for one program would hide the lines of the next.
  $effect(() => {
    void run.opened;
    [component, search] = [null, ''];
  });

  function textOf({ message, text }: NumberedLine): string {
    return message ? say(message) : text;
  }

  function holdIfScrolledBack(): void {
    if (scroller.scrollTop > -AT_END_PX) held = null;
    else if (!heldLines) held = { lines: run.log.lines, epoch: run.epoch };
  }

  function goTo({ time, component, task, text }: NumberedLine): void {
    void run.debug.goTo({ kind: 'log', fromMs: time, component, task, text });
  }

  /** Tab stops only at the last line, or it would take hundreds of presses to get past the log. */
  function moveByArrow(event: KeyboardEvent): void {
    const row = (event.currentTarget as HTMLElement).parentElement;
    const to = { ArrowUp: row?.previousElementSibling, ArrowDown: row?.nextElementSibling }[event.key];
    if (!to) return;
    event.preventDefault();
    to.querySelector('button')?.focus();
  }

  function clear(): void {
    held = null;
    run.log.clear();
  }
</script>

<div class="tab">
  <div class="filters" hidden={!run.hasBegun && run.log.lines.length === 0}>
    <select class="small" aria-label={t('Component')} bind:value={component}>
      <option value={null}>{t('All components')}</option>
      {#each components as name (name)}<option value={name}>{name}</option>{/each}
    </select>
    <input
      class="small"
      type="search"
      aria-label={t('Filter lines')}
      placeholder={t('Filter')}
      bind:value={search}
    />
    <div class="count">
      <span class="muted">
        {run.log.droppedLines > 0
          ? t(
              '{count, plural, one {# line} other {# lines}}, {dropped, plural, one {# earlier line} other {# earlier lines}} dropped',
              { count: matching.length, dropped: run.log.droppedLines },
            )
          : t('{count, plural, one {# line} other {# lines}}', { count: matching.length })}
      </span>
      <IconButton icon={Eraser} label={t('Clear the log')} small onclick={clear} />
    </div>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div
    class="scroller"
    role="log"
    aria-label={t('Log')}
    aria-live="off"
    tabindex="0"
    bind:this={scroller}
    onscroll={holdIfScrolledBack}
  >
    <div class="lines mono">
      {#each drawn as line, index (line.id)}
        <div class="line">
          <button
            class="link time"
            title={goToTitle}
            tabindex={index === drawn.length - 1 ? 0 : -1}
            onclick={() => goTo(line)}
            onkeydown={moveByArrow}
          >
            {clockTime(line.time, 3)}
          </button>
          <span class="source">{line.component ?? TOP_LEVEL}{line.task === null ? '' : `:${line.task}`}</span>
          {#if line.table}
            <TableInLog table={line.table} onopen={() => (opened = line)} />
          {:else}
            <span class="text">{textOf(line)}</span>
          {/if}
        </div>
      {/each}
    </div>
  </div>
  {#if run.log.lines.length === 0}
    <div class="empty">
      <EmptyState icon={ScrollText} title={t('Nothing logged yet')}>
        <Say
          text={msg(
            'Whatever the program passes to <code>console.log</code> appears here, with the component that wrote it.',
          )}
        />
      </EmptyState>
    </div>
  {:else if heldLines}
    <button class="small latest" onclick={() => (scroller.scrollTop = 0)}>
      <ArrowDown size={14} />
      {t('Follow the latest')}
    </button>
  {/if}
</div>
{#if opened?.table}
  <LoggedTableDialog line={opened} table={opened.table} onclose={() => (opened = null)} />
{/if}

<style>
  .tab {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .filters:not([hidden]) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 8px;
    padding: 5px 8px 5px 12px;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-sm);
  }

  select {
    flex: none;
    max-width: 180px;
  }

  input {
    flex: 1;
    width: 0;
    min-width: 90px;
    max-width: 170px;
  }

  .count {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    justify-content: end;
    gap: 8px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  /* Reversed, so that it scrolls from the end and stays there without a script. */
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    overflow: auto;
    outline-offset: -2px;
    contain: strict;
  }

  .lines {
    flex: 1 0 auto;
    padding: 6px 12px 8px;
    line-height: 19px;
  }

  .line {
    display: flex;
    gap: 12px;
  }

  .time {
    flex: none;
    align-self: start;
    color: var(--text-muted);
    font-weight: inherit;
  }

  .line:hover .time {
    color: var(--accent);
    text-decoration: underline;
  }

  .source {
    flex: none;
    min-width: 11ch;
    max-width: 30%;
    overflow-wrap: anywhere;
    color: var(--accent);
  }

  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .empty {
    position: absolute;
    inset: 36px 0 0;
    pointer-events: none;
  }

  .latest {
    position: absolute;
    right: 20px;
    bottom: 12px;
    box-shadow: var(--shadow);
  }
</style>
