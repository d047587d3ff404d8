<script lang="ts">
  import { untrack } from 'svelte';
  import { loadPart } from '../kernel/load-part';
  import { msg } from '../kernel/message';
  import { exampleWith } from '../workspace/examples/first-example';
  import { say, t } from './common/language.svelte';
  import { help } from './help/help.svelte';
  import type HelpPanel from './help/HelpPanel.svelte';
  import { offline } from './hosting/offline.svelte';
  import Lessons from './lessons/Lessons.svelte';
  import { Route } from './lessons/route.svelte';
  import Playground from './playground/Playground.svelte';
  import { gallery } from './playground/gallery.svelte';
  import Guarded from './workbench/Guarded.svelte';
  import BrokenLink from './workspace/BrokenLink.svelte';
  import type { WorkspaceState } from './workspace/workspace-state.svelte';

  const { workspace }: { workspace: WorkspaceState } = $props();

  const route = new Route(untrack(() => workspace));

  $effect(() => {
    const text = msg('Teacup is ready to use offline.');
    if (offline.isNews) untrack(() => workspace.notices.post({ tone: 'done', text }));
  });

  // An example has its name in the reader's language, until an edit makes it a draft.
  $effect(() => {
    const example = exampleWith(workspace.files, gallery.examples);
    if (example) workspace.nameIfUnsaved(say(example.title));
  });

  let Help: typeof HelpPanel | undefined = $state.raw();

  async function loadHelp(): Promise<void> {
    try {
      Help = (await loadPart(import('./help/HelpPanel.svelte'))).default;
    } catch (error) {
      help.isOpen = false;
      workspace.notices.postError(error);
    }
  }

  $effect(() => void (help.isOpen && loadHelp()));
</script>

{#if workspace.link.problem}
  <BrokenLink problem={workspace.link.problem}>
    <button onclick={() => workspace.link.leave()}>{t('Go to the playground')}</button>
  </BrokenLink>
{:else if workspace.link.reading}
  <!-- Blank for a moment, so that Run cannot start the program that is about to be replaced. -->
{:else if route.inCourse}
  <Lessons {workspace} {route} />
{:else}
  <Guarded><Playground {workspace} /></Guarded>
{/if}
{#if help.isOpen && Help}<Help />{/if}
