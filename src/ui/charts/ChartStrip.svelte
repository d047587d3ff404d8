<!-- Small charts in a row, each with its latest value. Pressing one opens it beneath them, at full width. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { compact } from '../common/format';
  import { t } from '../common/language.svelte';
  import { valueAt, type StripChart } from './chart';
  import MarkerList from './MarkerList.svelte';

  const SMALL_PX = 28;
  const OPEN_PX = 104;

  let { charts, openId = $bindable() }: { charts: StripChart[]; openId: string | null } = $props();

  const open = $derived(charts.find(({ id }) => id === openId));
  const hasPoints = $derived(charts.some(({ series }) => series[0]?.timesMs.length > 0));

  // The plotting library is no part of the first screen. Without it, the values are still there.
  const plot = $derived(hasPoints ? import('./Plot.svelte') : null);

  /** There is room for the line whose value is on show, and for failures if there are any. */
  function inBrief(chart: StripChart): StripChart {
    const series = chart.series.filter(
      ({ color, values }, index) => index === 0 || (color === 'fail' && values.some(Boolean)),
    );
    return { ...chart, series };
  }

  function latestOf({ series: [first], format = compact }: StripChart): string {
    const value = first ? valueAt(first, null) : null;
    return value === null ? '–' : format(value);
  }
</script>

<section aria-label={t('Charts')}>
  <div class="strip">
    {#each charts as chart (chart.id)}
      <figure aria-label={chart.title} class={{ open: chart === open }}>
        <figcaption>
          <button
            aria-expanded={chart === open}
            title={chart.meaning}
            onclick={() => (openId = chart === open ? null : chart.id)}
          >
            <span>{chart.shortTitle ?? chart.title}</span>
            <ChevronDown size={12} />
          </button>
          <b>{latestOf(chart)}</b>
        </figcaption>
        <div class="small muted" style:height="{SMALL_PX}px">
          {#if chart.whyEmpty}
            {chart.whyEmpty}
          {:else if plot}
            {#await plot then { default: Plot }}<Plot
                chart={inBrief(chart)}
                heightPx={SMALL_PX}
                bare
              />{/await}
          {/if}
        </div>
      </figure>
    {/each}
  </div>
  {#if open}
    <div class="large">
      {#if !open.whyEmpty}
        {#await import('./TimeChart.svelte') then { default: TimeChart }}
          <TimeChart {...open} heightPx={OPEN_PX} />
        {/await}
        <MarkerList markers={open.markers} />
      {/if}
      <p class="muted">{open.meaning}</p>
    </div>
  {/if}
</section>

<style>
  .strip {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(120px, 1fr));
    gap: 4px;
  }

  figure {
    position: relative;
    min-width: 0;
    margin: 0;
    padding: 3px 6px 4px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  figure:hover {
    border-color: var(--border-strong);
  }

  figure.open {
    border-color: var(--accent);
  }

  figcaption {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 4px;
    line-height: 17px;
    white-space: nowrap;
  }

  b {
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
  }

  button {
    gap: 1px;
    min-width: 0;
    height: auto;
    padding: 0;
    border: 0;
    outline: none;
    background: none;
    color: var(--text-muted);
    font-size: var(--text-xs);
  }

  button span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  /* The whole figure can be pressed. */
  button::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: -1px;
    border-radius: var(--radius);
  }

  button:focus-visible::after {
    outline: 2px solid var(--accent);
  }

  .open button :global(svg) {
    rotate: 180deg;
  }

  .small {
    align-content: center;
    font-size: var(--text-xs);
    line-height: 1.2;
  }

  .large {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    padding: 6px 6px 0;
  }

  p {
    font-size: var(--text-xs);
  }
</style>
