<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { totalOf } from '../../classroom/marking/mark';
  import type { Filed } from '../../classroom/marking/pile';
  import { msg } from '../../kernel/message';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import { translatedLesson } from '../lessons/translated';
  import { when } from '../workspace/when';
  import { reviewAddress } from './addresses';
  import GoalMark from './GoalMark.svelte';
  import GoalText from './GoalText.svelte';
  import type { MarkingState } from './marking-state.svelte';

  const { marking }: { marking: MarkingState } = $props();

  const goals = $derived(marking.lesson ? translatedLesson(marking.lesson).goals : []);
  const counted = $derived(
    marking.rows.flatMap(({ mark, isSuperseded }) => (mark && !isSuperseded ? [mark] : [])),
  );

  function comeBack(link: HTMLElement, submission: Filed): void {
    if (submission !== marking.reviewed) return;
    marking.reviewed = null;
    link.focus();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" tabindex="0">
  <table aria-label={t('Marks')}>
    <thead>
      <tr>
        <th scope="col">{t('[student] Name')}</th>
        <th scope="col" class="number">
          {goals.length > 0 ? t('Points of {total, number}', { total: totalOf({ goals }) }) : t('Points')}
        </th>
        {#each goals as { id, text, points }, index (id)}
          <th scope="col" class="goal">
            <GoalText {text} />
            <small>
              {t('{points, plural, one {# point} other {# points}}, met by {count, number}', {
                points,
                count: counted.filter((mark) => mark.goals[index]?.met).length,
              })}
            </small>
          </th>
        {/each}
        <th scope="col">{t('Handed in')}</th>
        <th scope="col">{t('[remark] Note')}</th>
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each marking.rows as { submission, name, fits, mark, isSuperseded, note } (submission)}
        {const madeMs = $derived(submission.handIn?.madeMs)}
        {const shown = $derived(name || t('No name'))}
        <tr class={{ muted: isSuperseded || !fits }}>
          <th scope="row" title={submission.path}>
            {#if mark}
              <a href={reviewAddress(submission)} {@attach (link) => comeBack(link, submission)}>
                <bdi>{shown}</bdi>
              </a>
            {:else}
              <bdi>{shown}</bdi>
            {/if}
          </th>
          <td class="number points">
            {mark ? t('{points, number}', { points: mark.points }) : fits && !marking.fault ? '…' : ''}
          </td>
          {#each goals as { id }, index (id)}
            <td class="goal">
              {#if mark}<GoalMark {...mark.goals[index]} />{/if}
            </td>
          {/each}
          <td class="time">{madeMs == null ? '' : say(when(madeMs))}</td>
          <td class="note">
            {say(note)}
            {#if mark?.verdict.problem}
              <button class="link" onclick={() => marking.mark(submission)}>{t('Mark again')}</button>
            {/if}
          </td>
          <td class="discard">
            <IconButton
              small
              icon={Trash}
              label={t('Remove “{title}”', { title: shown })}
              onclick={() => marking.discard([submission], msg('Deleted “{name}”.', { name: shown }))}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .scroller {
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    overflow-x: auto;
  }

  th,
  td {
    padding: 6px 10px;
  }

  tbody th {
    min-width: 140px;
    max-width: 240px;
    font-size: var(--text-md);
    overflow-wrap: anywhere;
  }

  tbody tr:last-child > * {
    border-bottom: 0;
  }

  .points {
    font-size: var(--text-md);
    font-weight: 600;
  }

  .goal {
    width: 130px;
    min-width: 110px;
    text-align: center;
  }

  .goal > :global(svg) {
    vertical-align: middle;
  }

  small {
    display: block;
    font-weight: 400;
  }

  .discard {
    width: 0;
    padding: 0 4px 0 0;
  }

  .time {
    white-space: nowrap;
  }

  .note {
    width: 28%;
    min-width: 200px;
    overflow-wrap: anywhere;
  }
</style>
