<script lang="ts">
  import type { StripChart } from '../charts/chart';
  import { linkChartTimes } from '../charts/chart-times';
  import ChartStrip from '../charts/ChartStrip.svelte';
  import type { StormUiView } from './storm-ui-view.svelte';

  const { view, charts }: { view: StormUiView; charts: StripChart[] } = $props();

  const selection = $derived(view.run.selection);

  linkChartTimes((timeMs) => view.run.debug.goTo({ kind: 'moment', moment: { timeMs } }));
</script>

{#if selection.showsTable('charts') && view.run.showsTools}
  <ChartStrip
    charts={charts.map((chart) => ({ ...chart, markers: view.markers }))}
    bind:openId={selection.chart}
  />
{/if}
