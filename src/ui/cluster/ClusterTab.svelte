<script lang="ts">
  import Network from '@lucide/svelte/icons/network';
  import Plus from '@lucide/svelte/icons/plus';
  import type { ClusterPart } from '../../storm/cluster/view';
  import EmptyState from '../common/EmptyState.svelte';
  import { t } from '../common/language.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import StatsTable from '../table/StatsTable.svelte';
  import { linksOf, nestNodes, nimbusHindrance } from './cluster-model';
  import Countdowns from './Countdowns.svelte';
  import Daemon from './Daemon.svelte';
  import { LINK_COLUMNS } from './link-columns';
  import NodeCard from './NodeCard.svelte';
  import EventList from './EventList.svelte';
  import ZooKeeperTree from './ZooKeeperTree.svelte';

  const { run }: { run: RunState } = $props();

  /** A lesson leaves out the parts that it has not taught yet. */
  const shows = (part: ClusterPart): boolean => part === 'workers' || run.selection.showsControl(part);
</script>

{#if run.frame?.storm}
  {const { cluster, statistics, losses } = $derived(run.frame.storm)}
  <div class="cluster">
    <div class="panes">
      <div class="machines">
        <div class="masters">
          {#if shows('nimbus')}<Daemon
              {run}
              label={t('Nimbus')}
              role={t('Takes commands, and decides which worker runs which tasks')}
              target={{ kind: 'nimbus' }}
              up={cluster.nimbusUp}
              hindrance={nimbusHindrance(cluster)}
            />{/if}
          {#if shows('zookeeper')}<Daemon
              {run}
              label={t('ZooKeeper')}
              role={t('Holds the cluster’s state, so that Nimbus and the supervisors need keep none')}
              target={{ kind: 'zookeeper' }}
              up={cluster.zooKeeperUp}
            />{/if}
          <button class="small" disabled={!run.active} onclick={() => run.act({ kind: 'add-node' })}>
            <Plus size={14} />
            {t('Add node')}
          </button>
        </div>
        <div class="nodes">
          {#each nestNodes(cluster, statistics) as node (node.number)}<NodeCard {run} {node} />{/each}
        </div>
        <StatsTable
          title={t('Links between workers')}
          columns={LINK_COLUMNS}
          rows={linksOf(cluster, statistics)}
          empty={t('No tuple has left its worker. Inside one, tuples are passed by reference.')}
          selection={run.selection}
        />
        {#if shows('zookeeper')}<ZooKeeperTree {cluster} />{/if}
      </div>
      <div class="events">
        <Countdowns
          countdowns={cluster.countdowns.filter(({ by }) => shows(by))}
          nowMs={run.frame.moment.timeMs}
        />
        <EventList events={cluster.timeline} {losses} {shows} />
      </div>
    </div>
  </div>
{:else}
  <EmptyState icon={Network} title={t('Nothing is running')}>
    {t(
      'Press Run to see where each task is placed. Then stop a part of the cluster, and watch what Storm survives.',
    )}
  </EmptyState>
{/if}

<style>
  .cluster {
    height: 100%;
    container-type: inline-size;
  }

  .panes {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(200px, 26%, 380px);
    grid-template-rows: minmax(0, 1fr);
    height: 100%;
  }

  .machines {
    display: flex;
    flex-direction: column;
    gap: 12px;
    padding: 5px 6px 16px;
    overflow: auto;
  }

  .masters {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 14px;
    margin-bottom: -7px;
    padding: 0 6px;
  }

  .masters button {
    margin-left: auto;
  }

  .nodes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(172px, 1fr));
    gap: 6px;
    padding: 0 4px;
  }

  .events {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    border-left: 1px solid var(--border);
  }

  @container (max-width: 560px) {
    .panes {
      grid-template: minmax(0, 1fr) fit-content(36%) / minmax(0, 1fr);
    }

    .nodes {
      grid-template-columns: repeat(auto-fit, minmax(142px, 1fr));
      gap: 4px;
      padding: 0;
    }

    .events {
      border-top: 1px solid var(--border);
      border-left: 0;
    }
  }
</style>
