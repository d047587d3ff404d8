<!-- The picture itself: it lays the graph out for the room that it is given, and keeps the view fed. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { TaskNames } from '../../insight/traces/task-names';
  import type { StormGraph } from '../../storm/graph';
  import { say } from '../common/language.svelte';
  import { shapeOf } from '../run/graph-shape';
  import type { RunState } from '../run/run-state.svelte';
  import { theme } from '../theme.svelte';
  import { withoutDoubledWires } from './checkpoints';
  import { CardEntries } from './card-entries.svelte';
  import { cardSentences, hopName } from './descriptions';
  import type { Follower } from './follow/follower.svelte';
  import { GraphView } from './graph-view.svelte';
  import type { Target } from './graph-view.svelte';
  import { inScene } from './layer';
  import { FULL, NAMES } from './layout/detail';
  import { mostZoomFor, sceneOf } from './layout/fit';
  import { layersOf } from './layout/layers';
  import { rulerFor } from './ruler';
  import Targets from './Targets.svelte';

  /** While a pane's edge is dragged, the graph is laid out again only when the hand rests. */
  const RESIZE_REST_MS = 80;
  /** Zooming in by this much brings out what there was no room for. */
  const ZOOM_FOR_DETAIL = 1.3;

  interface Props {
    run: RunState;
    graph: StormGraph;
    follower: Follower;
    showAckers: boolean;
    byWorker: boolean;
    view: GraphView | null;
  }

  let { run, graph, follower, showAckers, byWorker, view = $bindable() }: Props = $props();

  let tooltip = $state('');
  let width = $state(0);
  let height = $state(0);
  let pane = $state.raw({ width: 0, height: 0 });
  let diagram: HTMLElement;
  let gauges: HTMLCanvasElement;
  let dots: HTMLCanvasElement;

  const measure = rulerFor(theme.palette.fontSans);
  const selection = $derived(run.selection);
  const frame = $derived(run.frame);
  const shape = $derived(shapeOf(graph));
  /** The same object until the shape changes, however often a class moves in the editor. */
  const drawn = $derived.by(() => (void shape, untrack(() => withoutDoubledWires(graph))));
  const layers = $derived(layersOf(drawn));
  // svelte-ignore state_referenced_locally (a page has one run)
  const entries: CardEntries = new CardEntries(run, () => scene?.cards ?? []);
  const mostZoom = $derived(mostZoomFor(pane, selection.presenting));
  const options = $derived({ pane, showAckers, byWorker, mostZoom, counters: entries.counters });
  const fitted = $derived(
    pane.width > 0 && pane.height > 0 ? sceneOf(drawn, layers, options, measure) : null,
  );
  let inFull = $derived.by(() => (void fitted, false));
  const opened = $derived(fitted?.detail === NAMES ? selection.component : null);
  const scene = $derived(
    fitted && (inFull || opened) ? sceneOf(drawn, layers, { ...options, inFull, opened }, measure) : fitted,
  );
  const highlighted = $derived(selection.highlight?.kind === 'node' ? selection.highlight.name : null);
  const stopped = $derived(!run.active);
  const isSlow = $derived(run.started?.mode === 'simulated' && run.speed < 1);

  export function fit(): void {
    view?.diagram[inFull ? 'home' : 'fit']();
    inFull = false;
  }

  export function overflows(): boolean {
    if (!scene || !view) return false;
    const { zoom } = view.viewport;
    return scene.bounds.width * zoom > width + 1 || scene.bounds.height * zoom > height + 1;
  }

  $effect(() => {
    const size = { width, height };
    if (untrack(() => pane.width === 0 || pane.height === 0)) return void (pane = size);
    const timer = setTimeout(() => (pane = size), RESIZE_REST_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (view || !scene) return;
    const setup = { diagram, gauges, dots, measure, onPick: pick, onZoom: zoomed };
    view = untrack(
      () => new GraphView({ ...setup, shows: (part) => selection.showsControl(part) }, scene, theme.palette),
    );
  });

  onMount(() => {
    const stopListening = run.onFrame((latest) => view?.receive(latest));
    return () => {
      stopListening();
      view?.destroy();
    };
  });

  /** Tells the view of a value whenever that changes, and not when the view's own state does. */
  function feed<Value>(read: () => Value, tell: (to: GraphView, value: Value) => void): void {
    $effect(() => {
      const [to, value] = [view, read()];
      if (to) untrack(() => tell(to, value));
    });
  }

  feed(
    () => theme.palette,
    (to, palette) => to.setPalette(palette),
  );
  feed(
    () => [width, height],
    (to) => to.resize(width, height),
  );
  feed(
    () => isSlow,
    (to) => (to.player.slowMotion = isSlow),
  );
  feed(
    () => [scene, selection.only],
    (to) => scene && to.setScene(scene, frame, opened),
  );
  feed(
    () => [frame, isSlow, entries.glances],
    (to) => {
      to.glances = entries.glances;
      to.setFigures(frame);
    },
  );
  feed(
    () => [run.epoch, stopped],
    (to) => to.player.clear({ forget: !stopped || !frame }),
  );
  feed(
    () => prefersReducedMotion.current,
    (to, reduced) => (to.player.reducedMotion = reduced),
  );
  feed(
    () => {
      const { key, legs, index } = follower;
      return key !== null ? { key } : legs.length > 0 ? { hops: legs.map(({ hop }) => hop), index } : null;
    },
    (to, followed) => to.follow(followed),
  );
  feed(
    () => follower.progress.current,
    (to, progress) => to.setProgress(progress),
  );
  feed(
    () => [scene, selection.only, selection.component],
    (to) => to.diagram.mark('selected', selection.component),
  );
  feed(
    () => [scene, selection.only, highlighted],
    (to) => {
      to.diagram.mark('highlighted', highlighted);
      const card = scene?.cards.find(({ component }) => component.id === highlighted);
      if (card) to.diagram.reveal(card);
    },
  );

  function zoomed(zoom: number): void {
    if (!fitted || fitted.detail === FULL) return;
    if (!inFull) inFull = zoom >= fitted.zoom * ZOOM_FOR_DETAIL;
    else if (zoom < 1) fit();
  }

  function pick(target: Target | null): void {
    const { pane: front } = selection;
    if (!target) return follower.stop();
    if ('dot' in target) {
      follower.followDot(target.dot.dot.hop);
      selection.openTree(target.dot.dot.hop.tree);
      // Where panes are tabs, the graph stays in front, since that is where the tuple is followed.
      selection.pane = front;
    } else run.openComponent(target.card.component.id);
  }

  function hover({ offsetX: x, offsetY: y }: PointerEvent): void {
    const target = view?.targetAt(inScene({ x, y }, view.viewport));
    if (!target) tooltip = '';
    else if ('dot' in target) tooltip = say(hopName(target.dot.dot.hop, new TaskNames(graph)));
    else
      tooltip = [target.card.component.id, ...cardSentences(target.card, graph, frame, entries.glances)]
        .map(say)
        .join('\n');
  }
</script>

<div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    bind:this={diagram}
    class={['diagram', { pointing: tooltip }]}
    title={tooltip}
    aria-hidden="true"
    onpointermove={hover}
  ></div>
  <canvas bind:this={gauges} class="gauges" aria-hidden="true"></canvas>
  <canvas bind:this={dots} class="dots" aria-hidden="true"></canvas>
  {#if view && scene}<Targets {view} {scene} {graph} {frame} onfit={fit} onpick={pick} />{/if}
</div>

<style>
  .stage {
    position: relative;
    overflow: clip;
    contain: strict;
    isolation: isolate;
  }

  .diagram {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: grab;
  }

  /* Nothing is selected or dragged here, yet these two would be blended into each frame. */
  .diagram :global(canvas:is([data-id$='selectbox'], [data-id$='drag'])) {
    display: none;
  }

  .pointing {
    cursor: pointer;
  }

  canvas {
    position: absolute;
    pointer-events: none;
  }
</style>
