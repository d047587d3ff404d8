<script lang="ts">
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import Guarded from './Guarded.svelte';
  import type { LoadView } from './views';

  const { load, run }: { load: LoadView; run: RunState } = $props();
</script>

{#await load() then { default: View }}
  <Guarded><View {run} /></Guarded>
{:catch}
  <NotLoaded />
{/await}
