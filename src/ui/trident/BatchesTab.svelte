<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { untrack } from 'svelte';
  import type { BatchView } from '../../insight/trident/frame';
  import EmptyState from '../common/EmptyState.svelte';
  import { t } from '../common/language.svelte';
  import Switch from '../common/Switch.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import BatchStory from './BatchStory.svelte';
  import BatchTable from './BatchTable.svelte';
  import { hasCommitted, latestOf } from './kept-batch';

  const { run }: { run: RunState } = $props();

  let onlyReplayed = $state(false);
  let picked: BatchView | null = $derived.by(() => (void run.epoch, null));

  const storm = $derived(run.frame?.storm);
  const batches = $derived(storm?.trident?.batches ?? []);
  const replayed = $derived(batches.filter(({ tries }) => tries > 1));
  const shown = $derived(picked ?? replayed[0] ?? batches.find(hasCommitted) ?? batches[0]);

  $effect.pre(() => {
    void batches;
    untrack(() => (picked &&= latestOf(picked, batches)));
  });
</script>

{#if run.frame && storm?.trident && shown}
  {const { committed, replays } = $derived(storm.trident)}
  <div class="tab">
    <div class="panes">
      <div class="list">
        <header>
          <p>
            {t(
              '{committed, plural, one {# batch has} other {# batches have}} committed, with {replays, plural, =0 {no replays} one {# replay} other {# replays}}.',
              {
                committed,
                replays,
              },
            )}
          </p>
          <Switch label={t('Only replayed')} bind:checked={onlyReplayed} />
        </header>
        <BatchTable
          batches={onlyReplayed ? replayed : batches}
          {shown}
          nowMs={run.frame.moment.timeMs}
          onpick={(batch) => (picked = batch)}
        />
      </div>
      <BatchStory
        {run}
        batch={shown}
        outline={storm.graph.outline ?? []}
        onfollow={picked && (() => (picked = null))}
      />
    </div>
  </div>
{:else}
  <EmptyState icon={Layers} title={t('No batches yet')}>
    {t(
      'Trident cuts a stream into batches, and numbers each with a txid. Once it runs, you can follow every attempt at a batch here.',
    )}
  </EmptyState>
{/if}

<style>
  .tab {
    height: 100%;
    container-type: inline-size;
  }

  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 1px;
    height: 100%;
    background: var(--border);
  }

  .list {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    background: var(--surface);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 6px 8px 2px;
    font-size: var(--text-sm);
  }

  @container (width < 620px) {
    .panes {
      grid-template: minmax(160px, 1fr) minmax(200px, 1fr) / minmax(0, 1fr);
    }
  }
</style>
