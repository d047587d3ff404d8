<!-- The topics and stores, which outlive workers and so can keep score. -->
<script lang="ts">
  import Database from '@lucide/svelte/icons/database';
  import { msg } from '../../kernel/message';
  import EmptyState from '../common/EmptyState.svelte';
  import { t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import PlainCards from './PlainCards.svelte';
  import StoreCard from './StoreCard.svelte';
  import TopicCard from './TopicCard.svelte';

  const { run }: { run: RunState } = $props();

  const topics = $derived(run.frame?.topics ?? []);
  const stores = $derived(run.frame?.stores ?? []);
</script>

{#if topics.length + stores.length > 0}
  <div>
    {#if run.selection.showsControl('world-details')}
      {#each topics as topic (topic.name)}<TopicCard {run} {topic} />{/each}
      {#each stores as store (store.name)}<StoreCard {run} {store} />{/each}
    {:else}
      <PlainCards {run} {topics} {stores} />
    {/if}
  </div>
{:else}
  <EmptyState
    icon={Database}
    title={run.frame ? t('This program has no topics or stores') : t('Nothing is running')}
  >
    <Say
      text={msg(
        "Read from a <code>topic</code> and write to a <code>store</code>, both from <code>''teacup''</code>. They outlive workers, and count the records that were written once, written twice or lost.",
      )}
    />
  </EmptyState>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(330px, 100%), 1fr));
    align-items: start;
    gap: 10px;
    padding: 10px;
  }
</style>
