<!-- Why an answer was refused, and the way to the run that shows it. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import type { Snippet } from 'svelte';
  import type { Problem } from '../../kernel/source';
  import type { CheckedRun } from '../../learn/check/verdict';
  import { clockTime } from '../common/format';
  import { say, t } from '../common/language.svelte';
  import LocationLink from '../common/LocationLink.svelte';
  import type { Selection } from '../run/selection.svelte';

  interface Props {
    sentence: string;
    problem: Problem | null;
    selection: Selection;
    /** None for an answer that could not be run. */
    run?: CheckedRun;
    onreplay?(run: CheckedRun): void;
    role?: 'alert';
    children?: Snippet;
  }

  const { sentence, problem, selection, run, onreplay, role, children }: Props = $props();
</script>

<div {role}>
  <p>{sentence}</p>
  {#if problem}
    <p>
      {#if problem.location}<LocationLink location={problem.location} {selection} />{/if}
      {say(problem.message)}
    </p>
  {/if}
  {#if run}
    <button class="link" onclick={() => onreplay?.(run)}>
      <History size={13} />
      {t('See that run at {time}', { time: clockTime(run.atMs, 1) })}
    </button>
  {/if}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    grid-column: -2;
    justify-items: start;
    gap: 4px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--fail-soft);
    font-size: var(--text-md);
    line-height: 1.45;
    overflow-wrap: anywhere;
  }
</style>
