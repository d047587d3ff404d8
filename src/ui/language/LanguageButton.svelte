<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import type { Text } from '../../kernel/message';
  import { problemOf } from '../../kernel/source';
  import { LANGUAGES, type KnownLanguage } from '../../learn/translation/words';
  import IconButton from '../common/IconButton.svelte';
  import { reader, say, t } from '../common/language.svelte';
  import Popover from '../common/Popover.svelte';
  import { editorLanguage } from '../editor/editor-language.svelte';
  import { chooseLanguage } from './choice';

  let problem: Text | null = $state.raw(null);
  const code = $derived(reader.translation.code);

  function choose(known: KnownLanguage): void {
    problem = null;
    chooseLanguage(known).catch((error) => (problem = problemOf(error).message));
  }
</script>

<Popover label={t('Language')} align="end">
  {#snippet trigger(attributes)}
    <IconButton icon={Languages} label={t('Language')} {...attributes} />
  {/snippet}
  <div class="panel">
    <div class="languages">
      {#each LANGUAGES as known (known.code)}
        <button
          class={{ primary: known.code === code }}
          lang={known.locale}
          aria-pressed={known.code === code}
          onclick={() => choose(known)}
        >
          {known.name}
        </button>
      {/each}
    </div>
    {#if problem}<p role="alert">{say(problem)}</p>{/if}
    {#if code !== 'en'}
      <p class="muted">
        {t(
          'A language model made this translation, so it may have mistakes. To correct one, find the sentence in the files named {files} in Teacup’s source code, change it, and send the change to the project.',
          { files: [`translations/${code}/*.po`, `lessons/*/${code}.po`] },
        )}
      </p>
    {/if}
    {#if editorLanguage.code && editorLanguage.code !== code}
      <p class="muted">
        {t('The editor’s search box and tips will follow when you reload the page. Your work is kept.')}
      </p>
    {/if}
  </div>
</Popover>

<style>
  .panel {
    display: grid;
    gap: 10px;
    max-width: 340px;
  }

  .languages {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
