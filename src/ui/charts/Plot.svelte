<!-- A chart's lines, and its axes unless it is `bare`. What it shows must also be given as text beside it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import uPlot from 'uplot';
  import 'uplot/dist/uPlot.min.css';
  import { theme } from '../theme.svelte';
  import type { Chart } from './chart';
  import { lookOf, plotOptions } from './plot-options';
  import type { SeriesStyle } from './plot-options';

  interface Props {
    chart: Chart;
    heightPx: number;
    bare?: boolean;
    /** The time of the point under the pointer. */
    onhover?: (timeMs: number | null) => void;
    /** A click with a mouse. A tap is only for reading the values. The timeline does the same from the keyboard. */
    onpick?: () => void;
  }

  const { chart, heightPx, bare = false, onhover, onpick }: Props = $props();

  let widthPx = $state(0);
  let plot: uPlot | null = $state.raw(null);

  // These are text so that they compare by value: frames come several times as often as new points do.
  const styles = $derived(
    JSON.stringify(chart.series.map(({ color, line, filled }) => ({ color, line, filled }))),
  );
  const drawn = $derived(JSON.stringify(bare ? lookOf(chart) : chart));

  function mount(element: HTMLElement): () => void {
    const options = plotOptions({
      styles: JSON.parse(styles) as SeriesStyle[],
      palette: theme.palette,
      bare,
      chart: () => untrack(() => chart),
      onhover: (timeMs) => onhover?.(timeMs),
    });
    const created = new uPlot(options, untrack(alignedData), element);
    plot = created;
    return () => created.destroy();
  }

  function alignedData(): uPlot.AlignedData {
    const { series } = chart;
    return series.length === 0 ? [[]] : uPlot.join(series.map(({ timesMs, values }) => [timesMs, values]));
  }

  $effect(() => plot?.setSize({ width: widthPx, height: heightPx }));

  $effect(() => {
    void drawn;
    plot?.setData(untrack(alignedData));
  });
</script>

<div
  style:height="{heightPx}px"
  style:cursor={onpick && 'pointer'}
  onpointerup={({ pointerType, button }) => pointerType !== 'touch' && button === 0 && onpick?.()}
  aria-hidden="true"
  bind:clientWidth={widthPx}
  {@attach mount}
></div>

<style>
  div {
    contain: strict;
  }

  div :global(.u-cursor-x) {
    border-color: var(--border-strong);
  }
</style>
