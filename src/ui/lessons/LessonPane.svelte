<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Check from '@lucide/svelte/icons/check';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { tick } from 'svelte';
  import Dialog from '../common/Dialog.svelte';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import EarlierVersions from '../workspace/EarlierVersions.svelte';
  import Definition from './Definition.svelte';
  import type { LessonState } from './lesson-state.svelte';
  import { neighboursOf } from './neighbours';
  import NewParts from './NewParts.svelte';
  import { followPointersIn } from './pointers';
  import Prediction from './Prediction.svelte';
  import Prose from './Prose.svelte';
  import { COURSE_ADDRESS, lessonAddress } from './route.svelte';
  import { scrollToTopOf } from './scroll';
  import StepBar from './StepBar.svelte';
  import Task from './Task.svelte';

  const { visit }: { visit: LessonState } = $props();

  const { lesson, checker, html, steps } = $derived(visit);
  const step = $derived(steps[visit.step]);
  const { next } = $derived(neighboursOf(lesson));
  const stale = $derived(checker.isStaleFor(visit.program.answer));
  const justPassed = $derived(checker.passed && !stale);
  const standing = $derived.by(() => {
    if (checker.busy) return t('Checking…');
    if (!checker.verdict) return '';
    if (stale) return t('Edited since');
    if (checker.verdict.problem) return t('Cannot check');
    return justPassed
      ? t('Passed')
      : t('{met, number} of {count, plural, one {# goal} other {# goals}} met', {
          met: checker.metCount,
          count: lesson.goals.length,
        });
  });
  let article: HTMLElement | undefined = $state();

  /** On a phone the learner may have left this pane meanwhile. */
  async function showGoals(): Promise<void> {
    await tick();
    const goals = article?.querySelector<HTMLElement>('.goals');
    if (goals) scrollToTopOf(goals);
  }

  async function check(): Promise<void> {
    const checked = visit.check();
    await showGoals();
    await checked;
    await showGoals();
  }

  /** A step that has just been opened takes the focus, unless that is already on some other control. */
  function open(element: HTMLElement): void {
    element.scrollTop = visit.scrollTop;
    // Until the first key or click, a browser would ring it as if a keyboard had led there.
    const focusVisible = navigator.userActivation?.hasBeenActive ? undefined : false;
    if (document.activeElement === document.body) element.focus({ preventScroll: true, focusVisible });
  }

  const sourcePath = $derived(`src/storm/${visit.source}`);
</script>

<section class="lesson" aria-label={t('Lesson')} {@attach (pane) => followPointersIn(pane, visit)}>
  <header>
    <div class="top">
      <p class="muted">
        {visit.text.chapter}
        {#if visit.passed}<span class="badge ok"><Check size={12} /> {t('Passed')}</span>{/if}
      </p>
      <EarlierVersions workspace={visit.workspace} ofOpenDraft />
      <IconButton
        icon={RotateCcw}
        label={t('Reset')}
        title={t('Go back to the starter')}
        onclick={() => visit.reset()}
      />
    </div>
    <h2>{visit.text.title}</h2>
    {#if steps.length > 1}<StepBar {visit} />{/if}
  </header>
  {#key visit.step}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <article
      tabindex="0"
      bind:this={article}
      onscroll={(event) => (visit.scrollTop = event.currentTarget.scrollTop)}
      {@attach open}
    >
      {#if step.title}<h3 class="step">{say(step.title)}</h3>{/if}
      {#if step.kind === 'idea'}
        <Prose html={step.html} />
      {:else if step.kind === 'prediction' && html.prediction}
        <Prediction {visit} html={html.prediction} />
      {:else}
        <Task {visit} />
      {/if}
      {#if visit.step === steps.length - 2 && (step.kind === 'idea' || visit.prediction.answerShown)}
        <NewParts parts={lesson.introduces} />
      {/if}
      {#if step.kind !== 'task'}
        {const isWaiting = $derived(step.kind === 'prediction' && !visit.prediction.answerShown)}
        <div class="turn">
          {#if visit.step > 0}
            <button class="quiet" onclick={() => visit.goToStep(visit.step - 1)}>{t('Back')}</button>
          {/if}
          <button
            class={['on', isWaiting ? 'quiet' : 'primary']}
            onclick={() => visit.goToStep(visit.step + 1)}
          >
            {isWaiting ? t('Skip') : t('Continue')}
            <ArrowRight size={14} />
          </button>
        </div>
      {/if}
    </article>
  {/key}
  <div aria-live="polite">
    {#if visit.term}<Definition
        glossary={visit.glossary}
        term={visit.term}
        here={lesson.pack ? null : lesson.number}
        onclose={() => (visit.term = null)}
      />{/if}
  </div>
  <footer>
    <button class={{ primary: !justPassed && step.kind === 'task' }} onclick={check}>
      <ListChecks size={15} />
      {t('Check')}
    </button>
    <p role="status" class={justPassed ? 'passed' : 'muted'}>{standing}</p>
    {#if checker.busy}
      <button class="quiet" onclick={() => checker.clear()}>{t('Cancel')}</button>
    {:else if justPassed}
      <a class="button primary" href={next ? lessonAddress(next.id) : COURSE_ADDRESS}>
        {next ? t('Next lesson') : t('All lessons')}
        <ArrowRight size={14} />
      </a>
    {/if}
  </footer>
</section>

<Dialog
  bind:open={() => visit.source !== null, () => (visit.source = null)}
  title={sourcePath}
  description={t(
    'This is Teacup’s own code, as it runs your program. The calls to observer only keep the counts.',
  )}
  widthPx={940}
>
  {#await import('./EngineSource.svelte') then { default: EngineSource }}
    {#if visit.source}<EngineSource file={visit.source} />{/if}
  {:catch}
    <NotLoaded />
  {/await}
</Dialog>

<style>
  .lesson {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 0;
  }

  article {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 68ch);
    align-content: start;
    justify-content: center;
    gap: 12px;
    padding: 4px 18px 8px;
    outline-offset: -2px;
    overflow: auto;
    font-size: 14px;
    line-height: 1.55;
  }

  header {
    display: grid;
    grid-template-columns: minmax(0, 68ch);
    justify-content: center;
    padding: 4px 18px 2px;
    font-size: 14px;
  }

  .top {
    display: flex;
    align-items: center;
    margin: 0 -10px -3px 0;
  }

  header p {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 8px;
    font-size: var(--text-sm);
    font-weight: 500;
  }

  h2 {
    font-size: var(--text-xl);
    font-weight: 650;
    letter-spacing: -0.01em;
    line-height: 1.3;
  }

  article :global(h3) {
    margin-bottom: 4px;
    font-size: 14px;
    font-weight: 650;
  }

  article .step {
    margin-bottom: -4px;
    font-size: var(--text-lg);
  }

  .turn {
    display: flex;
    font-size: var(--text-md);
  }

  .on {
    margin-left: auto;
  }

  footer {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 8px 8px 8px 18px;
    border-top: 1px solid var(--border);
  }

  footer p {
    flex: 1 1 0;
    margin-left: 4px;
  }

  .passed {
    color: var(--ok);
    font-weight: 600;
  }
</style>
