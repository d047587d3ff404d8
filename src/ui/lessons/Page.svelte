<!-- A page with no workbench: the list of lessons, and the classroom's pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '../../kernel/message';
  import { t } from '../common/language.svelte';
  import HelpButton from '../help/HelpButton.svelte';
  import LanguageButton from '../language/LanguageButton.svelte';
  import NoticeList from '../workspace/NoticeList.svelte';
  import SaveProblem from '../workspace/SaveProblem.svelte';
  import type { WorkspaceState } from '../workspace/workspace-state.svelte';
  import PlaygroundLink from './PlaygroundLink.svelte';
  import type { Route } from './route.svelte';

  interface Props {
    workspace: WorkspaceState;
    route: Route;
    title: Text;
    commands?: Snippet;
    children: Snippet;
  }

  const { workspace, route, title, commands, children }: Props = $props();
</script>

<svelte:head><title>{t('{page} · Teacup', { page: title })}</title></svelte:head>

<header>
  <p class="brand"><img src="./icon.svg" alt="" width="24" height="24" /> {t('Teacup')}</p>
  {@render commands?.()}
  <PlaygroundLink {route} />
  <LanguageButton />
  <HelpButton />
</header>
<SaveProblem {workspace} />
<main>{@render children()}</main>
<NoticeList notices={workspace.notices} />

<style>
  header {
    display: flex;
    gap: 2px;
    padding: 8px 8px 8px 12px;
    border-bottom: 1px solid var(--border);
    background: var(--surface);
  }

  .brand {
    display: flex;
    align-items: center;
    gap: 8px;
    margin-right: auto;
    font-size: var(--text-lg);
    font-weight: 650;
    letter-spacing: -0.01em;
  }

  main {
    max-width: 1120px;
    margin: auto;
    padding: clamp(20px, 5vh, 48px) 20px 32px;
  }

  main :global(h1) {
    font-size: 28px;
    font-weight: 650;
    letter-spacing: -0.02em;
  }
</style>
