<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import { msg, sentences, type Text } from '../../kernel/message';
  import type { CheckedRun } from '../../learn/check/verdict';
  import type { Lesson } from '../../learn/lesson';
  import { partsShownIn } from '../../learn/taught';
  import { formatAction } from '../../world/action-text';
  import HandInButton from '../classroom/HandInButton.svelte';
  import { clockTime } from '../common/format';
  import IconButton from '../common/IconButton.svelte';
  import { t } from '../common/language.svelte';
  import { Preference } from '../common/preference.svelte';
  import Say from '../common/Say.svelte';
  import Workbench from '../workbench/Workbench.svelte';
  import NoticeList from '../workspace/NoticeList.svelte';
  import SaveProblem from '../workspace/SaveProblem.svelte';
  import ShareButton from '../workspace/ShareButton.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import CourseLink from './CourseLink.svelte';
  import { starterOf } from './lesson-program.svelte';
  import { LessonState } from './lesson-state.svelte';
  import LessonPane from './LessonPane.svelte';
  import LessonSteps from './LessonSteps.svelte';
  import { courseOf, neighbourAddress } from './neighbours';
  import PlaygroundLink from './PlaygroundLink.svelte';
  import { lessonAddress, type Route } from './route.svelte';
  import Strip from './Strip.svelte';

  /** The graph and the editor come first, unless the learner turns to the task sooner. */
  const WARM_UP_AFTER_MS = 3000;

  const { lesson, workspace, route }: { lesson: Lesson; workspace: WorkspaceState; route: Route } = $props();

  const visit = untrack(() => {
    if (route.asked !== null) workspace.openLesson(lesson.id, starterOf(lesson));
    return new LessonState(lesson, workspace);
  });
  const { bench, program } = visit;

  const everything = new Preference('whole-screen', ['no', 'yes']);
  $effect.pre(() => {
    bench.run.selection.only = everything.value === 'yes' ? {} : partsShownIn(lesson, courseOf(lesson));
  });

  const firstStep = visit.step;
  const turnedToTask = $derived(visit.step !== firstStep && visit.steps[visit.step].kind === 'task');
  $effect(() => {
    const timer = setTimeout(() => visit.checker.warmUp(), turnedToTask ? 0 : WARM_UP_AFTER_MS);
    return () => clearTimeout(timer);
  });

  function replayText({ hidden, seed, actions }: CheckedRun): Text {
    const done = actions.map(({ atMs, action }) =>
      msg('“{action}” at {time}', {
        action: formatAction(action),
        time: clockTime(atMs, atMs % 1000 ? 1 : 0),
      }),
    );
    return sentences(
      hidden === null
        ? msg('<b>This is one of the check’s runs,</b> with the same inputs and seed {seed}.', { seed })
        : msg('<b>This is one of the check’s runs,</b> with other inputs and seed {seed}.', { seed }),
      done.length > 0 && msg('The check does {done}.', { done }),
    );
  }
</script>

<svelte:head>
  <title
    >{t('{page} · Teacup', {
      page: lesson.pack ? visit.text.title : `${lesson.number}. ${visit.text.title}`,
    })}</title
  >
</svelte:head>

{#snippet pane()}<LessonPane {visit} />{/snippet}

<Workbench {bench} tabs={visit.tabs} lesson={pane}>
  {#snippet title()}<LessonSteps {lesson} />{/snippet}
  {#snippet commands()}
    <IconButton
      icon={SlidersHorizontal}
      label={t('Show every control and column')}
      aria-pressed={everything.value === 'yes'}
      onclick={() => (everything.value = everything.value === 'yes' ? 'no' : 'yes')}
    />
    <CourseLink />
    <PlaygroundLink {route} />
    <ShareButton
      {workspace}
      run={bench.run}
      onshare={() => (program.replayed || program.showsStarter) && visit.leaveReplay()}
    >
      {#if !lesson.pack}
        <p class="muted">{t('Was this lesson set by your teacher?')}</p>
        <HandInButton {visit} />
      {/if}
    </ShareButton>
    {#if lesson.pack}<HandInButton {visit} />{/if}
  {/snippet}
  {#snippet banner()}
    <SaveProblem {workspace} />
    {#if program.replayed}
      <Strip label={t('A run of the check')}>
        <p>
          <Say text={replayText(program.replayed)} />
        </p>
        <button class="small" onclick={() => visit.leaveReplay()}>{t("Back to the lesson's own")}</button>
      </Strip>
    {:else if program.showsStarter}
      <Strip label={t('The starting code')}>
        <p>
          <Say
            text={msg(
              '<b>This is the lesson’s starting code,</b> which the question is about. Yours is kept.',
            )}
          />
        </p>
        <button class="small" onclick={() => visit.leaveReplay()}>{t('Back to my code')}</button>
      </Strip>
    {:else if !visit.isOwn}
      <Strip label={t('A shared answer')}>
        <p>
          <Say
            text={msg(
              '<b>This is a shared answer.</b> Checking it changes neither your draft nor your progress.',
            )}
          />
        </p>
        <a
          class="button small"
          href={route.asked === lesson.id
            ? neighbourAddress(lesson, lesson.number)
            : lessonAddress(lesson.id)}
        >
          {t('Go to my own draft')}
        </a>
      </Strip>
    {/if}
  {/snippet}
</Workbench>
<NoticeList notices={workspace.notices} />
