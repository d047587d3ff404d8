<script lang="ts">
  import type { SpoutPage } from '../../insight/statistics/component-page';
  import type { SpoutFigures } from '../../insight/statistics/figures';
  import { spoutColumns } from './columns/figures';
  import { WINDOW_COLUMN } from './columns/labels';
  import OutputTables from './OutputTables.svelte';
  import type { StormUiView } from './storm-ui-view.svelte';
  import StatsTable from '../table/StatsTable.svelte';
  import { stormTitle } from './storm-names';

  const { view, page, before }: { view: StormUiView; page: SpoutPage; before: SpoutPage | undefined } =
    $props();

  const selection = $derived(view.run.selection);
  const figures = $derived(
    spoutColumns<SpoutFigures>({ hasAckers: view.hasAckers, lacksIds: () => view.lacksIds(page.id) }),
  );
</script>

<StatsTable
  {...stormTitle('spout-stats')}
  columns={[WINDOW_COLUMN, ...figures]}
  rows={page.spoutSummary}
  previous={before?.spoutSummary}
  {selection}
/>
<OutputTables
  {page}
  previousOutputs={before?.outputStats}
  outputColumns={figures}
  executorColumns={figures}
  {selection}
/>
