<!-- For a lecture hall: the graph and a few counters, as large as the screen allows, and driven from the keyboard. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { msg } from '../../kernel/message';
  import type { Message } from '../../kernel/message';
  import { say, t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';
  import { help } from '../help/help.svelte';
  import RunButtons from '../toolbar/RunButtons.svelte';
  import TimeBar from '../toolbar/TimeBar.svelte';
  import { alertsOf } from './alerts';
  import Alerts from './Alerts.svelte';
  import GraphPane from './GraphPane.svelte';
  import Guarded from './Guarded.svelte';
  import { totalsOf } from './totals';
  import type { WorkbenchState } from './workbench-state.svelte';

  const SPEEDS = [0.01, 0.1, 1, 10, 60];

  interface Shortcut {
    keys: string[];
    hint: Message;
    offered?: boolean;
    act(key: string): void;
  }

  const { bench, onleave }: { bench: WorkbenchState; onleave: () => void } = $props();

  const run = $derived(bench.run);
  const selection = $derived(run.selection);
  const isStorm = $derived(run.graph?.engine === 'storm');
  const simulated = $derived(run.mode === 'simulated');
  const totals = $derived(
    totalsOf(run.graph, run.frame).filter(({ column }) => selection.showsColumn(undefined, column)),
  );
  let page: HTMLElement;

  const shortcuts: Shortcut[] = $derived(
    [
      { keys: [' '], hint: msg('<kbd>Space</kbd> run or pause'), act: playOrPause },
      {
        keys: ['arrowright', 'pagedown'],
        hint: msg('<kbd>→</kbd> step'),
        offered: simulated,
        act: () => bench.step(),
      },
      {
        keys: ['arrowdown', 'arrowup'],
        hint: msg('<kbd>↓</kbd><kbd>↑</kbd> speed'),
        offered: simulated,
        act: changeSpeed,
      },
      { keys: ['r'], hint: msg('<kbd>R</kbd> start again'), act: () => void bench.start() },
      {
        keys: ['c'],
        hint: simulated ? msg('<kbd>C</kbd> Live clock') : msg('<kbd>C</kbd> Simulated clock, to step'),
        offered: run.liveProblem === null && selection.showsControl('clock'),
        act: () => bench.setMode(simulated ? 'live' : 'simulated'),
      },
      {
        keys: ['a'],
        hint: msg('<kbd>A</kbd> ackers'),
        offered: isStorm && selection.showsControl('ackers'),
        act: () => (selection.showAckers = !selection.showAckers),
      },
      {
        keys: ['w'],
        hint: msg('<kbd>W</kbd> workers'),
        offered: isStorm && selection.showsControl('workers'),
        act: () => (selection.byWorker = !selection.byWorker),
      },
      {
        keys: ['f'],
        hint: msg('<kbd>F</kbd> full screen'),
        offered: document.fullscreenEnabled,
        act: toggleFullScreen,
      },
      { keys: ['escape'], hint: msg('<kbd>Esc</kbd> leave'), act: leave },
    ].filter(({ offered = true }) => offered),
  );

  function playOrPause(): void {
    if (!run.active) void bench.start();
    else if (run.status === 'paused') run.resume();
    else run.pause();
  }

  function changeSpeed(key: string): void {
    const next =
      key === 'arrowup'
        ? SPEEDS.find((speed) => speed > run.speed)
        : SPEEDS.findLast((speed) => speed < run.speed);
    run.speed = next ?? run.speed;
  }

  function toggleFullScreen(): void {
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  }

  function leave(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    onleave();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element;
    // The letter's place on the keyboard counts too, so that it works in a layout without Latin letters.
    const key = /^\P{ASCII}$/u.test(event.key)
      ? event.code.replace('Key', '').toLowerCase()
      : event.key.toLowerCase();
    const isOwnKey = (key === ' ' || key.startsWith('arrow')) && target.matches('button,input,select');
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    if (!shortcut || isOwnKey || target.closest('[role=dialog]')) return;
    event.preventDefault();
    shortcut.act(key);
  }

  /** After a click, the keys are the presenter's again, and not those of the button that was clicked. */
  function takeFocusBack({ detail, target }: MouseEvent): void {
    if (detail > 0 && !(target as Element).closest('select, [aria-haspopup], [role=dialog]')) page.focus();
  }

  // Its keys are single letters, so nothing to type in may stay beside it.
  help.isOpen = false;
</script>

<svelte:window {onkeydown} onclick={takeFocusBack} />

<main bind:this={page} aria-label={t('Presentation')} tabindex="-1" {@attach (main) => main.focus()}>
  <header>
    <h1>{run.graph?.name}</h1>
    <RunButtons {bench} />
    <div class="time"><Guarded><TimeBar {bench} /></Guarded></div>
    <button class="quiet" onclick={leave}><X size={16} /> {t('Leave')}</button>
  </header>
  <GraphPane {bench} />
  <Guarded><Alerts {run} alerts={alertsOf(run)} /></Guarded>
  <dl>
    {#each totals as { column, label, value, alarming } (column)}
      <div>
        <dt>{say(label)}</dt>
        <dd class={{ alarming }}>{say(value)}</dd>
      </div>
    {/each}
  </dl>
  <ul class="bare" aria-label={t('[keyboard] Keys')}>
    {#each shortcuts as { keys, hint } (keys[0])}<li><Say text={hint} /></li>{/each}
  </ul>
</main>

<style>
  main {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    overflow: hidden;
    outline: none;
    background: var(--surface);

    @media (min-width: 1100px) {
      --enlarged: 1.25;
    }

    @media (min-width: 1700px) {
      --enlarged: 1.7;
    }
  }

  header {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 0 8px 0 14px;
    zoom: var(--enlarged, 1);
  }

  header > :global(button) {
    margin-top: 4px;
  }

  h1 {
    max-width: 25%;
    margin-right: 8px;
    overflow: hidden;
    font-size: var(--text-lg);
    line-height: 38px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .time {
    flex: 1;
    min-width: 0;
  }

  dl {
    display: flex;
    justify-content: center;
    margin: 0;
    padding: 1.2vh 12px 0;
    text-align: center;
  }

  dl > div {
    flex: 0 1 20%;
  }

  dt {
    color: var(--text-muted);
    font-size: max(13px, 1.45vw);
  }

  dd {
    margin: 0;
    font-size: max(20px, 3.6vw);
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }

  .alarming {
    color: var(--fail);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 18px;
    padding: 8px 12px;
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  ul :global(kbd) {
    margin-right: 2px;
    padding: 0 5px;
    border: 1px solid var(--border-strong);
    border-radius: 4px;
    font-family: inherit;
  }
</style>
