<!-- How to save a running topology's figures, and where to put them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onDestroy } from 'svelte';
  import { msg } from '../../kernel/message';
  import { curlCommands } from '../../real-storm/import/storm-ui/curl-commands';
  import CopyField from '../common/CopyField.svelte';
  import { say, t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import { importing } from './import-state.svelte';
  import { receiveImports } from './receive-imports';

  const EXAMPLE_ADDRESS = 'http://localhost:8080/topology.html?id=word-count-1-1700000000';

  const { workspace }: { workspace: WorkspaceState } = $props();
  const id = $props.id();

  let address = $state('');
  let pasted = $state('');
  let picker: HTMLInputElement;

  function forget(): void {
    Object.assign(importing, { held: [], problem: null });
  }

  onDestroy(forget);

  function pick(): void {
    void receiveImports(workspace, [...(picker.files ?? [])]);
    picker.value = '';
  }

  async function importPasted(): Promise<void> {
    if (await receiveImports(workspace, [new File([pasted], t('The pasted text'))])) pasted = '';
  }
</script>

<div class="steps">
  <p class="muted">
    {t(
      'From two replies of Storm UI, Teacup makes a twin of a running topology: a program with the same graph and the same load, which you can change and break. Teacup never calls your cluster, and it keeps no passwords, hosts or error texts.',
    )}
  </p>

  <div>
    <label for="{id}-address">{t("1. Paste the address of your topology's page in Storm UI")}</label>
    <input
      id="{id}-address"
      class="mono"
      spellcheck="false"
      placeholder={EXAMPLE_ADDRESS}
      bind:value={address}
    />
  </div>

  <div>
    <CopyField
      label={t('2. Run these two commands')}
      text={curlCommands(address)}
      action={t('Copy the commands')}
    />
  </div>

  <div>
    <label for="{id}-text">{t('3. Choose the two files, drop them here, or paste what is in them')}</label>
    <textarea id="{id}-text" class="mono" rows="3" spellcheck="false" wrap="off" bind:value={pasted}
    ></textarea>
    <div class="row">
      <button class={{ primary: !pasted.trim() }} onclick={() => picker.click()}>{t('Choose files…')}</button>
      <button class={{ primary: pasted.trim() }} disabled={!pasted.trim()} onclick={importPasted}>
        {t('Import the pasted text')}
      </button>
      <input type="file" multiple hidden bind:this={picker} onchange={pick} />
      {#if importing.held.length > 0}
        <span class="held">
          <Check size={14} />
          {t('Read so far: {names}', { names: [...new Set(importing.held.map(({ name }) => name))] })}
        </span>
        <button class="quiet" onclick={forget}>{t('Start again')}</button>
      {/if}
    </div>
    {#if importing.problem}<p role="alert">{say(importing.problem)}</p>{/if}
  </div>

  <p class="muted">
    <Say
      text={msg(
        'For a closer twin, add the pages of some components, whose addresses end in <code>/component/NAME</code>. If you have a Flux file instead, choose it together with any files that it includes.',
      )}
    />
  </p>
</div>

<style>
  .steps {
    display: grid;
    gap: 14px;
  }

  .steps > div {
    display: grid;
    gap: 6px;
  }

  label {
    font-weight: 600;
  }

  textarea {
    padding: 4px 8px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    resize: vertical;
  }

  .row,
  .held {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }

  .held :global(svg) {
    color: var(--ok);
  }

  [role='alert'] {
    color: var(--fail);
  }
</style>
