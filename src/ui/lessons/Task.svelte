<script lang="ts">
  import { t } from '../common/language.svelte';
  import ChosenActions from './ChosenActions.svelte';
  import Goals from './Goals.svelte';
  import Help from './Help.svelte';
  import type { LessonState } from './lesson-state.svelte';
  import Prose from './Prose.svelte';

  const { visit }: { visit: LessonState } = $props();

  const { lesson, html } = $derived(visit);
</script>

<Prose html={html.task} />
{#if lesson.choose.length > 0}<ChosenActions {visit} />{/if}
<div class="goals">
  <h3>{t('Goals')}</h3>
  <Goals {visit} />
</div>
<Help {visit} />
{#if html.ending}
  <!-- Shut until the lesson is passed, since it often holds the answer. -->
  <details open={visit.passed}>
    <summary><h3>{html.ending.title}</h3></summary>
    <Prose html={html.ending.html} />
  </details>
{/if}

<style>
  .goals {
    display: grid;
    gap: 4px;
  }

  details {
    padding-top: 8px;
    border-top: 1px solid var(--border);
  }

  [open] summary {
    margin-bottom: 8px;
  }

  summary {
    cursor: pointer;
  }

  summary h3 {
    display: inline;
  }
</style>
