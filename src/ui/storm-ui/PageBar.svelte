<!-- Where you are, and which figures are shown. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { windowName } from '../../insight/statistics/labels';
  import type { StatisticsRequest } from '../../insight/statistics/statistics';
  import type { StatsWindow } from '../../insight/statistics/windows';
  import { WINDOWS } from '../../insight/statistics/windows';
  import { isSystemId } from '../../storm/graph';
  import { say, t } from '../common/language.svelte';
  import Switch from '../common/Switch.svelte';
  import TopologyActions from './TopologyActions.svelte';
  import type { StormUiView } from './storm-ui-view.svelte';

  const STATUS_TONES = { ACTIVE: 'ok', INACTIVE: 'warn', REBALANCING: 'accent', KILLED: 'fail', REMOVED: '' };

  const { view, openId }: { view: StormUiView; openId: string | null } = $props();

  const run = $derived(view.run);
  const selection = $derived(run.selection);
  const topology = $derived(view.statistics.topology);
  // A stopped run can no longer be asked for other figures.
  const fixed = $derived(view.hasRun && !run.active);
  const request = $derived(fixed ? view.statistics.request : run.request.storm.statistics);
  const whyFixed = $derived(
    fixed
      ? t('The run has stopped, so this can no longer change. Next time, pause the run instead.')
      : undefined,
  );

  function ask(change: Partial<StatisticsRequest>): void {
    Object.assign(run.request.storm.statistics, change);
    run.refresh();
  }
</script>

<div class="bar">
  <div class="place">
    {#if openId === null}
      <h2>{topology.name}</h2>
    {:else}
      <button class="link" title={t('Back to the topology')} onclick={() => (selection.component = null)}>
        {topology.name}
      </button>
      <ChevronRight size={14} />
      <h2>{openId}</h2>
    {/if}
    {#if run.active && view.hasRun}
      <span class={['badge', STATUS_TONES[topology.status]]}>{topology.status}</span>
    {:else}
      <span class="badge">{fixed ? t('Stopped') : t('Not running')}</span>
    {/if}
    {#if openId !== null && !isSystemId(openId) && selection.showsTab('state')}
      <button class="link" onclick={() => selection.openState(openId)}>{t('Show its state')}</button>
    {/if}
  </div>
  {#if run.showsTools && selection.showsControl('window')}
    <select
      class="small"
      aria-label={t('Window')}
      title={whyFixed}
      disabled={fixed}
      value={request.window}
      onchange={(event) => ask({ window: event.currentTarget.value as StatsWindow })}
    >
      {#each WINDOWS as window (window)}<option value={window}>{say(windowName(window))}</option>{/each}
    </select>
  {/if}
  {#if run.showsTools && selection.showsControl('system-stats')}
    <Switch
      label={t('System stats')}
      title={whyFixed ?? t('Also show the ackers, and count the messages sent to them')}
      disabled={fixed}
      checked={request.sys}
      onchange={(sys) => ask({ sys })}
    />
  {/if}
  {#if view.previous && selection.showsControl('previous-run')}
    <Switch
      label={t('Previous run')}
      title={t('Show the previous run’s figures beneath this run’s, and its lines in the charts')}
      checked={view.compare.value === 'on'}
      onchange={(on) => (view.compare.value = on ? 'on' : 'off')}
    />
  {/if}
  {#if selection.picksControls}<TopologyActions {view} />{/if}
</div>

<style>
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    min-height: 35px;
    padding: 5px 12px;
    border-bottom: 1px solid var(--border);
  }

  .place {
    display: flex;
    flex: 1 1 150px;
    align-items: center;
    gap: 6px;
    min-width: 0;
  }

  h2,
  .link {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
