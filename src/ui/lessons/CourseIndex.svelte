<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import course from 'virtual:course';
  import { isAssignment, Library, summariesOf } from '../../classroom/library';
  import { msg } from '../../kernel/message';
  import { groupBy } from '../../kernel/totals';
  import { removeKept } from '../classroom/remove-kept';
  import IconButton from '../common/IconButton.svelte';
  import { t } from '../common/language.svelte';
  import { exportWork } from '../workspace/work-files';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import LessonList from './LessonList.svelte';
  import Page from './Page.svelte';
  import { CLASSROOM_ADDRESS, lessonAddress, type Route } from './route.svelte';
  import { translatedSummary } from './translated';

  const { workspace, route }: { workspace: WorkspaceState; route: Route } = $props();

  const toCome = $derived(course.filter(({ id }) => !workspace.saved.progress.get(id).passed));
  const passedCount = $derived(course.length - toCome.length);
  const next = $derived(toCome.at(0));
  const packs = $derived(new Library(workspace.saved).packs());
</script>

<Page {workspace} {route} title={msg('Lessons')}>
  {#if route.lesson !== null}
    <p class="unknown" role="alert">
      {route.lesson.includes('/')
        ? t(
            'That lesson belongs to a pack or an assignment that is not in this browser. Open its file or its link first.',
          )
        : t('There is no lesson “{name}”. These are all that there are.', {
            name: route.lesson.slice(0, 80),
          })}
    </p>
  {/if}
  <h1>{t('Learn Storm by running it')}</h1>
  <p class="lead muted">
    {t(
      '{count, plural, one {# lesson} other {# lessons}} of five to ten minutes, for anyone who knows a little TypeScript. Make a prediction, watch what happens, then fix it. Take them in any order.',
      { count: course.length },
    )}
  </p>
  <div class="standing">
    {#if next}
      <a class="button primary" href={lessonAddress(next.id)}>
        {passedCount === 0
          ? t('Start with lesson {number}', { number: next.number })
          : t('Go on with lesson {number}', { number: next.number })}
        <ArrowRight size={14} />
      </a>
    {/if}
    <progress aria-label={t('Lessons passed')} max={course.length} value={passedCount}></progress>
    <span class="muted">
      {t('{passed, number} of {count, number} passed', { passed: passedCount, count: course.length })}
    </span>
  </div>
  <div class="chapters">
    {#each packs as pack (pack.id)}
      {const lessons = $derived(summariesOf(pack).map(translatedSummary))}
      {const title = $derived(pack.title)}
      <LessonList
        {workspace}
        title={isAssignment({ id: pack.id, lessons })
          ? t('Assignment: {title}', { title })
          : t('Lesson pack: {title}', { title })}
        {lessons}
      >
        <IconButton
          small
          icon={Trash}
          label={t('Remove “{title}”', { title })}
          onclick={() => removeKept(workspace, pack)}
        />
      </LessonList>
    {/each}
    {#each groupBy(course.map(translatedSummary), ({ chapter }) => chapter) as [chapter, members] (chapter)}
      <LessonList {workspace} title={chapter} lessons={members} />
    {/each}
  </div>
  <footer class="muted">
    <p>
      {t(
        'Your progress and answers are kept in this browser. To move them, export them and use Open in the playground.',
      )}
    </p>
    <button class="small" onclick={() => exportWork(workspace)}>
      <Download size={13} />
      {t('Export all work')}
    </button>
    <a href={CLASSROOM_ADDRESS}>{t('For teachers')}</a>
  </footer>
</Page>

<style>
  .unknown {
    margin-bottom: 20px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--warn-soft);
    overflow-wrap: anywhere;
  }

  .lead {
    max-width: 66ch;
    margin-top: 4px;
    font-size: var(--text-lg);
  }

  .standing,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 10px 14px;
  }

  .standing {
    margin: 18px 0 26px;
  }

  .chapters {
    margin-bottom: 20px;
    columns: 300px;
    column-gap: 16px;
  }
</style>
