<!-- Shares the program that an experiment ran on, with its results and a note. -->
<script lang="ts">
  import Send from '@lucide/svelte/icons/send';
  import { describe } from '../../runtime/sandbox/session-client';
  import { LONGEST_NOTE, LONGEST_RESULTS } from '../../workspace/formats/lab-report';
  import { type Program, type RunSetup } from '../../workspace/program';
  import Dialog from '../common/Dialog.svelte';
  import { t } from '../common/language.svelte';
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import { getWorkbench } from '../workbench/context';
  import type { Subject } from './experiment.svelte';
  import type { ToolId } from './lab-state.svelte';

  interface Props {
    tool: ToolId;
    subject: Subject;
    /** They go as JSON, and must pass the schema that the tool gives to `lab.claimed`. */
    results: unknown;
    /** What the reader's Run should start with. */
    setup?: Partial<RunSetup>;
  }

  const { tool, subject, results, setup }: Props = $props();

  const bench = getWorkbench();
  const noteId = $props.id();
  let open = $state(false);
  let note = $state('');
  const labReport = $derived({ tool, note: note.trim(), results: JSON.stringify(results) });

  async function prepare(): Promise<Program> {
    const { files, seed, params } = subject;
    const submission = await describe(files, undefined, params);
    return {
      name: bench.program.name ?? t('Untitled'),
      files,
      setup: { mode: 'simulated', seed, params, actions: [], ...setup },
      graph: submission.ok ? submission.graph : null,
      lesson: null,
    };
  }
</script>

<button onclick={() => (open = true)}><Send size={14} /> {t('Show a colleague')}</button>

<Dialog
  bind:open
  title={t('Show a colleague')}
  description={t(
    'The link holds the program, these results and your note. It opens with the results showing.',
  )}
  widthPx={540}
>
  {#if labReport.results.length > LONGEST_RESULTS}
    <p role="alert">
      {t('A link can hold {most, number} characters of results, and these are longer.', {
        most: LONGEST_RESULTS,
      })}
    </p>
  {:else}
    <label for={noteId}>{t('Note')}</label>
    <textarea
      id={noteId}
      rows="3"
      maxlength={LONGEST_NOTE}
      placeholder={t('What should they look at?')}
      bind:value={note}></textarea>
    {#await Promise.all([prepare(), import('../workspace/ShareOptions.svelte')])}
      <p class="muted">{t('Drawing the graph that goes with it…')}</p>
    {:then [program, { default: ShareOptions }]}
      <ShareOptions snapshot={{ program: { ...program, labReport }, present: null }} />
    {:catch}
      <NotLoaded />
    {/await}
  {/if}
</Dialog>

<style>
  label {
    font-weight: 600;
  }

  textarea {
    display: block;
    width: 100%;
    margin: 6px 0 12px;
    padding: 6px 8px;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: var(--surface);
    resize: vertical;
  }
</style>
