<!-- For a twin: what Storm UI showed on the cluster, beside what this run shows. -->
<script lang="ts">
  import type { StatisticsFrame } from '../../insight/statistics/statistics';
  import { msg } from '../../kernel/message';
  import { readClusterFigures } from '../../real-storm/import/cluster-figures';
  import { compact, decimal } from '../common/format';
  import { say, t } from '../common/language.svelte';
  import { twinFigures, type Figures } from './twin-rows';

  const COLUMNS = [
    { key: 'emitted', heading: msg('Emitted a second') },
    { key: 'executed', heading: msg('Executed a second') },
    { key: 'failed', heading: msg('Failed a second') },
    { key: 'latencyMs', heading: msg('Latency (ms)') },
    { key: 'capacity', heading: msg('Capacity') },
  ] as const;
  const BUSY = 0.9;

  /** `statistics` is null before the run. */
  const { source, statistics }: { source: string; statistics: StatisticsFrame | null } = $props();
  const titleId = $props.id();

  const cluster = $derived(readClusterFigures(source));
</script>

{#snippet cell(figures: Figures, key: keyof Figures, isCluster: boolean)}
  {const value = $derived(figures[key])}
  <td class={['number', { cluster: isCluster, busy: key === 'capacity' && (value ?? 0) >= BUSY }]}>
    {value === undefined ? '–' : key === 'capacity' ? decimal(value) : compact(value)}
  </td>
{/snippet}

{#if cluster}
  <details open>
    <summary>
      <h3 id={titleId}>{t('The cluster and its twin')}</h3>
      <span class="muted">
        {cluster.slowdown === 1
          ? t("A spout's latency is its complete latency, and a bolt's is its execute latency.")
          : t(
              'The twin is scaled down {slowdown, number} times. In this table, its figures are scaled back up.',
              {
                slowdown: cluster.slowdown,
              },
            )}
      </span>
    </summary>
    <table aria-labelledby={titleId}>
      <thead>
        <tr>
          <th scope="col" rowspan="2">{t('Id')}</th>
          {#each COLUMNS as { key, heading } (key)}
            <th scope="colgroup" colspan="2" class="number">{say(heading)}</th>
          {/each}
        </tr>
        <tr>
          {#each COLUMNS as { key } (key)}
            <th scope="col" class="number cluster">{t('Cluster')}</th>
            <th scope="col" class="number">{t('Twin')}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each cluster.figures as figures, at (at)}
          {const twin = $derived(statistics ? twinFigures(figures.id, statistics, cluster.slowdown) : {})}
          <tr>
            <th scope="row" title={figures.id}>{figures.id}</th>
            {#each COLUMNS as { key } (key)}
              {@render cell(figures, key, true)}
              {@render cell(twin, key, false)}
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{:else}
  <p class="muted">
    {t(
      "The cluster's figures cannot be shown. In main.ts, CLUSTER_FIGURES must stay JSON, and SLOWDOWN a plain number.",
    )}
  </p>
{/if}

<style>
  summary,
  p {
    padding: 2px 6px;
    font-size: var(--text-sm);
  }

  h3 {
    display: inline;
    margin-right: 8px;
  }

  table {
    min-width: 620px;
    max-width: 960px;
    table-layout: fixed;
  }

  th,
  td {
    padding: 2px 6px;
  }

  thead th {
    font-size: var(--text-xs);
  }

  [rowspan] {
    width: 20%;
  }

  [scope='row'] {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [scope='colgroup'],
  .cluster {
    border-left: 1px solid var(--border);
  }

  .cluster {
    color: var(--text-muted);
  }

  .busy {
    color: var(--fail);
    font-weight: 600;
  }
</style>
