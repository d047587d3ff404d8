<!-- It explains only the marks that this run has shown. -->
<script lang="ts">
  import Move from '@lucide/svelte/icons/move';
  import { say, t } from '../common/language.svelte';
  import { MARKS } from './dots/marks';
  import type { MarkKind } from './dots/marks';
  import MarkIcon from './MarkIcon.svelte';

  const ORDER: MarkKind[] = ['checkpoint', 'tick', 'init', 'ack', 'fail', 'acked', 'failed', 'timed-out'];

  interface Props {
    kinds: MarkKind[];
    tuplesPerDot: number;
    byWorker: boolean;
    /** Whether the graph reaches beyond the pane. */
    overflows: boolean;
    undrawnLinks: number;
  }

  const { kinds, tuplesPerDot, byWorker, overflows, undrawnLinks }: Props = $props();

  const marks = $derived(ORDER.filter((mark) => kinds.includes(mark)));
</script>

<ul aria-label={t('Legend')} class="bare">
  <li
    class="scale"
    title={t('Every dot is a real tuple, coloured by its key. At high rates whole trees are sampled.')}
  >
    <MarkIcon kind="tuple" />
    {tuplesPerDot < 1.05
      ? t('1 dot = 1 tuple')
      : t('1 dot ≈ {count, number, ::compact-short @#} tuples', { count: tuplesPerDot })}
  </li>
  {#if byWorker}<li><MarkIcon kind="tuple" hollow />{t('between workers')}</li>{/if}
  {#each marks as kind (kind)}
    <li><MarkIcon {kind} />{say(MARKS[kind].name)}</li>
  {/each}
  {#if overflows}<li class="scale"><Move size={12} />{t('Drag to see the rest')}</li>{/if}
  {#if undrawnLinks > 0}
    <li>
      {t('{count, plural, one {# more wire is} other {# more wires are}} not drawn', { count: undrawnLinks })}
    </li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex: 1 1 200px;
    flex-wrap: wrap;
    gap: 0 10px;
    color: var(--text-muted);
    font-size: var(--text-xs);
    line-height: 15px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 3px;
    white-space: nowrap;
  }

  .scale {
    color: var(--text);
    font-variant-numeric: tabular-nums;
    font-weight: 500;
  }
</style>
