<!-- A sweep's results so far: the answer in a sentence, a chart and a table. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { msg, sentences } from '../../../kernel/message';
  import type { SweepResults } from '../../../lab/sweep/shared-sweep';
  import { smallestOf } from '../../../lab/sweep/smallest';
  import type { Cell } from '../../../lab/sweep/sweep';
  import { verdictOf } from '../../../lab/sweep/wording';
  import type { Rows } from '../../charts/export-files';
  import ExportButtons from '../../charts/ExportButtons.svelte';
  import { say, t } from '../../common/language.svelte';
  import Segmented from '../../common/Segmented.svelte';
  import { paramLabel, setupText } from '../../params/param-label';
  import type { Column } from '../../table/column';
  import StatsTable from '../../table/StatsTable.svelte';
  import { getWorkbench } from '../../workbench/context';
  import { figureOf, METRICS } from './metrics';
  import SweepChart from './SweepChart.svelte';
  import Verdict from './Verdict.svelte';

  interface Props {
    results: SweepResults;
    busy?: boolean;
    onopen(cell: Cell): void;
    /** Beside the answer. */
    children?: Snippet;
  }

  const { results, busy = false, onopen, children }: Props = $props();

  const { run } = getWorkbench();
  let metric = $state.raw(METRICS[0]);

  let wasBusy = false;

  const { axes, cells, seconds } = $derived(results);
  const done = $derived(cells.filter((cell) => cell !== null));
  const isWhole = $derived(done.length === cells.length);
  const smallest = $derived(isWhole ? smallestOf(axes, done) : []);

  const answer = $derived.by(() => {
    const [count, all, keeping] = [done.length, cells.length, done.filter(({ keepsUp }) => keepsUp).length];
    if (busy)
      return msg('Finished {count, number} of {all, plural, one {# run} other {# runs}}…', { count, all });
    if (!isWhole)
      return msg('It was stopped after {count, number} of {all, plural, one {# run} other {# runs}}.', {
        count,
        all,
      });
    if (keeping === 0) return msg('None of these keeps up.');
    return sentences(
      msg('{keeping, plural, one {# of {all, number} keeps} other {# of {all, number} keep}} up.', {
        keeping,
        all,
      }),
      smallest.length === 1 &&
        msg('The smallest that does is {setup}.', { setup: setupText(smallest[0].params) }),
      smallest.length > 1 && msg('A star marks the smallest that does under each load.'),
    );
  });

  const columns: Column<Cell>[] = $derived([
    ...axes.map(({ name }): Column<Cell> => ({
      id: `axis:${name}`,
      heading: paramLabel(name),
      meaning: msg('What this run was given.'),
      value: ({ params }) => (typeof params[name] === 'boolean' ? String(params[name]) : params[name]),
    })),
    ...METRICS.map((one): Column<Cell> => ({
      id: one.id,
      heading: one.label,
      meaning: one.meaning,
      value: (cell) => cell[one.id],
      text: (cell) => figureOf(cell, one),
    })),
    {
      id: 'keepsUp',
      heading: msg('Keeps up'),
      kind: 'prose',
      meaning: msg(
        'A run keeps up when no lag or queue is still growing at its end, or at the end of its input. Press the words to open the run.',
      ),
      value: ({ keepsUp }) => Number(!keepsUp),
      text: (cell) =>
        smallest.includes(cell) && cell.longerSeconds === null
          ? msg('It is the smallest that keeps up.')
          : verdictOf(cell),
      open: onopen,
    },
  ]);

  /** In a small pane the form fills the view, so a sweep that has just ended brings its chart up. */
  function showWhenDone(element: HTMLElement): void {
    if (wasBusy && !busy) element.scrollIntoView({ block: 'nearest' });
    wasBusy = busy;
  }

  function rows(): Rows {
    const yesOrNo = (is: boolean): string => (is ? t('Yes') : t('No'));
    return [
      [
        ...axes.map(({ name }) => paramLabel(name)),
        ...METRICS.map(({ heading }) => heading),
        t('Keeps up'),
        t('Smallest'),
        t('Verdict'),
      ].map((heading) => say(heading)),
      ...done.map((cell) => [
        ...axes
          .map(({ name }) => cell.params[name])
          .map((value) => (typeof value === 'boolean' ? String(value) : value)),
        ...METRICS.map(({ id }) => cell[id]),
        yesOrNo(cell.keepsUp),
        yesOrNo(smallest.includes(cell)),
        say(verdictOf(cell)),
      ]),
    ];
  }
</script>

{#snippet chart()}
  <div class="chart"><SweepChart {axes} {cells} {metric} {smallest} {onopen} /></div>
  <p class="legend muted">
    <span><Verdict cell={{ keepsUp: true, error: null }} /> {t('Keeps up')}</span>
    <span><Verdict cell={{ keepsUp: false, error: null }} /> {t('Falls behind')}</span>
    {#if smallest.length > 0}
      <span><Verdict cell={smallest[0]} smallest /> {t('Smallest that keeps up')}</span>
    {/if}
    <span>
      {done.some(({ longerSeconds }) => longerSeconds !== null)
        ? t('Each run lasted at least {seconds, number} simulated seconds. Press one to open it.', {
            seconds,
          })
        : t('Each run lasted {seconds, number} simulated seconds. Press one to open it.', { seconds })}
    </span>
  </p>
{/snippet}

<div class="results">
  <div class="bar">
    <p role="status">{say(answer)}</p>
    {@render children?.()}
  </div>
  <div class="bar">
    <Segmented
      small
      label={t('Figure to show')}
      options={METRICS.map((one) => ({ value: one, label: say(one.label), title: say(one.meaning) }))}
      bind:value={metric}
    />
    <ExportButtons name={t('Sweep')} {rows}>
      {#snippet picture()}<h2>{say(metric.heading)}</h2>
        {@render chart()}{/snippet}
    </ExportButtons>
  </div>
  <div class="results" {@attach showWhenDone}>{@render chart()}</div>
  {#if done.length > 0}
    <StatsTable
      title={t('Runs of the sweep')}
      {columns}
      rows={done}
      selection={run.selection}
      nameOf={({ params }) => JSON.stringify(params)}
    />
  {/if}
</div>

<style>
  .results {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .bar,
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    gap: 4px;
  }

  .bar,
  .legend {
    flex-wrap: wrap;
    column-gap: 14px;
  }

  [role='status'] {
    flex: 1 1 260px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .chart {
    overflow-x: auto;
  }

  .legend {
    font-size: var(--text-xs);
  }
</style>
