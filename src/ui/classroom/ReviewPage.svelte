<!-- One row of the marks: the student's code, and the run that cost them a goal. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { flushSync, onMount, untrack } from 'svelte';
  import type { HandIn } from '../../classroom/hand-in';
  import { totalOf, type Mark } from '../../classroom/marking/mark';
  import type { Filed } from '../../classroom/marking/pile';
  import type { CheckedRun, Missed } from '../../learn/check/verdict';
  import type { Lesson } from '../../learn/lesson';
  import { ASSIGNMENT_VIEWS } from '../../learn/screen-parts';
  import { programOf } from '../../workspace/program';
  import { t } from '../common/language.svelte';
  import { showEvidence } from '../lessons/pointers';
  import Refusal from '../lessons/Refusal.svelte';
  import type { Route } from '../lessons/route.svelte';
  import { sayIn } from '../lessons/translated';
  import Workbench from '../workbench/Workbench.svelte';
  import { WorkbenchState } from '../workbench/workbench-state.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import { MARKING_ADDRESS, reviewAddress } from './addresses';
  import GoalMark from './GoalMark.svelte';
  import GoalText from './GoalText.svelte';
  import { markingOf } from './marking-state.svelte';
  import Note from './Note.svelte';
  import { ReviewedProgram } from './reviewed-program.svelte';

  interface Props {
    workspace: WorkspaceState;
    route: Route;
    submission: Filed;
    answer: HandIn;
    lesson: Lesson;
    mark: Mark;
  }

  const { workspace, route, submission, answer, lesson, mark }: Props = $props();

  const { problem, broken } = $derived(mark.verdict);
  const name = $derived(submission.student || submission.path || t('No name'));
  const program = untrack(() => new ReviewedProgram(lesson, answer, problem !== null));
  const bench = new WorkbenchState(program, () => true);
  const { selection } = bench.run;
  const marking = untrack(() => markingOf(workspace));
  const next = $derived.by(() => {
    const marked = marking.rows.filter((row) => row.mark).map((row) => row.submission);
    return marked.at(marked.indexOf(submission) + 1);
  });
  let shown: CheckedRun | null = $state.raw(null);

  function showTab(tab: string): void {
    selection.tab = ASSIGNMENT_VIEWS.find((view) => view === tab) ?? selection.tab;
  }

  function replay(run: CheckedRun): void {
    shown = run;
    // The run state takes its seed and actions from the program in an effect.
    flushSync(() => program.take(run));
    void bench.start({ timeMs: run.atMs });
    showEvidence(run.show, { bench, showTab });
  }

  /** It opens as an answer if its lesson is in the course here, as it is for a student who wants their work back. */
  function copyToDrafts(): void {
    const { files, setup } = new ReviewedProgram(lesson, answer, true);
    const copy = programOf({ name: `${lesson.title} · ${name}`, files, setup });
    workspace.receive({ ...copy, lesson: lesson.id === answer.lesson ? lesson.id : null }, true);
    route.showOpenDraft();
  }

  onMount(() => {
    marking.reviewed = submission;
    bench.run.pauseAtMs = lesson.seconds * 1000;
    selection.file = Object.keys(answer.files)[0] ?? selection.file;
    const first = broken ?? mark.goals.find(({ missed }) => missed)?.missed;
    const timer = setTimeout(() =>
      first ? replay(first.run) : problem?.location && selection.reveal(problem.location),
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:head><title>{t('{page} · Teacup', { page: name })}</title></svelte:head>

{#snippet refusal({ sentence, run, problem }: Missed)}
  <Refusal sentence={sayIn(lesson, sentence)} {problem} {selection} {run} onreplay={replay}>
    {#if run === shown}
      <p class="muted">
        {run.hidden === null ? t('That run is on show.') : t('That run is on show, with its hidden inputs.')}
      </p>
    {/if}
  </Refusal>
{/snippet}

{#snippet pane()}
  <section aria-label={t('Marks')}>
    <div>
      <p class="muted">{lesson.title}</p>
      <h2><bdi>{name}</bdi></h2>
      <p>
        {t('{points, number} of {total, plural, one {# point} other {# points}}', {
          points: mark.points,
          total: totalOf(lesson),
        })}
      </p>
      {#if submission.student}<p class="muted">{submission.path}</p>{/if}
    </div>
    {#if problem}<Note text={problem.message} isFault />{/if}
    {#if broken}{@render refusal(broken)}{/if}
    <ul class="bare" aria-label={t('Goals')}>
      {#each lesson.goals as { id, text }, index (id)}
        {const { met, missed } = $derived(mark.goals[index])}
        <li>
          <GoalMark {met} {missed} />
          <GoalText {text} />
          {#if missed}{@render refusal(missed)}{/if}
        </li>
      {/each}
    </ul>
  </section>
{/snippet}

<Workbench {bench} tabs={ASSIGNMENT_VIEWS} lesson={pane}>
  {#snippet title()}
    <a class="button quiet" href={MARKING_ADDRESS}><ArrowLeft size={16} /> {t('All answers')}</a>
    {#if next}
      <a class="button quiet" href={reviewAddress(next)}>
        {t('Next answer')}
        <ChevronRight size={16} />
      </a>
    {/if}
  {/snippet}
  {#snippet commands()}<button class="quiet" onclick={copyToDrafts}>
      {t('Copy to my drafts')}
    </button>{/snippet}
</Workbench>

<style>
  section,
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }

  section {
    height: 100%;
    padding: 14px 18px;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-xl);
  }

  li {
    display: grid;
    grid-template-columns: 16px minmax(0, 1fr);
    gap: 4px 8px;
  }

  li > :global(svg) {
    margin-top: 2px;
  }
</style>
