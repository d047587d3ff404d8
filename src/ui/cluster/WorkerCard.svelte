<script lang="ts">
  import Snowflake from '@lucide/svelte/icons/snowflake';
  import { executorId } from '../../insight/statistics/labels';
  import type { ExecutorState } from '../../insight/statistics/activity';
  import { msg } from '../../kernel/message';
  import type { Message } from '../../kernel/message';
  import { gauge } from '../charts/meter-parts';
  import Meter from '../charts/Meter.svelte';
  import IconButton from '../common/IconButton.svelte';
  import { say, t } from '../common/language.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import ActionDialog from '../actions/ActionDialog.svelte';
  import NumberField from '../actions/NumberField.svelte';
  import { byteSize } from './bytes';
  import type { PlacedExecutor, PlacedWorker } from './cluster-model';
  import PowerButton from './PowerButton.svelte';
  import Usage from './Usage.svelte';

  const FIRST_EXECUTORS = 8;
  const STATES: Record<ExecutorState, Message> = {
    busy: msg('busy'),
    idle: msg('idle'),
    blocked: msg('blocked'),
    waiting: msg('waiting'),
    frozen: msg('frozen'),
    down: msg('down'),
  };
  const TONES = { waiting: 'warn', frozen: 'accent', down: 'fail' };

  const { run, worker }: { run: RunState; worker: PlacedWorker } = $props();

  let all = $state(false);
  let freezing = $state(false);
  let seconds = $state(10);

  const number = $derived(worker.number);
  const shown = $derived(all ? worker.placed : worker.placed.slice(0, FIRST_EXECUTORS));

  function tasksOf({ tasks: [first, last] }: PlacedExecutor): string {
    return first === last ? t('task {first}', { first }) : t('tasks {first}–{last}', { first, last });
  }
</script>

<div role="group" aria-label={t('Worker {number}', { number })} class={['worker', worker.state]}>
  <header>
    <h4>{t('Worker {number}', { number })}</h4>
    {#if run.selection.showsControl('slots')}<span class="port muted" title={t('The port of its slot')}>
        :{worker.port}
      </span>{/if}
    <IconButton
      small
      icon={Snowflake}
      label={t('Freeze worker {number}', { number })}
      disabled={!run.active || worker.state === 'frozen' || worker.state === 'down'}
      onclick={() => (freezing = true)}
    />
    <PowerButton {run} target={{ kind: 'worker', number }} up={worker.state !== 'down'} />
  </header>
  {#if worker.state !== 'running' || worker.restarts > 0}
    <p class="badges">
      {#if worker.state !== 'running'}
        <span class={['badge', TONES[worker.state]]}>{say(STATES[worker.state])}</span>
      {/if}
      {#if worker.restarts > 0}<span class="badge warn">
          {t('{count, plural, one {# restart} other {# restarts}}', { count: worker.restarts })}
        </span>{/if}
    </p>
  {/if}
  {#if worker.state === 'waiting'}
    {const peers = $derived(worker.waitsFor)}
    <p class="badges muted">
      {t(
        'It runs nothing until it can connect to {count, plural, =0 {ZooKeeper} one {worker {peers}} other {workers {peers}}}.',
        { count: peers.length, peers },
      )}
    </p>
  {/if}
  <Usage
    label={t('Heap')}
    share={worker.heapBytes / worker.heapLimitBytes}
    text={t('{used} of {limit}', {
      used: byteSize(worker.heapBytes),
      limit: byteSize(worker.heapLimitBytes),
    })}
  />
  <ul class="bare" aria-label={t('Executors of worker {number}', { number })}>
    {#each shown as executor (executor.tasks[0])}
      <li
        title={t('The inbox of executor {id} is {fill, number, percent} full.', {
          id: executorId(executor.tasks),
          fill: executor.inboxFill,
        })}
      >
        <button class="link" onclick={() => run.selection.openComponent(executor.component)}>
          {executor.component}
        </button>
        <span class="muted">{tasksOf(executor)}</span>
        <span class={['state', executor.state]}>{say(STATES[executor.state])}</span>
        {#if executor.inboxFill >= 0.01}<Meter parts={gauge(executor.inboxFill)} width="18px" />{/if}
      </li>
    {/each}
  </ul>
  {#if worker.placed.length > FIRST_EXECUTORS}
    <button class="link more" aria-expanded={all} onclick={() => (all = !all)}>
      {all
        ? t('Show fewer')
        : t('Show all {count, plural, one {# executor} other {# executors}}', {
            count: worker.placed.length,
          })}
    </button>
  {/if}
</div>

{#if freezing}
  <ActionDialog
    bind:open={freezing}
    {run}
    title={t('Freeze worker {number}', { number })}
    verb={t('Freeze')}
    description={t(
      'The worker does nothing and sends no heartbeat, as in a long garbage collection. If that lasts longer than supervisor.worker.timeout.secs, which is 30 s by default, its supervisor replaces it.',
    )}
    action={{ kind: 'freeze', worker: number, seconds: seconds ?? 0 }}
  >
    <NumberField label={t('Seconds')} min={1} bind:value={seconds} />
  </ActionDialog>
{/if}

<style>
  .worker {
    margin-top: 2px;
    padding: 1px 6px 3px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-xs);
  }

  .worker.down {
    border-color: var(--fail);
    border-style: dashed;
  }

  .worker.waiting {
    border-color: var(--warn);
  }

  .worker.frozen {
    border-color: var(--accent);
  }

  header {
    display: flex;
    align-items: center;
    margin-right: -4px;
  }

  h4 {
    flex: 1;
    font-size: var(--text-sm);
    white-space: nowrap;
  }

  .port {
    overflow: hidden;
  }

  .badges {
    margin-bottom: 2px;
  }

  ul {
    margin: 4px 0 0;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 1px 0;
    white-space: nowrap;
  }

  li button {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .state {
    margin-left: auto;
    color: var(--text-muted);
  }

  .state.busy {
    color: var(--text);
  }

  .state.blocked {
    color: var(--warn);
    font-weight: 600;
  }
</style>
