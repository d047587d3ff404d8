<script lang="ts">
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { msg } from '../../kernel/message';
  import type { Problem } from '../../kernel/source';
  import type { Missed } from '../../learn/check/verdict';
  import { say, t } from '../common/language.svelte';
  import type { LessonState } from './lesson-state.svelte';
  import Prose from './Prose.svelte';
  import Refusal from './Refusal.svelte';
  import { sayIn } from './translated';

  const MARKS = {
    open: { icon: Circle, label: msg('Not checked') },
    checking: { icon: CircleDashed, label: msg('Checking') },
    met: { icon: CircleCheck, label: msg('Met') },
    missed: { icon: CircleX, label: msg('Missed') },
  };

  const { visit }: { visit: LessonState } = $props();

  const { checker, lesson } = $derived(visit);
  const { selection } = $derived(visit.bench.run);
  const showsPoints = $derived(
    lesson.hiddenPoints !== undefined || lesson.goals.some(({ points }) => points !== 1),
  );
</script>

{#snippet refusal({ sentence, run }: Missed, problem: Problem | null, role?: 'alert')}
  <Refusal
    sentence={sayIn(lesson, sentence)}
    {problem}
    {selection}
    {run}
    {role}
    onreplay={() => visit.replay(run)}
  >
    {#if run.hidden !== null}<span class="muted">{t('It had other inputs.')}</span>{/if}
  </Refusal>
{/snippet}

{#if checker.verdict?.problem}
  <Refusal
    role="alert"
    sentence={t('Your answer cannot be checked.')}
    problem={checker.verdict.problem}
    {selection}
  />
{:else if checker.verdict?.broken}
  {@render refusal(checker.verdict.broken, checker.verdict.broken.problem, 'alert')}
{/if}
<ul class="bare" aria-label={t('Goals')}>
  {#each lesson.goals as { id, points }, index (id)}
    {const status = $derived(checker.statusOf(index))}
    {const missed = $derived(checker.missOf(index))}
    {const Mark = $derived(MARKS[status].icon)}
    <li class={status}>
      <Mark size={18} role="img" aria-label={say(MARKS[status].label)} />
      <div>
        <Prose inline html={visit.html.goals[index]} />
        {#if showsPoints}<span class="badge">
            {t('{points, plural, one {# point} other {# points}}', { points })}
          </span>{/if}
      </div>
      {#if missed}
        {@render refusal(missed, checker.newProblemOf(index))}
      {/if}
    </li>
  {/each}
</ul>
{#if lesson.hiddenPoints}
  <p class="muted">
    {t(
      'Your teacher also has hidden checks, which are worth {points, plural, one {# more point} other {# more points}}. They may use other inputs.',
      { points: lesson.hiddenPoints },
    )}
  </p>
{/if}

<style>
  ul {
    display: grid;
    gap: 8px;
  }

  ul + p {
    margin-top: 6px;
  }

  li {
    display: grid;
    grid-template-columns: 18px minmax(0, 1fr);
    gap: 4px 8px;
  }

  li > :global(svg) {
    margin-top: 2px;
    color: var(--text-muted);
  }

  .checking > :global(svg) {
    animation: turn 2s linear infinite;
  }

  .met > :global(svg) {
    animation: tick 0.25s ease-out;
    color: var(--ok);
  }

  .missed > :global(svg) {
    color: var(--fail);
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes tick {
    from {
      scale: 0.5;
    }
  }
</style>
