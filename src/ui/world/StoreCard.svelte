<script lang="ts">
  import Database from '@lucide/svelte/icons/database';
  import type { StoreView } from '../../world/views';
  import { t } from '../common/language.svelte';
  import PowerButton from '../cluster/PowerButton.svelte';
  import StoreContents from '../results/StoreContents.svelte';
  import type { RunState } from '../run/run-state.svelte';
  import Card from './Card.svelte';
  import Setting from './Setting.svelte';
  import Tallies from './Tallies.svelte';

  const { run, store }: { run: RunState; store: StoreView } = $props();
  const { name, busyCalls, queuedCalls, connections } = $derived(store);
  /** Or 1.1% would be written in the scenario as 0.011000000000000001. */
  const tidy = (value: number): number => Number(value.toPrecision(12));
</script>

<Card icon={Database} label={t('Store {name}', { name })} kind={t('Store')} {name}>
  {#snippet setting()}
    {#if !store.up}<span class="badge fail">{t('Down')}</span>{/if}
    <PowerButton {run} target={{ kind: 'store', name }} up={store.up} />
  {/snippet}
  <div class="settings">
    <Setting
      label={t('Latency')}
      fieldName={t('Latency of {name}', { name })}
      buttonName={t('Set latency of {name}', { name })}
      unit={t('ms')}
      value={store.latencyVaries ? Number(store.latencyMs.toPrecision(3)) : store.latencyMs}
      disabled={!run.active}
      onset={(latencyMs) => run.act({ kind: 'latency', store: store.name, latencyMs })}
    />
    <Setting
      label={t('Errors')}
      fieldName={t('Errors of {name}, in percent', { name })}
      buttonName={t('Set errors of {name}', { name })}
      unit="%"
      max={100}
      value={tidy(store.errorRate * 100)}
      disabled={!run.active}
      onset={(percent) => run.act({ kind: 'errors', store: store.name, share: tidy(percent / 100) })}
    />
  </div>
  <Tallies
    tallies={[
      { name: t('Keys'), count: store.size, meaning: t('Entries in the store') },
      { name: t('Writes'), count: store.writes, meaning: t('Keys written by put, putAll and increment') },
      {
        name: t('Repeated writes'),
        count: store.repeatedWrites,
        meaning: t('Writes to a key that had been written before'),
      },
    ]}
  />
  <p class="muted">
    {#if connections === null}
      {t(
        '{busyCalls, plural, one {# call is} other {# calls are}} being served. Connections are unlimited.',
        { busyCalls },
      )}
    {:else}
      {t('{busyCalls, number} of {connections, plural, one {# connection} other {# connections}} in use.', {
        busyCalls,
        connections,
      })}
      {#if queuedCalls > 0}
        <span class="badge warn">
          {t('{queuedCalls, plural, one {# call} other {# calls}} waiting', { queuedCalls })}
        </span>
      {/if}
    {/if}
    {#if store.failedCalls > 0}
      <span class="badge fail">
        {t('{failed, plural, one {# call has} other {# calls have}} failed', { failed: store.failedCalls })}
      </span>
    {/if}
    {#if store.latencyVaries}{t('Each call has a latency of its own. The box shows their mean.')}{/if}
  </p>
  {#if store.size > 0}<StoreContents {run} {store} />{/if}
</Card>

<style>
  p {
    font-size: var(--text-xs);
    line-height: 18px;
  }

  .settings {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 16px;
  }
</style>
