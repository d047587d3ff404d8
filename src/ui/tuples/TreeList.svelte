<script lang="ts">
  import type { TraceFrame } from '../../insight/traces/trace-store';
  import { OUTCOMES } from '../../insight/traces/tree';
  import type { Outcome, TreeSummary } from '../../insight/traces/tree';
  import { timeSpan } from '../../kernel/message';
  import { bareValues, clockTime } from '../common/format';
  import Segmented from '../common/Segmented.svelte';
  import { say, t } from '../common/language.svelte';
  import type { Selection } from '../run/selection.svelte';
  import { OUTCOME_WORDS } from './wording';

  interface Props {
    trees: TraceFrame['trees'];
    nowMs: number;
    selection: Selection;
  }

  const { trees, nowMs, selection }: Props = $props();

  const options = $derived(OUTCOMES.map((value) => ({ value, label: say(OUTCOME_WORDS[value].label) })));
  /** Until the user chooses: trouble first, or else whatever there is. */
  const FIRST_SHOWN: Outcome[] = ['timed-out', 'failed', 'acked', 'open', 'untracked'];

  let chosen: Outcome | null = $state(null);
  /** The list holds still under the pointer or the keyboard, or no row could be picked. */
  let held: { outcome: Outcome; listed: TreeSummary[] } | null = $state.raw(null);

  const { outcome, listed } = $derived.by(() => {
    const wanted = chosen ?? FIRST_SHOWN.find((first) => trees[first].length > 0) ?? 'acked';
    return held ?? { outcome: wanted, listed: trees[wanted] };
  });
  const hold = (): void => void (held = { outcome, listed });
  const release = (): void => void (held = null);

  function choose(value: Outcome): void {
    chosen = value;
    release();
  }

  function onfocusout({ currentTarget, relatedTarget }: FocusEvent): void {
    const list = currentTarget as HTMLElement;
    if (!list.contains(relatedTarget as Node | null) && !list.matches(':hover')) release();
  }
</script>

<div class="picker">
  <Segmented small label={t('Outcome')} {options} bind:value={() => outcome, choose} />
  {#if listed.length === 0}
    <p class="muted">{say(OUTCOME_WORDS[outcome].none)}</p>
  {:else}
    {const { time } = $derived(OUTCOME_WORDS[outcome])}
    <div class="headings muted">
      <span>{t('[time] Emitted')}</span>
      {#if time}<span title={say(time.meaning)}>{say(time.heading)}</span>{/if}
    </div>
    <ul
      class="bare"
      aria-label={t('Trees')}
      onpointerenter={hold}
      onpointerleave={release}
      onfocusin={hold}
      {onfocusout}
    >
      <!-- Unkeyed: in a busy run every row is new with each frame, and changing text is the cheaper. -->
      {#each listed as tree, index (index)}
        <li>
          <button
            class="quiet"
            aria-pressed={tree.id === selection.tree}
            onclick={() => selection.openTree(tree.id)}
          >
            <span class="muted number">{clockTime(tree.startedMs, 1)}</span>
            <span class="values">
              {#if tree.stream.startsWith('$')}<span class="muted">{tree.stream}</span>{/if}
              {tree.origin === 'tick'
                ? t('tick to {bolt}', { bolt: tree.component })
                : bareValues(tree.values) || t('Message {id}', { id: tree.messageId ?? '' })}
            </span>
            {#if tree.outcome !== 'untracked'}
              <span class="muted number">
                {say(timeSpan(Math.max((tree.decidedMs ?? tree.endedMs ?? nowMs) - tree.startedMs, 0)))}
              </span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .picker {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  p {
    padding: 12px 6px;
    font-size: var(--text-sm);
  }

  .headings {
    display: flex;
    justify-content: space-between;
    padding: 6px 6px 0;
    font-size: var(--text-xs);
    font-weight: 500;
  }

  ul {
    flex: 1;
    margin: 0 -4px;
    padding: 3px 4px;
    overflow-y: auto;
    contain: strict;
  }

  button {
    width: 100%;
    height: 24px;
    padding: 0 6px;
    gap: 8px;
    font-size: var(--text-sm);
    font-weight: 400;
  }

  .values {
    flex: 1;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
  }
</style>
