<!-- What is about to happen, so that a long wait does not look like a hang. -->
<script lang="ts">
  import Timer from '@lucide/svelte/icons/timer';
  import type { Countdown } from '../../storm/cluster/view';
  import { say, t } from '../common/language.svelte';

  const SOONEST = 3;

  const { countdowns, nowMs }: { countdowns: Countdown[]; nowMs: number } = $props();
  const soonest = $derived(countdowns.slice(0, SOONEST));
</script>

{#if soonest.length > 0}
  <ul class="bare" aria-label={t('Countdowns')}>
    {#each soonest as { atMs, message }, index (index)}
      <li>
        <strong>
          <Timer size={14} />
          {t('{seconds, number} s', { seconds: Math.max(Math.ceil((atMs - nowMs) / 1000), 0) })}
        </strong>
        {say(message)}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    padding: 3px 12px;
    background: var(--accent-soft);
    font-size: var(--text-sm);
  }

  li {
    padding: 2px 0;
  }

  li :global(svg) {
    color: var(--accent);
    vertical-align: -2px;
  }

  strong {
    margin-right: 4px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
</style>
