<!-- A number of the outside world that can be changed while the program runs. -->
<script lang="ts">
  import { t } from '../common/language.svelte';

  interface Props {
    label: string;
    /** The field's and the button's names, which also say whose it is, for those who cannot see which card it is on. */
    fieldName: string;
    buttonName: string;
    unit: string;
    value: number;
    max?: number;
    disabled: boolean;
    onset: (value: number) => Promise<unknown>;
  }

  const { label, fieldName, buttonName, unit, value, max, disabled, onset }: Props = $props();

  /** What is being typed. Frames keep coming meanwhile, and must not overwrite it. */
  let typed: string | null = $state(null);
  /** Once the run has stopped, the field tells what the run had. */
  const unsent = $derived(disabled ? null : typed);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (typed !== null) await onset(Number(typed));
    typed = null;
  }
</script>

<form onsubmit={submit}>
  <label>
    {label}
    <input
      class="small"
      type="number"
      min="0"
      {max}
      step="any"
      required
      aria-label={fieldName}
      {disabled}
      value={unsent ?? value}
      oninput={(event) => (typed = event.currentTarget.value)}
    />
  </label>
  <span class="muted">{unit}</span>
  <button class={['small', { primary: unsent !== null }]} aria-label={buttonName} {disabled}>
    {t('Set')}
  </button>
</form>

<style>
  form,
  label {
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: var(--text-sm);
  }

  input {
    width: 72px;
  }
</style>
