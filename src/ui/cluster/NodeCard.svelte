<script lang="ts">
  import { t } from '../common/language.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import type { PlacedNode } from './cluster-model';
  import Daemon from './Daemon.svelte';
  import PowerButton from './PowerButton.svelte';
  import Usage from './Usage.svelte';
  import WorkerCard from './WorkerCard.svelte';

  const { run, node }: { run: RunState; node: PlacedNode } = $props();
  const number = $derived(node.number);
</script>

<div role="group" aria-label={t('Node {number}', { number })} class={['node', { down: !node.up }]}>
  <header>
    <h3 title={t('Host {host}', { host: node.host })}>{node.host}</h3>
    {#if node.up}
      <span class="muted">{t('{speed, number} Mbps', { speed: node.networkMbps })}</span>
    {:else}
      <span class="badge fail">{t('down')}</span>
    {/if}
    <PowerButton {run} target={{ kind: 'node', number }} up={node.up} />
  </header>
  <Usage
    label={t('Cores')}
    share={node.coresInUse / node.cores}
    text={t('{used, number, ::.0} of {cores}', { used: node.coresInUse, cores: node.cores })}
  />
  {#if run.selection.showsControl('supervisors')}<Daemon
      {run}
      label={t('Supervisor')}
      role={t('Launches this node’s workers, and launches them again when they die')}
      target={{ kind: 'supervisor', number }}
      up={node.supervisorUp}
      disabled={!node.up}
    />{/if}
  {#if node.blacklisted}
    <p class="blacklisted">
      <span class="badge warn">{t('blacklisted')}</span>
      <span class="muted">{t('Nimbus puts no new worker here while other nodes have room.')}</span>
    </p>
  {/if}
  {#each node.workers as worker (worker.port)}<WorkerCard {run} {worker} />{/each}
  {#if node.freePorts.length > 0 && run.selection.showsControl('slots')}
    <p class="free muted">
      {t('{count, plural, one {# free slot} other {# free slots}}: {ports}', {
        count: node.freePorts.length,
        ports: node.freePorts.join(', '),
      })}
    </p>
  {/if}
</div>

<style>
  .node {
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: 3px 6px 6px;
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface-sunken);
  }

  .down {
    border-color: var(--fail);
    border-style: dashed;
  }

  header {
    display: flex;
    align-items: center;
    gap: 2px;
    margin-right: -4px;
    white-space: nowrap;
    font-size: var(--text-xs);
  }

  h3 {
    flex: 1 0 auto;
  }

  header span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .blacklisted {
    font-size: var(--text-xs);
  }

  .free {
    margin-top: 2px;
    padding: 2px 6px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    font-size: var(--text-xs);
  }
</style>
