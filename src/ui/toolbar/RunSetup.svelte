<script lang="ts">
  import Die from '@lucide/svelte/icons/dice-5';
  import { t } from '../common/language.svelte';
  import Popover from '../common/Popover.svelte';
  import type { WorkbenchState } from '../workbench/workbench-state.svelte';

  const LARGEST_SEED = 2 ** 32 - 1;

  const { bench }: { bench: WorkbenchState } = $props();

  const { run, program } = $derived(bench);
  const shownSeed = $derived((run.frame && run.started?.seed) ?? run.seed);

  const words = $derived(
    shownSeed === run.seed
      ? t('Seed {seed}', { seed: run.seed })
      : t('Seed {shown}, next {next}', { shown: shownSeed, next: run.seed }),
  );

  function setSeed(input: HTMLInputElement): void {
    // A moment is a point in the run that had the old seed.
    if (input.reportValidity()) program.changeSetup({ seed: input.valueAsNumber, moment: undefined });
  }
</script>

<Popover label={t('Seed')} align="end">
  {#snippet trigger(attributes)}
    <button class="quiet small" aria-label={words} title={words} {...attributes}>
      <Die size={15} />
      <span class={['words', { usual: shownSeed === 1 && run.seed === 1 }]}>{words}</span>
    </button>
  {/snippet}
  <div class="setup">
    <label>
      {t('Seed')}
      <input
        type="number"
        min="0"
        max={LARGEST_SEED}
        required
        value={run.seed}
        oninput={(event) => setSeed(event.currentTarget)}
      />
    </label>
    <p class="muted">
      {t(
        'The seed decides every random choice. On the simulated clock, the same code, seed and actions always give the same run.',
      )}
    </p>
    {#if shownSeed !== run.seed}<p>
        {t('The run on the screen has seed {shown}. Press Run to use seed {next}.', {
          shown: shownSeed,
          next: run.seed,
        })}
      </p>
    {/if}
  </div>
</Popover>

<style>
  /* The timeline needs the room. */
  @container (max-width: 560px) {
    .words {
      display: none;
    }
  }

  @container (max-width: 860px) {
    .usual {
      display: none;
    }
  }

  .setup {
    display: grid;
    gap: 8px;
    width: 260px;
  }

  label {
    display: flex;
    align-items: center;
    gap: 10px;
    font-weight: 600;
  }

  input {
    flex: 1;
    font-weight: 400;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
