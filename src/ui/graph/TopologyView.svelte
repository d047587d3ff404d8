<script lang="ts">
  import ImageDown from '@lucide/svelte/icons/image-down';
  import Maximize from '@lucide/svelte/icons/maximize';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import { TaskNames } from '../../insight/traces/task-names';
  import type { StormGraph } from '../../storm/graph';
  import { download } from '../common/download';
  import IconButton from '../common/IconButton.svelte';
  import { t } from '../common/language.svelte';
  import Switch from '../common/Switch.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import { withoutDoubledWires } from './checkpoints';
  import FollowBar from './follow/FollowBar.svelte';
  import { Follower } from './follow/follower.svelte';
  import KeyPicker from './follow/KeyPicker.svelte';
  import type { GraphView } from './graph-view.svelte';
  import Legend from './Legend.svelte';
  import Stage from './Stage.svelte';

  const { run, graph }: { run: RunState; graph: StormGraph } = $props();

  const follower = new Follower(untrack(() => run));
  let view: GraphView | null = $state.raw(null);
  let stage: Stage | undefined = $state();

  const selection = $derived(run.selection);
  const showAckers = $derived(selection.showAckers && selection.showsControl('ackers'));
  const byWorker = $derived(selection.byWorker && selection.showsControl('workers'));
  const overflows = $derived(stage?.overflows() ?? false);
  const mayBeAstray = $derived.by(() => overflows || view?.wasMoved);
  const undrawnLinks = $derived.by(() => {
    const drawn = new Set(view?.wiring.links.map(({ index }) => index));
    return view ? withoutDoubledWires(graph).edges.length - drawn.size : 0;
  });

  async function exportPng(): Promise<void> {
    if (view) download(new File([await view.toPng()], `${graph.name}.png`, { type: 'image/png' }));
  }

  function stopOnEscape(event: KeyboardEvent): void {
    const isHere = event.target === document.body || (event.target as Element).closest('.topology');
    if (event.key !== 'Escape' || !follower.isFollowing || !isHere) return;
    event.preventDefault();
    follower.stop();
  }
</script>

<svelte:window onkeydowncapture={stopOnEscape} />

<div class="topology">
  <h2 class="visually-hidden">{graph.name}</h2>
  <Stage bind:this={stage} bind:view {run} {graph} {follower} {showAckers} {byWorker} />
  <footer class={{ following: follower.isFollowing }}>
    {#if follower.isFollowing}
      <FollowBar {follower} keyWays={view?.keyWays ?? []} names={new TaskNames(graph)} />
    {:else}
      <Legend
        kinds={view?.kinds ?? []}
        tuplesPerDot={view?.tuplesPerDot ?? 1}
        {overflows}
        {byWorker}
        {undrawnLinks}
      />
      <div class="tools">
        {#if selection.showsControl('ackers')}
          <Switch
            label={t('Ackers')}
            title={t('Show the ackers and their messages')}
            bind:checked={selection.showAckers}
          />
        {/if}
        {#if selection.showsControl('workers')}
          <Switch label={t('Workers')} title={t('Group tasks by worker')} bind:checked={selection.byWorker} />
        {/if}
        <span>
          {#if selection.showsControl('follow') && run.showsTools}
            <KeyPicker keys={() => view!.player.traffic.keys} onpick={(key) => follower.followKey(key)} />
          {/if}
          <!-- These two come to the left of Zoom in, which so stays under the pointer. -->
          {#if mayBeAstray}
            <IconButton small icon={Maximize} label={t('Fit the graph')} onclick={() => stage?.fit()} />
            <IconButton
              small
              icon={ZoomOut}
              label={t('Zoom out')}
              onclick={() => view?.diagram.zoomStep(-1)}
            />
          {/if}
          {#if mayBeAstray || selection.showsControl('zoom')}
            <IconButton small icon={ZoomIn} label={t('Zoom in')} onclick={() => view?.diagram.zoomStep(1)} />
          {/if}
          {#if selection.showsControl('zoom')}
            <IconButton small icon={ImageDown} label={t('Export as PNG')} onclick={exportPng} />
          {/if}
        </span>
      </div>
    {/if}
  </footer>
</div>

<style>
  .topology {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--surface-sunken);
    container-type: inline-size;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    min-height: 30px;
    padding: 0 6px 0 10px;
    zoom: var(--enlarged, 1);
  }

  /* The same height whatever it holds, so that the graph above stays still. */
  @container (max-width: 600px) {
    footer {
      min-height: 58px;
    }
  }

  .following {
    background: var(--accent-soft);
  }

  .tools,
  span {
    display: flex;
    align-items: center;
  }

  .tools {
    gap: 10px;
    margin-left: auto;
  }
</style>
