<script lang="ts">
  import { untrack } from 'svelte';
  import type { Route } from '../lessons/route.svelte';
  import { translatedLesson } from '../lessons/translated';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import { openAssignment } from './assignment-state.svelte';
  import AssignmentPage from './AssignmentPage.svelte';
  import ClassroomHome from './ClassroomHome.svelte';
  import { markingOf } from './marking-state.svelte';
  import MarkingPage from './MarkingPage.svelte';
  import ReviewPage from './ReviewPage.svelte';

  interface Props {
    workspace: WorkspaceState;
    route: Route;
    screen: string;
    /** What follows the `=` in the address. */
    name: string;
  }

  const { workspace, route, screen, name }: Props = $props();

  // An assignment is made from the playground's program, and not from a lesson's that was open last.
  untrack(() => route.leaveCourse());

  const marking = untrack(() => markingOf(workspace));
  const reviewed = $derived(marking.submissions.find(({ key }) => key === name));
  const mark = $derived(reviewed && marking.marks.get(reviewed));

  function open(assignment: string): ReturnType<typeof openAssignment> {
    return untrack(() => openAssignment(assignment, workspace));
  }
</script>

{#if screen === 'mark'}
  {#if reviewed?.handIn && mark && marking.lesson}
    {#key reviewed}
      <ReviewPage
        {route}
        {workspace}
        submission={reviewed}
        answer={reviewed.handIn}
        lesson={translatedLesson(marking.lesson)}
        {mark}
      />
    {/key}
  {:else}
    <MarkingPage {workspace} {route} />
  {/if}
{:else if screen === 'assignment'}
  {#await open(name) then opened}
    {#key opened}<AssignmentPage {workspace} {route} {opened} />{/key}
  {:catch}
    <ClassroomHome {workspace} {route} lacksAssignment />
  {/await}
{:else}
  <ClassroomHome {workspace} {route} />
{/if}
