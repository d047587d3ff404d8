<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import StepBack from '@lucide/svelte/icons/step-back';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import type { Snippet } from 'svelte';
  import { msg } from '../../kernel/message';
  import { clockTime } from '../common/format';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import ScenarioButton from '../scenario/ScenarioButton.svelte';
  import type { WorkbenchState } from '../workbench/workbench-state.svelte';
  import RunSetup from './RunSetup.svelte';
  import Timeline from './Timeline.svelte';

  const SLOW = [100, 30, 10, 3].map((divisor) => ({ speed: 1 / divisor, label: `1/${divisor}×` }));
  const FAST = [1, 3, 10, 60].map((speed) => ({ speed, label: `${speed}×` }));
  const SPEEDS = [...SLOW, ...FAST, { speed: Infinity, label: msg('Fastest') }];
  const STATUS = {
    idle: msg('Not running'),
    starting: msg('Starting'),
    running: msg('Running'),
    paused: msg('Paused'),
    stopping: msg('Stopping'),
    stopped: msg('Stopped'),
  };

  /** `children` are further controls, at the far end. */
  const { bench, children }: { bench: WorkbenchState; children?: Snippet } = $props();

  const run = $derived(bench.run);
  const selection = $derived(run.selection);
  const simulated = $derived(run.mode === 'simulated');
  const paused = $derived(run.status === 'paused');
  const underWay = $derived(paused || run.status === 'running');
  const hasOwnActions = $derived.by(() => {
    const { own, unkept, wasJustCleared } = bench.scenario;
    return own.length + unkept.length > 0 || wasJustCleared;
  });
  /** Where the timeline's handle is being held. */
  let heldMs: number | null = $state(null);
  const timeMs = $derived(heldMs ?? run.frame?.moment.timeMs ?? 0);

  const status = $derived.by(() => {
    if (simulated || !underWay) return STATUS[run.status];
    const count = run.graph?.engine === 'storm' ? run.graph.workers.length : 1;
    return paused
      ? msg('Paused on {count, plural, one {# Web Worker} other {# Web Workers}}', { count })
      : msg('Running on {count, plural, one {# Web Worker} other {# Web Workers}}', { count });
  });
  const caption = $derived.by(() => {
    const { moment } = bench.program.setup;
    if (!simulated) return null;
    if (!run.active)
      return moment
        ? msg('Run replays to {time}, and pauses there.', { time: clockTime(moment.timeMs, 3) })
        : null;
    return paused ? (run.frame?.step ?? null) : null;
  });

  const wantsSimulated = $derived.by(() => {
    const { breakpoints, hasDebugger, unreachable } = run.debug;
    return unreachable !== null || (!simulated && (breakpoints.length > 0 || (hasDebugger && run.active)));
  });
</script>

<div class="time" role="group" aria-label={t('Time')}>
  <div class="controls">
    <IconButton
      icon={paused ? Play : Pause}
      label={paused ? t('Resume') : t('Pause')}
      disabled={!underWay}
      onclick={() => (paused ? run.resume() : run.pause())}
    />
    {#if simulated && selection.showsControl('step')}
      {#if selection.showsControl('timeline')}
        <IconButton
          icon={StepBack}
          label={t('Step back')}
          title={t('Step back to the event before')}
          disabled={!bench.steppable}
          onclick={() => run.debug.step(-1)}
        />
      {/if}
      <IconButton
        icon={StepForward}
        label={t('Step')}
        title={bench.steppable
          ? t('Step to the next event')
          : t('Start a run that is paused, to step through it')}
        onclick={() => bench.step()}
      />
    {/if}
    <span class="clock mono" role="timer" aria-label={t('Clock time')}>
      {clockTime(timeMs, simulated ? 3 : 1)}
    </span>
    {#if simulated && selection.showsControl('timeline')}
      <Timeline {bench} bind:heldMs />
    {:else}
      <span class="state {run.status}">{say(status)}</span>
    {/if}
    {#if simulated && selection.showsControl('speed')}
      <select class="small" aria-label={t('Speed')} title={t('Speed')} bind:value={run.speed}>
        {#each SPEEDS as { speed, label } (speed)}<option value={speed}>{say(label)}</option>{/each}
        {#if !SPEEDS.some(({ speed }) => speed === run.speed)}<option value={run.speed}>
            {run.speed}×
          </option>
        {/if}
      </select>
    {:else if !simulated && selection.showsControl('clock')}
      <span class="hint muted">{t('Choose Simulated to step and rewind')}</span>
    {/if}
    {#if selection.showsControl('scenario') || hasOwnActions}<ScenarioButton {bench} />{/if}
    {#if selection.showsControl('seed')}<RunSetup {bench} />{/if}
    {@render children?.()}
  </div>
  {#if hasOwnActions}
    {#await import('../scenario/ScenarioStrip.svelte') then { default: ScenarioStrip }}
      <ScenarioStrip {bench} />
    {/await}
  {/if}
  {#if wantsSimulated}
    {#await import('../debugger/LiveOffer.svelte') then { default: LiveOffer }}<LiveOffer {bench} />{/await}
  {/if}
  <p class={{ empty: !caption }} aria-live="polite" data-testid="step">{say(caption ?? '')}</p>
</div>

<style>
  .time {
    position: relative;
    flex: none;
    container-type: inline-size;
  }

  .controls {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 38px;
    padding: 0 8px 0 5px;
    box-shadow: inset 0 -1px var(--border);
  }

  .clock {
    margin: 0 8px 0 4px;
    font-size: var(--text-md);
  }

  .state {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    color: var(--text-muted);
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .state::before {
    content: '';
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--border-strong);
  }

  .running::before {
    background: var(--ok);
  }

  .hint {
    margin-inline: 8px 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  @container (max-width: 760px) {
    .hint {
      display: none;
    }
  }

  select {
    flex: none;
  }

  @container (max-width: 560px) {
    .controls {
      gap: 1px;
      padding-inline: 3px;
    }

    .clock {
      margin-inline: 2px 4px;
      font-size: var(--text-sm);
    }
  }

  p {
    padding: 4px 12px;
    font-size: var(--text-sm);
    background: var(--accent-soft);
    overflow-wrap: anywhere;
  }

  .empty {
    padding: 0;
  }

  @media (max-width: 899px) {
    .time {
      display: flex;
      flex-direction: column-reverse;
    }

    .controls {
      min-height: 44px;
      box-shadow: inset 0 1px var(--border);
    }
  }
</style>
