<script lang="ts">
  import Zap from '@lucide/svelte/icons/zap';
  import { loadPart } from '../../kernel/load-part';
  import { say, t } from '../common/language.svelte';
  import Popover from '../common/Popover.svelte';
  import type { WorkbenchState } from '../workbench/workbench-state.svelte';

  const { bench }: { bench: WorkbenchState } = $props();
</script>

<Popover label={t('Scenario')} align="end">
  {#snippet trigger(attributes)}
    <button
      class="quiet small"
      aria-label={t('Scenario')}
      title={t('Scenario: plan faults and changes of traffic')}
      {...attributes}
    >
      <Zap size={14} />
      <span>{t('Scenario')}</span>
    </button>
  {/snippet}
  {#await loadPart(import('./ScenarioEditor.svelte')) then { default: ScenarioEditor }}
    <ScenarioEditor {bench} />
  {:catch error}
    <p role="alert">{say(error.text)}</p>
  {/await}
</Popover>

<style>
  /* The timeline needs the room. */
  @container (max-width: 700px) {
    span {
      display: none;
    }
  }
</style>
