<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { sheetOf } from '../../classroom/marking/sheet';
  import { submissionsInLinks } from '../../classroom/marking/submissions';
  import { loadPart } from '../../kernel/load-part';
  import { msg } from '../../kernel/message';
  import type { Lesson } from '../../learn/lesson';
  import { GLOSSARY } from '../../learn/text/course-glossary';
  import { Prose } from '../../learn/text/prose';
  import { stemOf } from '../../workspace/downloads';
  import { download } from '../common/download';
  import { say, t } from '../common/language.svelte';
  import Page from '../lessons/Page.svelte';
  import type { Route } from '../lessons/route.svelte';
  import { sayIn, translatedLesson } from '../lessons/translated';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import ClassroomLink from './ClassroomLink.svelte';
  import { droppedFiles } from './dropped-files';
  import FileButton from './FileButton.svelte';
  import { markingOf } from './marking-state.svelte';
  import MarksTable from './MarksTable.svelte';
  import Note from './Note.svelte';

  /** Anything shorter is a stray key, and needs no refusal. */
  const SHORTEST_LINK = 20;

  const { workspace, route }: { workspace: WorkspaceState; route: Route } = $props();

  const marking = untrack(() => markingOf(workspace));
  const { rows, source, sources, lesson } = $derived(marking);
  const due = $derived(rows.filter(({ fits }) => fits).length);
  const done = $derived(rows.filter(({ mark }) => mark).length);
  let dragging = $state(false);

  $effect(() => {
    void [marking.source?.key, marking.submissions];
    untrack(() => marking.update());
  });

  function addLinks(text: string): void {
    const found = submissionsInLinks(text);
    if (found.length > 0) return void marking.add(found);
    workspace.notices.post({ tone: 'error', text: msg('There is no link to an answer in that text.') });
  }

  async function drop(event: DragEvent): Promise<void> {
    event.preventDefault();
    dragging = false;
    const { dataTransfer } = event;
    if (dataTransfer?.types.includes('Files')) await marking.addFiles(await droppedFiles(dataTransfer));
    else if (dataTransfer) addLinks(dataTransfer.getData('text'));
  }

  function plainText(markdown: string): string {
    const html = new Prose(GLOSSARY).label(markdown);
    return new DOMParser().parseFromString(html, 'text/html').body.textContent;
  }

  async function saveCsv(marked: Lesson): Promise<void> {
    try {
      const { csvFile } = await loadPart(import('../charts/export-files'));
      download(
        csvFile(
          stemOf(t('{title} marks', { title: marked.title })),
          sheetOf(rows, marked, (text) => sayIn(marked, text), plainText),
        ),
      );
    } catch (error) {
      workspace.notices.postError(error);
    }
  }
</script>

<svelte:window
  ondragover={(event) => (event.preventDefault(), (dragging = true))}
  ondragleave={() => (dragging = false)}
  ondrop={drop}
/>

<Page {workspace} {route} title={msg('Mark a class')}>
  {#snippet commands()}<ClassroomLink />{/snippet}
  <div class="marking">
    <h1>{t('Mark a class')}</h1>
    <div class={['drop', { dragging, empty: rows.length === 0 }]}>
      <p>{t('Drop the answers here, or the zip from your course site.')}</p>
      <FileButton
        label={t('Add answers')}
        multiple
        primary={rows.length === 0}
        onpick={(files) => marking.addFiles(files.map((file) => ({ file, path: file.name })))}
      />
      <input
        aria-label={t('Paste links')}
        placeholder={t('Or paste links here')}
        oninput={({ currentTarget: input }) => {
          if (input.value.length < SHORTEST_LINK) return;
          addLinks(input.value);
          input.value = '';
        }}
      />
    </div>
    <div class="bar">
      {#if sources.length > 1}
        <select
          aria-label={t('Assignment')}
          bind:value={
            () => source?.key, (key) => marking.choose(sources.find((one) => one.key === key) ?? sources[0])
          }
        >
          {#each sources as { key, title } (key)}<option value={key}>{say(title)}</option>{/each}
        </select>
      {:else if source}
        <h2>{say(source.title)}</h2>
      {/if}
      <p class="muted" role="status">
        {#if marking.reading > 0}
          {t('Reading the files…')}
        {:else if rows.length === 0}
          {t(
            'Each answer runs in the sandbox, and none joins your drafts. The table stays in this browser until you discard it.',
          )}
        {:else}
          {t('Marked {done, number} of {due, plural, one {# answer} other {# answers}}.', { done, due })}
          {#if rows.length > due}
            {t('{count, plural, one {# more file} other {# more files}} could not be marked.', {
              count: rows.length - due,
            })}
          {/if}
        {/if}
      </p>
      {#if lesson && done < due}<progress aria-label={t('Answers marked')} max={due} value={done}
        ></progress>{/if}
      {#if rows.length > 0}
        <button
          class="quiet"
          onclick={() =>
            marking.discard(
              rows.map(({ submission }) => submission),
              msg('The table and its answers are no longer in this browser.'),
            )}
        >
          <Trash size={14} />
          {t('Discard this table')}
        </button>
        <button
          class="primary"
          disabled={!lesson || done < due || marking.reading > 0}
          onclick={() => lesson && saveCsv(translatedLesson(lesson))}
        >
          <Download size={14} />
          {t('Save as CSV')}
        </button>
      {/if}
    </div>
    {#if marking.fault}<Note text={marking.fault} isFault />{/if}
    {#if marking.isUnsaved && rows.length > 0}
      <Note
        text={msg(
          'This browser cannot store the table, so it will be gone after a reload. Save it as CSV first.',
        )}
      />
    {/if}
    {#if lesson?.hiddenPoints !== undefined}
      <Note
        text={msg(
          'This browser has only the students’ copy of this assignment, so these marks leave out the hidden checks. If you are the teacher, add the teacher’s copy here.',
        )}
      />
    {/if}
    {#if rows.length > 0}<MarksTable {marking} />{/if}
  </div>
</Page>

<style>
  .marking {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }

  .drop,
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
  }

  .drop {
    justify-content: center;
    padding: 10px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius-lg);
  }

  .empty {
    padding: 72px 16px;
    background: var(--surface);
  }

  .empty p {
    width: 100%;
    font-size: var(--text-lg);
    text-align: center;
  }

  .dragging {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  h2 {
    font-size: var(--text-lg);
  }

  select {
    max-width: 100%;
    font-weight: 600;
  }

  [role='status'] {
    margin-right: auto;
  }
</style>
