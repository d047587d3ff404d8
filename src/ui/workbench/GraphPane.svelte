<script lang="ts">
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Workflow from '@lucide/svelte/icons/workflow';
  import { msg, sentences } from '../../kernel/message';
  import EmptyState from '../common/EmptyState.svelte';
  import { say, t } from '../common/language.svelte';
  import LocationLink from '../common/LocationLink.svelte';
  import LazyView from './LazyView.svelte';
  import { GRAPH_VIEWS } from './views';
  import type { WorkbenchState } from './workbench-state.svelte';

  const EARLIER = msg('This is the graph of your earlier code.');

  const { bench }: { bench: WorkbenchState } = $props();

  const run = $derived(bench.run);
  const load = $derived(run.graph && GRAPH_VIEWS[run.graph.engine]);
</script>

<section aria-label={t('Graph')} aria-busy={bench.previewing}>
  <div class="view">
    {#if load}
      <LazyView {load} {run} />
    {:else if bench.previewing || run.active}
      <EmptyState icon={Workflow} title={t('Reading the program…')} />
    {:else}
      <EmptyState icon={Workflow} title={t('No graph yet')}>
        {run.failure || bench.previewProblem
          ? t('It is drawn as soon as the error is mended.')
          : t('Press Run to draw it.')}
      </EmptyState>
    {/if}
  </div>
  {#if bench.program.foreign}
    <p>
      <ShieldCheck size={14} />
      <span>{t('None of this code runs until you press Run, and then only in a sandbox.')}</span>
    </p>
  {:else if bench.previewProblem}
    {const { message, location } = $derived(bench.previewProblem)}
    <p>
      {#if location}<LocationLink {location} selection={run.selection} />{/if}
      <span title={say(message)}>{say(sentences(load && EARLIER, message))}</span>
    </p>
  {:else if load && run.failure?.location && !run.frame}
    <p><span>{say(EARLIER)}</span></p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    height: 100%;
    min-height: 0;
    background: var(--surface-sunken);
  }

  .view {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  p {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 12px;
    border-top: 1px solid var(--border);
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
