<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { ENTRY_FILE } from '../../../kernel/source';
  import { SharedSweep, shareSweep } from '../../../lab/sweep/shared-sweep';
  import { runSweep, type Axis, type Sweep } from '../../../lab/sweep/sweep';
  import { readClusterFigures } from '../../../real-storm/import/cluster-figures';
  import { sameFiles } from '../../../workspace/files';
  import type { Params } from '../../../world/param-values';
  import { say, t } from '../../common/language.svelte';
  import LocationLink from '../../common/LocationLink.svelte';
  import type { RunState } from '../../run/run-state.svelte';
  import { getWorkbench } from '../../workbench/context';
  import type { LabState } from '../lab-state.svelte';
  import SendersResults from '../SendersResults.svelte';
  import ShowColleague from '../ShowColleague.svelte';
  import { openRun } from './open-run';
  import { formOf } from './sweep-form.svelte';
  import SweepSetup from './SweepSetup.svelte';
  import SweepView from './SweepView.svelte';

  const { run, lab }: { run: RunState; lab: LabState } = $props();

  const bench = getWorkbench();
  const { program } = bench;
  const { experiment, claimed, form } = untrack(() => {
    const claimed = lab.claimed('sweep', SharedSweep);
    return { experiment: lab.experiment<Sweep>('sweep'), claimed, form: formOf(lab, claimed?.results) };
  });

  const { result, subject, problem } = $derived(experiment);
  // Opening a cell sets what was varied, which leaves the results true.
  const stale = $derived.by(() => {
    if (!result || !subject) return false;
    const { seed, actions, params } = program.setup;
    const now = { ...result.conditions, seed, actions, params: without(params, result.axes) };
    return !sameFiles(subject.files, program.files) || !dequal(now, result.conditions);
  });

  const slowdown = $derived(readClusterFigures((subject ?? program).files[ENTRY_FILE] ?? '')?.slowdown ?? 1);

  function without(params: Params, axes: Axis[]): Params {
    return Object.fromEntries(
      Object.entries(params).filter(([name]) => !axes.some((axis) => axis.name === name)),
    );
  }

  function start(): void {
    const { axes, seconds } = form;
    const { actions } = program.setup;
    void experiment.start((loaded, { seed, params }, show) =>
      runSweep(loaded, axes, { seed, actions, seconds, params: without(params, axes) }, { show }),
    );
  }
</script>

{#snippet scale()}
  {#if slowdown > 1}
    <p class="muted">
      {t(
        'This twin is scaled down. For the real cluster, multiply throughput by {slowdown, number}, and divide latency by it.',
        { slowdown },
      )}
    </p>
  {/if}
{/snippet}

{#if claimed && !subject}
  <SendersResults {claimed}>
    {#snippet children(results)}
      {@render scale()}
      <SweepView {results} onopen={({ params }) => openRun(bench, program.setup, params)} />
    {/snippet}
  </SendersResults>
{/if}

<div class="sweep">
  <SweepSetup {form} busy={experiment.busy} onstart={start} oncancel={() => experiment.stop()} />
  {#if problem}
    <p role="alert">
      {#if problem.location}<LocationLink location={problem.location} selection={run.selection} />{/if}
      {say(problem.message)}
    </p>
  {:else if result && subject}
    {#if stale}
      <p class="stale">
        {t('The program has changed since this sweep. Press Sweep to bring it up to date.')}
      </p>
    {/if}
    {@render scale()}
    <SweepView
      results={{ ...result, seconds: result.conditions.seconds }}
      busy={experiment.busy}
      onopen={({ params }) => openRun(bench, stale ? program.setup : result.conditions, params)}
    >
      {#if !experiment.busy}
        <ShowColleague
          tool="sweep"
          {subject}
          results={shareSweep(result)}
          setup={{ params: result.conditions.params, actions: result.conditions.actions }}
        />
      {/if}
    </SweepView>
  {:else if experiment.busy}
    <p class="muted" role="status">{t('Starting…')}</p>
  {:else if !claimed}
    <p class="muted about">
      {t(
        'How big must it be? A sweep runs your program once for each combination of these values, on the simulated clock, and marks the smallest set-up that keeps up. Your code is not changed.',
      )}
    </p>
  {/if}
</div>

<style>
  .sweep {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    padding: 8px 16px 16px;
  }

  .about {
    max-width: 80ch;
  }

  .stale,
  [role='alert'] {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--warn-soft);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  [role='alert'] {
    background: var(--fail-soft);
  }
</style>
