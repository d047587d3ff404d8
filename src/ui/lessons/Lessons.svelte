<!-- All of the course is fetched on demand, so that the playground's first screen does not pay for it. -->
<script lang="ts">
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import type { Route } from './route.svelte';

  const { workspace, route }: { workspace: WorkspaceState; route: Route } = $props();
</script>

{#await import('./Course.svelte') then { default: Course }}
  <Course {workspace} {route} />
{:catch}
  <NotLoaded />
{/await}
