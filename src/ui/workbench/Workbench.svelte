<!-- The whole screen around one program: toolbar, editor, graph and tabs. The playground and lessons both use it. -->
<script lang="ts">
  import PanelLeftClose from '@lucide/svelte/icons/panel-left-close';
  import PanelLeftOpen from '@lucide/svelte/icons/panel-left-open';
  import PresentationIcon from '@lucide/svelte/icons/presentation';
  import { Pane, PaneGroup, PaneResizer } from 'paneforge';
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { warmUp } from '../../runtime/sandbox/session-client';
  import IconButton from '../common/IconButton.svelte';
  import { t } from '../common/language.svelte';
  import Tabs from '../common/Tabs.svelte';
  import EditorPane from '../editor/EditorPane.svelte';
  import NotLoaded from '../hosting/NotLoaded.svelte';
  import ParamBar from '../params/ParamBar.svelte';
  import type { TabId } from '../run/selection.svelte';
  import TimeBar from '../toolbar/TimeBar.svelte';
  import Toolbar from '../toolbar/Toolbar.svelte';
  import { alertsOf, marksOf } from './alerts';
  import Alerts from './Alerts.svelte';
  import { setWorkbench } from './context';
  import GraphPane from './GraphPane.svelte';
  import Guarded from './Guarded.svelte';
  import LazyView from './LazyView.svelte';
  import NarrowPanes from './NarrowPanes.svelte';
  import { ALL_TABS, tabsFor } from './views';
  import type { WorkbenchState } from './workbench-state.svelte';

  const LESSON_GRAPH_PERCENT = 43;

  interface Props {
    bench: WorkbenchState;
    /** The tabs to offer, at least one. Without `findings`, the editor's margin shows none either. */
    tabs?: readonly TabId[];
    /** In the toolbar: after the logo, and at the far end. */
    title: Snippet;
    commands: Snippet;
    /** Across the page, under the toolbar. */
    banner?: Snippet;
    /** Under the editor. */
    footnote?: Snippet;
    /** A pane to the left of all the others. */
    lesson?: Snippet;
  }

  const { bench, tabs: allowed = ALL_TABS, title, commands, banner, footnote, lesson }: Props = $props();

  setWorkbench(untrack(() => bench));

  const engineLoaded = warmUp().catch(reportError);
  const narrow = new MediaQuery('max-width: 899px');
  const { run, program } = $derived(bench);
  const selection = $derived(run.selection);
  const readOnlyFiles = $derived(program.readOnlyFiles ?? []);

  const tabs = $derived(tabsFor(run, allowed));
  $effect.pre(() => void (selection.tabs = allowed));
  const tab = $derived(tabs.find(({ id }) => id === selection.tab) ?? tabs[0]);
  // Apart from `tab`, which is a new object with each frame, so that the view is not mounted again.
  const loadTab = $derived(tab.load);
  const alerts = $derived(alertsOf(run));
  // Through JSON, so that the editor hears only of real changes.
  const marksJson = $derived(JSON.stringify(marksOf(run, allowed.includes('findings'))));
  const marks = $derived(JSON.parse(marksJson));

  const onlyLog = untrack(() => allowed.every((id) => id === 'log'));

  const codeHidden = $derived(selection.codeHidden);
  const note = $derived(run.active && bench.edited ? t('Run again to apply your edits') : null);

  let hasPresented = false;

  function stopPresenting(): void {
    hasPresented = true;
    selection.presenting = false;
  }

  function takeFocusBack(button: HTMLElement): void {
    if (hasPresented) button.focus();
    hasPresented = false;
  }
</script>

