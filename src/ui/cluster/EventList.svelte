<script lang="ts">
  import { lossText, type Loss } from '../../insight/state/losses';
  import type { ClusterEvent, ClusterEventKind, ClusterPart } from '../../storm/cluster/view';
  import { clockTime } from '../common/format';
  import { t } from '../common/language.svelte';
  import Say from '../common/Say.svelte';

  /** Whose doing each kind of event is, and how it is coloured. */
  const KINDS: Record<ClusterEventKind, [by: ClusterPart, tone?: string]> = {
    action: ['workers', 'accent'],
    refused: ['workers', 'fail'],
    'worker-waits': ['workers', 'warn'],
    connected: ['workers'],
    thaw: ['workers'],
    'worker-exit': ['workers'],
    'worker-crash': ['workers', 'fail'],
    launch: ['supervisors'],
    relaunch: ['supervisors'],
    'exit-seen': ['supervisors', 'warn'],
    'heartbeat-old': ['supervisors', 'warn'],
    killed: ['supervisors', 'warn'],
    'supervisor-exit': ['supervisors', 'fail'],
    'session-expired': ['zookeeper', 'warn'],
    status: ['nimbus'],
    removed: ['nimbus'],
    'given-up': ['nimbus', 'warn'],
    assignment: ['nimbus'],
    'no-slot': ['nimbus', 'warn'],
    'scheduler-error': ['nimbus', 'fail'],
    blacklisted: ['nimbus', 'warn'],
    'off-blacklist': ['nimbus'],
    'nimbus-waits': ['nimbus', 'warn'],
    'nimbus-resumes': ['nimbus'],
    'nimbus-exit': ['nimbus', 'fail'],
  };

  const {
    events,
    losses,
    shows,
  }: { events: ClusterEvent[]; losses: Loss[]; shows(part: ClusterPart): boolean } = $props();

  const lines = $derived(
    [
      ...events
        .filter(({ kind }) => shows(KINDS[kind][0]))
        .map(({ timeMs, kind, message }) => ({ timeMs, message, tone: KINDS[kind][1] })),
      ...losses
        .filter(({ timeMs }) => timeMs >= (events[0]?.timeMs ?? 0))
        .flatMap(({ timeMs, losers }) =>
          losers.toReversed().map((loser) => ({ timeMs, message: lossText(loser), tone: 'warn' })),
        ),
    ].sort((one, other) => one.timeMs - other.timeMs),
  );
  const titleId = $props.id();
</script>

{#if lines.length > 0}<section aria-labelledby={titleId}>
    <h3 id={titleId}>{t('Timeline')} <span class="muted">{t('newest first')}</span></h3>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
    <ol class="bare" tabindex="0" aria-label={t('Cluster events')}>
      {#each lines.toReversed() as { timeMs, tone, message }, index (index)}
        <li data-tone={tone}>
          <span class="number muted">{clockTime(timeMs, 1)}</span>
          <p><Say text={message} /></p>
        </li>
      {/each}
    </ol>
  </section>{/if}

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 64px;
  }

  h3 {
    padding: 6px 12px 2px;
  }

  h3 span {
    margin-left: 4px;
    font-size: var(--text-xs);
    font-weight: 400;
  }

  ol {
    padding: 0 12px 8px;
    overflow: auto;
    outline-offset: -2px;
    font-size: var(--text-sm);
  }

  li {
    display: grid;
    grid-template-columns: minmax(38px, auto) 1fr;
    gap: 8px;
    padding: 2px 0;
    overflow-wrap: anywhere;
  }

  li :global(b) {
    font-weight: 600;
  }

  [data-tone='accent'] :global(b) {
    color: var(--accent);
  }

  [data-tone='fail'] :global(b) {
    color: var(--fail);
  }

  [data-tone='warn'] :global(b) {
    color: var(--warn);
  }
</style>
