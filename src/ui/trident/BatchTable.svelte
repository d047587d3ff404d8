<!-- A row for each attempt at each batch, newest first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { AttemptView, BatchView } from '../../insight/trident/frame';
  import { timeSpan } from '../../kernel/message';
  import { sumOf } from '../../kernel/totals';
  import { say, t } from '../common/language.svelte';
  import { isSame, latestOf } from './kept-batch';
  import { PHASE_WORDS, stretchesOf } from './wording';

  interface Props {
    batches: BatchView[];
    shown: BatchView;
    nowMs: number;
    onpick: (batch: BatchView) => void;
  }

  const { batches, shown, nowMs, onpick }: Props = $props();

  /** Rows stand still under the pointer, so that one can be picked. */
  let held: BatchView[] | null = $state.raw(null);

  $effect.pre(() => {
    void batches;
    untrack(() => (held &&= held.flatMap((kept) => latestOf(kept, batches) ?? [])));
  });

  const listed = $derived.by(() => held ?? batches);
  const hasGroups = $derived(listed.some(({ group }) => group !== listed[0].group));
  const tookMs = (attempt: AttemptView): number => sumOf(stretchesOf(attempt, nowMs), ({ ms }) => ms);
  const longestMs = $derived(Math.max(1, ...listed.flatMap(({ attempts }) => attempts.map(tookMs))));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={t('Batches')} tabindex="0">
  <table aria-label={t('Batches')}>
    <thead>
      <tr>
        <th title={t('The number of the batch. A replay has the same one.')}>{t('Txid')}</th>
        <th class="number">{t('Attempt')}</th>
        <th>{t('Phase')}</th>
        <th class="number">{t('Tuples')}</th>
        <th>{t('Time')}</th>
      </tr>
    </thead>
    <tbody onpointerenter={() => (held = batches)} onpointerleave={() => (held = null)}>
      {#each listed as batch (`${batch.group} ${batch.txid}`)}
        {#each batch.attempts.toReversed() as attempt, place (attempt.attempt)}
          {const { label, tone, meaning } = $derived(PHASE_WORDS[attempt.phase])}
          <tr class={{ shown: isSame(batch, shown) }} onclick={() => onpick(batch)}>
            {#if place === 0}
              <th rowspan={batch.attempts.length}>
                <button class="link" aria-label={t('Batch {txid}', { txid: batch.txid })}>
                  {batch.txid}
                </button>
                {#if hasGroups}<span class="muted">{batch.group}</span>{/if}
              </th>
            {/if}
            <td class="number">{attempt.attempt}</td>
            <td><span class={['badge', tone]} title={say(meaning)}>{say(label)}</span></td>
            <td class="number">
              {attempt.tuples === null ? '' : t('{tuples, number}', { tuples: attempt.tuples })}
            </td>
            <td class="time">
              <div>
                <span class="number muted">{say(timeSpan(tookMs(attempt)))}</span>
                <span class="bar">
                  {#each stretchesOf(attempt, nowMs) as { phase, ms } (phase)}
                    <i
                      class={phase}
                      style:width="{(100 * ms) / longestMs}%"
                      title={t('{phase}: {time}', { phase: PHASE_WORDS[phase].label, time: timeSpan(ms) })}
                    ></i>
                  {/each}
                </span>
              </div>
            </td>
          </tr>
        {/each}
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    overflow: auto;
    outline-offset: -2px;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--surface);
  }

  tbody :is(th, td) {
    padding-block: 2px;
    vertical-align: baseline;
    white-space: nowrap;
    cursor: pointer;
  }

  .shown,
  .shown:hover {
    background: var(--accent-soft);
  }

  .time {
    width: 100%;
  }

  div {
    display: grid;
    grid-template-columns: 54px minmax(20px, 1fr);
    align-items: center;
    gap: 6px;
  }

  .bar {
    display: flex;
    height: 8px;
  }

  .processing {
    background: var(--key-0);
  }

  .processed {
    background: var(--border-strong);
  }

  .committing {
    background: var(--key-3);
  }
</style>
