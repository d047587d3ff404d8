<script module lang="ts">
  let later: typeof import('./later-parts') | undefined = $state.raw();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { ENTRY_FILE } from '../../kernel/source';
  import type { StormGraph } from '../../storm/graph';
  import Countdowns from '../cluster/Countdowns.svelte';
  import EmptyState from '../common/EmptyState.svelte';
  import { t } from '../common/language.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import { showHighlightedColumn } from '../table/show-highlight';
  import NoData from './NoData.svelte';
  import PageBar from './PageBar.svelte';
  import { StormUiView } from './storm-ui-view.svelte';
  import TopologyActions from './TopologyActions.svelte';
  import TopologyPage from './TopologyPage.svelte';

  const { run, graph }: { run: RunState; graph: StormGraph } = $props();
  const view = $derived(new StormUiView(run, () => graph));

  let hadFocus = $state(false);
  const cluster = $derived(run.frame?.storm?.cluster);
  const openId = $derived(graph.components.find(({ id }) => id === run.selection.component)?.id ?? null);
  const isTwin = $derived(run.code[ENTRY_FILE]?.includes('CLUSTER_FIGURES ='));
  const detail = $derived(view.statistics.details.find(({ page }) => page.id === openId));

  $effect(() => {
    run.request.storm.statistics.component = openId;
    run.refresh();
  });

  const needsLater = $derived(view.hasRun || openId !== null);
  $effect(() => {
    if (needsLater) import('./later-parts').then((parts) => (later = parts), reportError);
  });

  const showColumn = $derived.by(() => {
    // The column may be in a part that has only now arrived.
    void later;
    return showHighlightedColumn(run.selection);
  });

  /** A page opens at its top. The link that opened it is gone, so the page takes over its focus. */
  function beginPage(page: HTMLElement): void {
    void openId;
    page.scrollTop = 0;
    if (untrack(() => hadFocus) && document.activeElement === document.body) page.focus();
  }
</script>

{#snippet actions()}
  {#if run.active && !run.selection.picksControls}
    <section>
      <h3>{t('Topology actions')}</h3>
      <TopologyActions {view} />
    </section>
  {/if}
{/snippet}

<!-- A run that has stopped is there to be read, whatever was down at the end. -->
{#if run.active && cluster && !(cluster.nimbusUp && cluster.zooKeeperUp)}
  <NoData {run} {cluster} />
{:else}
  <div class="storm-ui" onfocusin={() => (hadFocus = true)}>
    <PageBar {view} {openId} />
    {#if cluster?.status === 'REBALANCING' || cluster?.status === 'KILLED'}
      <Countdowns countdowns={cluster.countdowns} nowMs={view.nowMs} />
    {/if}
    <div class="page" tabindex="-1" {@attach beginPage} {@attach showColumn}>
      {#if openId === null}
        {#if isTwin}
          {#await import('../real-storm/TwinTable.svelte') then { default: TwinTable }}
            <TwinTable source={run.code[ENTRY_FILE]} statistics={view.hasRun ? view.statistics : null} />
          {/await}
        {/if}
        <TopologyPage {view} />
        {@render actions()}
        {#if later && view.hasRun}<later.TopologyDetails {view} />{/if}
      {:else if detail}
        {#if later}{#key openId}<later.ComponentPage {view} {detail} />{/key}{/if}
        {@render actions()}
      {:else if !run.active}
        <EmptyState title={t('This page was not kept')}>
          {t(
            'When a large topology is stopped, only the page that was open is kept. Run it again, and pause it to look around.',
          )}
        </EmptyState>
      {/if}
    </div>
  </div>
{/if}

<style>
  .storm-ui {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .page {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding: 6px 6px 16px;
    overflow: auto;
    outline: none;
  }

  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 12px;
    padding: 4px 6px 0;
  }
</style>
