<script lang="ts">
  import LayoutGrid from '@lucide/svelte/icons/layout-grid';
  import type { Example } from '../../workspace/examples/first-example';
  import Dialog from '../common/Dialog.svelte';
  import { say, t } from '../common/language.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import { gallery } from './gallery.svelte';

  const { workspace }: { workspace: WorkspaceState } = $props();

  const groups = $derived([...new Set(gallery.examples.map(({ group }) => group))]);
  let open = $state(false);

  async function show(): Promise<void> {
    try {
      await gallery.load();
      open = true;
    } catch (error) {
      workspace.notices.postError(error);
    }
  }

  function choose(example: Example): void {
    open = false;
    workspace.open(example);
  }
</script>

<button class="quiet" title={t('Examples')} aria-haspopup="dialog" onclick={show}>
  <LayoutGrid size={16} />
  <span class="wide-only">{t('Examples')}</span>
</button>

<Dialog
  bind:open
  title={t('Examples')}
  description={t('Each opens as a new draft, so your own work stays as it is.')}
  widthPx={920}
>
  {#each groups as group (group.id)}
    <h3>{say(group)}</h3>
    <div class="cards">
      {#each gallery.examples.filter((example) => example.group === group) as example (example.id)}
        <button onclick={() => choose(example)}>
          <strong>{say(example.title)}</strong>
          <span class="muted">{say(example.watch)}</span>
        </button>
      {/each}
    </div>
  {/each}
</Dialog>

<style>
  h3 {
    margin-bottom: 6px;
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
    gap: 8px;
  }

  .cards + h3 {
    margin-top: 14px;
  }

  .cards button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 2px;
    height: auto;
    padding: 9px 12px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .cards button:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  strong {
    font-weight: 600;
  }

  .cards span {
    font-size: var(--text-sm);
  }
</style>
