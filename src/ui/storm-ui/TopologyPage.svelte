<script lang="ts">
  import type { BoltRow, SpoutRow } from '../../insight/statistics/topology-page';
  import { t } from '../common/language.svelte';
  import StatsTable from '../table/StatsTable.svelte';
  import { topologyCharts } from './charts';
  import { idColumn, lastErrorColumns, SIZE_COLUMNS } from './columns/components';
  import { boltColumns, spoutColumns } from './columns/figures';
  import PageCharts from './PageCharts.svelte';
  import { stormTitle } from './storm-names';
  import type { StormUiView } from './storm-ui-view.svelte';

  const { view }: { view: StormUiView } = $props();

  const selection = $derived(view.run.selection);
  const statistics = $derived(view.statistics);
  const topology = $derived(statistics.topology);
  const before = $derived(view.comparable?.topology);

  const spouts = $derived([
    idColumn<SpoutRow>((row) => row.spoutId, view.open),
    ...SIZE_COLUMNS,
    ...spoutColumns<SpoutRow>({
      hasAckers: view.hasAckers,
      lacksIds: (row) => view.lacksIds(row.spoutId),
      timedOut: (row) => view.activityOf(row.spoutId)?.trees?.timedOut,
    }),
    ...lastErrorColumns(topology.spouts, (row) => row.spoutId, statistics.lastErrors, view.open),
  ]);
  const bolts = $derived([
    idColumn<BoltRow>((row) => row.boltId, view.open),
    ...SIZE_COLUMNS,
    ...boltColumns<BoltRow>({
      hasAckers: view.hasAckers,
      capacityTerms: (row) => view.activityOf(row.boltId)?.capacityTerms,
    }),
    ...lastErrorColumns(topology.bolts, (row) => row.boltId, statistics.lastErrors, view.open),
  ]);
</script>

<PageCharts
  {view}
  charts={topologyCharts({ now: statistics.history, before: view.charted?.history }, statistics.topics)}
/>
<StatsTable
  {...stormTitle('spouts')}
  columns={spouts}
  rows={topology.spouts}
  previous={before?.spouts}
  {selection}
/>
<StatsTable
  {...stormTitle('bolts')}
  columns={bolts}
  rows={topology.bolts}
  previous={before?.bolts}
  empty={t('This topology has no bolts.')}
  {selection}
/>
