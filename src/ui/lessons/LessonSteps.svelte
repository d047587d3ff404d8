<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { isAssignment } from '../../classroom/library';
  import type { Lesson, LessonSummary } from '../../learn/lesson';
  import { t } from '../common/language.svelte';
  import { neighboursOf } from './neighbours';
  import { lessonAddress } from './route.svelte';
  import { translatedSummary } from './translated';

  const { lesson }: { lesson: Lesson } = $props();

  const { previous, next } = $derived(neighboursOf(lesson));
</script>

{#snippet step(to: LessonSummary | undefined, isBefore: boolean, Icon: LucideIcon)}
  {#if to}
    {const title = $derived(translatedSummary(to).title)}
    {const label = $derived(isBefore ? t('Before: {title}', { title }) : t('After: {title}', { title }))}
    <a class="button quiet icon" href={lessonAddress(to.id)} aria-label={label} title={label}>
      <Icon size={16} />
    </a>
  {:else}
    <span class="none"><Icon size={16} /></span>
  {/if}
{/snippet}

{#if lesson.pack && isAssignment(lesson.pack)}
  <span class="here">{t('Assignment')}</span>
{:else}
  <nav aria-label={t('Course')}>
    {@render step(previous, true, ChevronLeft)}
    <span class="here">{t('Lesson {number}', { number: lesson.number })}</span>
    {@render step(next, false, ChevronRight)}
  </nav>
{/if}

<style>
  nav {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .here {
    font-variant-numeric: tabular-nums;
    font-weight: 500;
  }

  .none {
    display: grid;
    place-items: center;
    width: var(--control-height);
    color: var(--border-strong);
  }
</style>
