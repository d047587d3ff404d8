<!-- In some lessons the answer is what is done to the running topology, and when. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MessageError } from '../../kernel/language';
  import { msg } from '../../kernel/message';
  import type { Text } from '../../kernel/message';
  import { problemOf } from '../../kernel/source';
  import { chosenActions } from '../../learn/answer';
  import { formatAction, formatTimedAction, parseAction, USAGE } from '../../world/action-text';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import type { LessonState } from './lesson-state.svelte';

  const { visit }: { visit: LessonState } = $props();

  const { lesson, program } = $derived(visit);
  const chosen = $derived(program.answer.actions);

  const helpId = $props.id();
  let seconds = $state(5);
  let command = $state('');
  let refusal: Text | null = $state.raw(null);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    try {
      const timed = { atMs: Math.round(seconds * 1000), action: parseAction(command) };
      if (chosenActions(lesson, [timed]).length === 0) {
        throw new MessageError(
          msg('In this lesson, the only actions that you can choose are {kinds}.', { kinds: lesson.choose }),
        );
      }
      program.choose([...chosen, timed]);
      command = '';
      refusal = null;
    } catch (error) {
      refusal = problemOf(error).message;
    }
  }
</script>

<section aria-label={t('Your actions')}>
  <h3>{t('Your actions')}</h3>
  {#each lesson.actions as { atMs, action }, index (index)}
    <div class="row muted">
      {t('At {seconds, number} s', { seconds: atMs / 1000 })} <code>{formatAction(action)}</code>
      <span class="badge">{t('given')}</span>
    </div>
  {/each}
  {#each chosen as timed, index (index)}
    <div class="row">
      <span class="muted">{t('At {seconds, number} s', { seconds: timed.atMs / 1000 })}</span>
      <code>{formatAction(timed.action)}</code>
      <IconButton
        small
        icon={X}
        label={t('Remove {action}', { action: formatTimedAction(timed) })}
        onclick={() => program.choose(chosen.toSpliced(index, 1))}
      />
    </div>
  {/each}
  <form class="row" onsubmit={add}>
    {#snippet second()}<input
        type="number"
        aria-label={t('Second')}
        min="0"
        max={lesson.seconds}
        step="any"
        required
        bind:value={seconds}
      />{/snippet}
    <span class="row muted"><Say text={msg('At <link>5</link> s')} link={second} /></span>
    <input
      class="mono"
      aria-label={t('Action')}
      aria-describedby={helpId}
      placeholder={lesson.choose[0]}
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      required
      bind:value={command}
    />
    <button>{t('Add')}</button>
  </form>
  {#if refusal}<p role="alert">{say(refusal)}</p>{/if}
  <div id={helpId} class="usage">
    <p class="muted">
      {t('These actions are part of your answer, and happen in every run from the next one on.')}
    </p>
    {#each lesson.choose as kind (kind)}<code>{USAGE[kind]}</code>{/each}
    {#if lesson.choose.some((kind) => USAGE[kind].includes('TARGET'))}
      <span>{t('A target is nimbus, zookeeper, node:N, supervisor:N or worker:N.')}</span>
    {/if}
  </div>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: var(--text-md);
  }

  .row {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  .row code,
  input.mono {
    flex: 1;
    overflow-wrap: anywhere;
  }

  [type='number'] {
    width: 58px;
  }

  [role='alert'] {
    color: var(--fail);
  }

  /* It lies over the goals while an action is typed, so that nothing moves when the field is left. */
  .usage {
    position: absolute;
    z-index: 1;
    top: calc(100% + 4px);
    display: none;
    width: 100%;
    padding: 6px 10px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  form:has(.mono:focus) ~ .usage {
    display: grid;
  }
</style>
