<script lang="ts">
  import { clockTime } from '../common/format';
  import { t } from '../common/language.svelte';
  import type { WorkbenchState } from '../workbench/workbench-state.svelte';

  interface Props {
    bench: WorkbenchState;
    /** Where the handle is, from when it is taken until the run has set off there. */
    heldMs: number | null;
  }

  let { bench, heldMs = $bindable() }: Props = $props();

  /** The scale stands still under the pointer, even if the run goes on. */
  let heldEndMs = $state(0);
  let soughtMs: number | null = null;

  const { run, program } = $derived(bench);
  const usable = $derived(run.seekable);
  const lastActions = $derived(
    [program.setup.actions, run.frame?.actions ?? []].flatMap((all) => all.slice(-1)),
  );
  const hasActions = $derived(lastActions.length > 0);
  const losses = $derived(run.frame?.storm?.losses ?? []);
  const nowMs = $derived(run.frame?.moment.timeMs ?? 0);
  const seekingMs = $derived(run.active ? (run.frame?.seekingMs ?? null) : null);
  const endMs = $derived(
    heldMs === null
      ? Math.max(1, run.frame?.furthestMs ?? 0, seekingMs ?? 0, ...lastActions.map(({ atMs }) => atMs))
      : heldEndMs,
  );
  const handleMs = $derived(heldMs ?? seekingMs ?? nowMs);

  function hold(timeMs: number): void {
    heldEndMs = endMs;
    heldMs = timeMs;
  }

  async function seek(timeMs: number): Promise<void> {
    if (timeMs === soughtMs) return;
    hold((soughtMs = timeMs));
    await run.seek({ timeMs });
    if (soughtMs === timeMs) soughtMs = null;
    if (heldMs === timeMs) heldMs = null;
  }

  /** The browser reports no change if the handle is let go where it was taken, as it easily is at either end. */
  function letGo(): void {
    if (heldMs !== null) void seek(heldMs);
  }
</script>

<div class="timeline">
  <div class="track"><div style:width="{(100 * (heldMs ?? nowMs)) / endMs}%"></div></div>
  <input
    type="range"
    aria-label={t('[slider] Timeline')}
    aria-valuetext={clockTime(handleMs, 3)}
    min="0"
    max={endMs}
    step="any"
    value={handleMs}
    disabled={!usable}
    onpointerdown={() => run.pause()}
    onpointerup={letGo}
    oninput={(event) => hold(Math.round(event.currentTarget.valueAsNumber))}
    onchange={(event) => seek(Math.round(event.currentTarget.valueAsNumber))}
  />
  {#if hasActions}
    {#await import('../scenario/ActionMarks.svelte') then { default: ActionMarks }}
      <ActionMarks {bench} {endMs} onseek={seek} />
    {/await}
  {/if}
  {#if losses.length > 0}
    {#await import('../state/LossMarks.svelte') then { default: LossMarks }}
      <LossMarks {run} {losses} {endMs} />
    {/await}
  {/if}
</div>
{#if seekingMs}
  <span class="seeking muted" role="status">
    {t('Replaying {share, number, percent}', { share: Math.min(1, nowMs / seekingMs) })}
  </span>
{/if}

<style>
  .timeline {
    --handle: 12px;
    position: relative;
    flex: 1;
    min-width: 48px;
    height: 30px;
    margin-right: 6px;
  }

  .track {
    position: absolute;
    inset: 13px calc(var(--handle) / 2);
    overflow: hidden;
    border-radius: 2px;
    background: var(--border);
  }

  .track div {
    height: 100%;
    background: var(--accent);
  }

  .timeline:has(input:disabled) {
    --accent: var(--border-strong);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    background: none;
  }

  input:enabled {
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: var(--handle);
    height: var(--handle);
    border-radius: 50%;
    appearance: none;
    background: var(--accent);
  }

  input::-moz-range-thumb {
    width: var(--handle);
    height: var(--handle);
    border: 0;
    background: var(--accent);
  }

  .seeking {
    margin-right: 6px;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