{#snippet editor()}
  <Guarded>
    <EditorPane
      source={program}
      {selection}
      {readOnlyFiles}
      {marks}
      debug={run.debug}
      {note}
      {engineLoaded}
    />
  </Guarded>
  <ParamBar {bench} />
  {@render footnote?.()}
{/snippet}

{#snippet graph()}<GraphPane {bench} />{/snippet}

{#snippet view()}<LazyView load={loadTab} {run} />{/snippet}

{#snippet alertList()}
  <Guarded><Alerts {run} {alerts} /></Guarded>
{/snippet}

{#snippet editorPane(percent: number)}
  {#if !codeHidden}
    <Pane order={1} defaultSize={percent} minSize={15}>
      {@render editor()}
      {@render alertList()}
    </Pane>
    <PaneResizer aria-label={t('Width of the editor')} />
  {/if}
{/snippet}

{#snippet graphPane(percent: number)}
  <Pane order={1} defaultSize={percent} minSize={15}>
    <Guarded>
      <TimeBar {bench}>
        <IconButton
          icon={codeHidden ? PanelLeftOpen : PanelLeftClose}
          label={codeHidden ? t('Show the code') : t('Hide the code')}
          onclick={() => (selection.codeHidden = !codeHidden)}
        />
        <IconButton
          icon={PresentationIcon}
          label={t('Present')}
          title={t('Present: fill the screen with the graph')}
          onclick={() => (selection.presenting = true)}
          {@attach takeFocusBack}
        />
      </TimeBar>
    </Guarded>
    {@render graph()}
    {#if codeHidden}{@render alertList()}{/if}
  </Pane>
  <PaneResizer aria-label={t('Height of the graph')} />
{/snippet}

{#snippet tabsPane(percent: number)}
  <Pane order={2} defaultSize={percent} minSize={10}>
    <Tabs label={t('Views of the run')} {tabs} bind:active={() => tab.id, (id) => (selection.tab = id)}>
      {@render view()}
    </Tabs>
  </Pane>
{/snippet}

{#if selection.presenting}
  {#await import('./Presentation.svelte') then { default: Presentation }}
    <Presentation {bench} onleave={stopPresenting} />
  {:catch}
    <div class="workbench"><button onclick={stopPresenting}>{t('Leave')}</button><NotLoaded /></div>
  {/await}
{:else}
  <div class="workbench">
    <Toolbar {bench} {title} {commands} />
    {@render banner?.()}
    <main>
      {#if narrow.current}
        <NarrowPanes {selection} {tabs} tabId={tab.id} {lesson} {editor} {graph} {view} />
        {@render alertList()}
        <Guarded><TimeBar {bench} /></Guarded>
      {:else if lesson}
        <!-- A topology is long and low, so its graph runs over both the code and the tabs. -->
        <PaneGroup direction="horizontal" autoSaveId="teacup.lesson">
          <Pane order={1} defaultSize={26} minSize={15}>{@render lesson()}</Pane>
          <PaneResizer aria-label={t('Width of the lesson')} />
          <Pane order={2} defaultSize={74} minSize={40}>
            <PaneGroup direction="vertical" autoSaveId="teacup.lesson.graph">
              {@render graphPane(LESSON_GRAPH_PERCENT)}
              <Pane order={2} defaultSize={100 - LESSON_GRAPH_PERCENT} minSize={20}>
                <PaneGroup direction="horizontal" autoSaveId="teacup.lesson.{onlyLog ? 'log' : 'tabs'}">
                  {@render editorPane(onlyLog ? 68 : 52)}
                  {@render tabsPane(onlyLog ? 32 : 48)}
                </PaneGroup>
              </Pane>
            </PaneGroup>
          </Pane>
        </PaneGroup>
      {:else}
        <PaneGroup direction="horizontal" autoSaveId="teacup.columns">
          {@render editorPane(40)}
          <Pane order={2} defaultSize={60} minSize={25}>
            <PaneGroup direction="vertical" autoSaveId="teacup.rows">
              {@render graphPane(50)}
              {@render tabsPane(50)}
            </PaneGroup>
          </Pane>
        </PaneGroup>
      {/if}
    </main>
  </div>
{/if}

<style>
  .workbench,
  main,
  main :global([data-pane]) {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .workbench {
    height: 100dvh;
    overflow: hidden;
    background: var(--surface);
  }

  main {
    flex: 1;
  }

  main :global {
    [data-pane-resizer] {
      position: relative;
      z-index: 5;
      flex: 0 0 1px;
      outline: none;
      background: var(--border);

      /* A wider strip to take hold of. */
      &::after {
        content: '';
        position: absolute;
        inset: -3px;
      }

      &:is(:hover, :focus-visible, [data-active='pointer']) {
        background: var(--accent);
        box-shadow: 0 0 0 1px var(--accent);
      }
    }
  }
</style>
