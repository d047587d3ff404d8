<script lang="ts">
  import FileDiff from '@lucide/svelte/icons/file-diff';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import Dialog from '../common/Dialog.svelte';
  import { t } from '../common/language.svelte';
  import type { LessonState } from './lesson-state.svelte';
  import Prose from './Prose.svelte';
  import SolutionDiff from './SolutionDiff.svelte';

  const { visit }: { visit: LessonState } = $props();

  const { lesson, hintsShown } = $derived(visit);
  const hints = $derived(visit.html.hints);
  let solutionOpen = $state(false);

  function showSolution(): void {
    solutionOpen = true;
    visit.noteSolutionViewed();
  }
</script>

<div>
  <ol class="bare" aria-label={t('Hints')} aria-live="polite">
    {#each hints.slice(0, hintsShown) as html, index (index)}
      <li><Lightbulb size={15} /><Prose {html} /></li>
    {/each}
  </ol>
  <div class="offers">
    {#if hintsShown < hints.length}
      <button class="small" onclick={() => visit.showHint()}>
        <Lightbulb size={13} />
        {t('Hint {number} of {count}', { number: hintsShown + 1, count: hints.length })}
      </button>
    {/if}
    {#if lesson.hideFindings && !visit.findingsAskedFor}
      <button class="small" onclick={() => visit.showTab('findings')}>
        <Stethoscope size={13} />
        {t('Show findings')}
      </button>
    {/if}
    {#if lesson.solution}
      <button class="small" aria-haspopup="dialog" onclick={showSolution}>
        <FileDiff size={13} />
        {t('Solution')}
      </button>
    {/if}
  </div>
</div>

<Dialog
  bind:open={solutionOpen}
  title={t('One solution')}
  description={t(
    'How it differs from your answer. Any other right answer passes too, and only Check passes a lesson.',
  )}
  widthPx={760}
>
  {#if lesson.solution}<SolutionDiff answer={visit.program.answer} solution={lesson.solution} />{/if}
</Dialog>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
    margin-bottom: 8px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--warn-soft);
  }

  li > :global(svg) {
    margin-top: 3px;
    color: var(--warn);
  }

  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
</style>
