<!-- Changes to the code, and the button that makes them. -->
<script lang="ts">
  import { explainRemedy } from '../../insight/spark/explanations';
  import type { Remedy } from '../../insight/spark/plan';
  import type { SettingLines } from '../../insight/spark/tuning';
  import { say, t } from '../common/language.svelte';
  import type { TuningState } from './tuning-state.svelte';

  interface Props {
    remedies: Remedy[];
    lines: SettingLines;
    tuning: TuningState;
    label: string;
    /** Whether the code has changed since the run that `lines` come from. */
    edited: boolean;
    onapply: (location: { file: string; line: number }) => void;
  }

  const { remedies, lines, tuning, label, edited, onapply }: Props = $props();

  // Through JSON, so that the code is not read again for each frame.
  const wanted = $derived(JSON.stringify([lines, remedies]));
  const preview = $derived(tuning.preview(...(JSON.parse(wanted) as [SettingLines, Remedy[]])));
  const changed = $derived(
    Object.keys(preview.files).filter((file) => preview.files[file] !== tuning.program.files[file]),
  );
  const isOverruled = $derived(Object.keys(tuning.overruling(preview)).length > 0);

  function apply(): void {
    const [file] = changed;
    if (!file) return tuning.apply(preview);
    const before = tuning.program.files[file].split('\n');
    const line =
      preview.files[file]
        .split('\n')
        .findIndex((text, index) => text !== before[index] && !text.startsWith('import')) + 1;
    tuning.apply(preview);
    onapply({ file, line });
  }
</script>

<div class="remedies">
  <ul>
    {#each remedies as remedy, index (index)}<li>{say(explainRemedy(remedy))}</li>{/each}
  </ul>
  {#if edited}
    <p class="muted">{t('The code has changed since this run. Run it again to tune it further.')}</p>
  {:else if changed.length > 0 || isOverruled}
    <button class="primary small" onclick={apply}>{label}</button>
  {/if}
</div>

<style>
  .remedies {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 6px 16px;
    padding: 8px 12px;
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }

  ul {
    margin: 0;
    padding-left: 16px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
