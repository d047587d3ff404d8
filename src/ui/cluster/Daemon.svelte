<!-- Nimbus, ZooKeeper or a supervisor: its name, whether it is up, and its switch. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { Message } from '../../kernel/message';
  import { say, t } from '../common/language.svelte';
  import PowerButton from './PowerButton.svelte';

  interface Props extends ComponentProps<typeof PowerButton> {
    label: string;
    role: string;
    /** What keeps it from its work, though it is up. */
    hindrance?: Message | null;
  }

  const { label, role, hindrance, ...power }: Props = $props();
</script>

<div>
  <span class="label" title={role}>{label}</span>
  {#if hindrance}
    <span class="badge warn">{say(hindrance)}</span>
  {:else}
    <span class={['badge', power.up ? 'ok' : 'fail']}>{power.up ? t('up') : t('down')}</span>
  {/if}
  <PowerButton {...power} />
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 1px;
    font-size: var(--text-sm);
  }

  .label {
    margin-right: 2px;
    font-weight: 500;
  }
</style>
