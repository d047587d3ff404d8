<script lang="ts">
  import { untrack } from 'svelte';
  import course from 'virtual:course';
  import { Library } from '../../classroom/library';
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import CourseIndex from './CourseIndex.svelte';
  import LessonPage from './LessonPage.svelte';
  import type { Route } from './route.svelte';

  const { workspace, route }: { workspace: WorkspaceState; route: Route } = $props();

  const name = $derived(route.classroom ? null : route.lesson);
  const entry = $derived(course.find(({ id, number }) => name === id || name === `${number}`));
  const packed = $derived(name ? new Library(workspace.saved).find(name) : null);
  // A string, so that the pack is not read again at each keystroke that is saved.
  const packedVersion = $derived(packed && `${packed.pack.key} ${packed.id}`);
  const loading = $derived.by(() => {
    if (!packedVersion) return entry?.load();
    return untrack(() => packed && new Library(workspace.saved).lesson(packed.pack, packed.id));
  });
</script>

{#if route.classroom}
  {#await import('../classroom/Classroom.svelte') then { default: Classroom }}
    <Classroom {workspace} {route} />
  {:catch}
    <NotLoaded />
  {/await}
{:else if loading}
  {#await loading then lesson}
    {#key lesson}{#key route.asked}<LessonPage {lesson} {workspace} {route} />{/key}{/key}
  {:catch}
    <NotLoaded />
  {/await}
{:else}
  <CourseIndex {workspace} {route} />
{/if}
