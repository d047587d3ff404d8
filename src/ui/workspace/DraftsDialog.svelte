<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import FileCode from '@lucide/svelte/icons/file-code';
  import Plus from '@lucide/svelte/icons/plus';
  import { NEW_TOPOLOGY } from '../../workspace/examples/gallery';
  import type { Version } from '../../workspace/version';
  import Dialog from '../common/Dialog.svelte';
  import EmptyState from '../common/EmptyState.svelte';
  import { say, t } from '../common/language.svelte';
  import { deleteDraft } from './draft-actions';
  import DraftRow from './DraftRow.svelte';
  import EarlierVersions from './EarlierVersions.svelte';
  import KeepingNote from './KeepingNote.svelte';
  import NoticeList from './NoticeList.svelte';
  import { exportWork } from './work-files';
  import type { WorkspaceState } from './workspace-state.svelte';

  let { workspace, open = $bindable() }: { workspace: WorkspaceState; open: boolean } = $props();

  let body: HTMLElement | undefined = $state();
  const drafts = $derived(workspace.saved.drafts.named());
  const unreadable = $derived(workspace.saved.unreadable().length);

  async function pick(id: string): Promise<void> {
    workspace.notices.dismissErrors();
    await workspace.openDraft(id);
    open = false;
  }

  function startAfresh(): void {
    workspace.open({ ...NEW_TOPOLOGY, name: say(NEW_TOPOLOGY.title) });
    open = false;
  }

  function remove(draft: Version): void {
    void deleteDraft(workspace, draft);
    body?.focus();
  }
</script>

<Dialog
  bind:open
  title={t('Drafts')}
  description={t(
    'Saved in this browser as you type. To move them to another, export them here and open the file there.',
  )}
  widthPx={560}
>
  <div class="drafts" tabindex="-1" bind:this={body}>
    <ul class="bare" aria-label={t('Drafts')}>
      {#each drafts as draft (draft.id)}
        <DraftRow {workspace} {draft} onopen={() => pick(draft.id)} ondelete={() => remove(draft)} />
      {/each}
    </ul>
    {#if drafts.length === 0}
      <EmptyState icon={FileCode} title={t('No drafts yet')}>
        {t('An example becomes one at your first edit.')}
      </EmptyState>
    {/if}
    {#if unreadable > 0}
      <p class="muted">
        {t(
          'Teacup cannot read {count, plural, one {# saved item, which is} other {# saved items, which are}} damaged or from a newer version. Such items are left as they are, and go into the export.',
          { count: unreadable },
        )}
      </p>
    {/if}
    <KeepingNote />
  </div>
  <!-- The page behind a dialog is inert, and Undo has to be within reach. -->
  <NoticeList notices={workspace.notices} inDialog />
  {#snippet footer()}
    <span class="versions"><EarlierVersions {workspace} onrestore={() => (open = false)} /></span>
    <button onclick={() => exportWork(workspace)}>
      <Download size={14} />
      {t('Export all work')}
    </button>
    <button class="primary" onclick={startAfresh}><Plus size={14} /> {t('New topology')}</button>
  {/snippet}
</Dialog>

<style>
  .versions {
    margin: 0 auto 0 -8px;
  }

  /* On a phone, its icon has to do. */
  @media (width < 520px) {
    .versions > :global(button) {
      gap: 0;
      font-size: 0;
    }
  }

  .drafts {
    outline: none;
  }

  ul {
    margin: 0 -8px;
  }
</style>
