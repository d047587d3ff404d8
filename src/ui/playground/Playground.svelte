<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { untrack } from 'svelte';
  import { msg } from '../../kernel/message';
  import { exampleBehind, exampleWith } from '../../workspace/examples/first-example';
  import { t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import ExportButton from '../real-storm/ExportButton.svelte';
  import ImportButton from '../real-storm/ImportButton.svelte';
  import CourseLink from '../lessons/CourseLink.svelte';
  import Welcome from '../lessons/Welcome.svelte';
  import Workbench from '../workbench/Workbench.svelte';
  import { WorkbenchState } from '../workbench/workbench-state.svelte';
  import DraftsButton from '../workspace/DraftsButton.svelte';
  import OpenButton from '../workspace/OpenButton.svelte';
  import SaveProblem from '../workspace/SaveProblem.svelte';
  import ShareButton from '../workspace/ShareButton.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import Examples from './Examples.svelte';
  import { gallery } from './gallery.svelte';

  const { workspace }: { workspace: WorkspaceState } = $props();

  // svelte-ignore state_referenced_locally (a page has one workspace)
  const bench = new WorkbenchState(workspace, (files) => exampleWith(files, gallery.examples) !== undefined);
  const example = $derived(exampleBehind(workspace.files, gallery.examples));
  const isUnknown = $derived(example === undefined);

  /** Whoever runs a program of their own has chosen the playground, and needs the room. */
  let isAtHome = $state(false);
  $effect(() => {
    if (bench.run.hasBegun) isAtHome ||= untrack(() => workspace.saved.drafts.all().length > 0);
  });

  // It may be one of the other examples. If they cannot be loaded, it merely has no caption.
  $effect(() => void (isUnknown && gallery.load().catch(() => {})));
</script>

<svelte:head><title>{t('{page} · Teacup', { page: workspace.name })}</title></svelte:head>

<Workbench {bench}>
  {#snippet title()}<DraftsButton {workspace} />{/snippet}
  {#snippet commands()}
    <CourseLink />
    <Examples {workspace} />
    <OpenButton {workspace} />
    <ImportButton {workspace} />
    <ExportButton {workspace} />
    <ShareButton {workspace} run={bench.run} />
  {/snippet}
  {#snippet banner()}<SaveProblem {workspace} />{#if !isAtHome}<Welcome {workspace} />{/if}{/snippet}
  {#snippet footnote()}
    {#if example}<p>
        <Eye size={16} />
        <span><Say text={msg('<b>What to watch.</b> {watch}', { watch: example.watch })} /></span>
      </p>{/if}
  {/snippet}
</Workbench>

<style>
  p {
    display: flex;
    gap: 10px;
    padding: 9px 14px;
    border-top: 1px solid var(--border);
    background: var(--surface-sunken);
  }

  p > :global(svg) {
    margin-top: 2px;
    color: var(--accent);
  }

  p :global(b) {
    font-weight: 600;
  }
</style>
