import { defineCheck, msg, refuse, tally, wantAckedBeforeCrash, wantWrittenBy } from 'teacup/goals';
import type { Run } from 'teacup/goals';

const teasSold = (run: Run): string[] => run.records<{ tea: string }>('orders').map(({ tea }) => tea);

function wantCountCrashed(run: Run): void {
  const holders = run.tasks('count').map((task) => run.workerOf(task));
  if (run.cluster.workers.some(({ number, restarts }) => holders.includes(number) && restarts > 0)) return;
  refuse(msg("The crash did not reach ''count'', so this run proves nothing. Keep to one worker."), {
    show: 'tab:cluster',
  });
}

/** At least once: no fewer than were sold, and no more than the spout emitted. */
function wantCounted(run: Run, key: string, sold: number, emitted: number): void {
  wantCountCrashed(run);
  if (!run.hidden) wantAckedBeforeCrash(run, 'orders', 12);
  wantWrittenBy(run, 'board', 'show');
  const shown = run.store<number>('board').get(key) ?? 0;
  if (shown >= sold && shown <= emitted) return;
  refuse(
    shown > emitted
      ? msg(
          "The board shows {shown, number} under ''{key}''. Even with the replays, it should be at most {emitted, number}.",
          { shown, key, emitted },
        )
      : msg("The board shows {shown, number} under ''{key}''. It should be at least {sold, number}.", {
          shown,
          key,
          sold,
        }),
    { show: 'store:board' },
  );
}

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-teas', seeds: [2], actions: ['7 stop worker:1', '16.2 stop worker:1'] },
  },
  goals: {
    saved(run) {
      const rows = [...run.store<{ key?: unknown } | null>('saved').values()];
      if (rows.some((row) => row?.key !== undefined) && run.writers('saved').includes('count')) return;
      refuse(msg("No checkpoint of ''count'' is in the store ''saved''."), { show: 'tab:world' });
    },
    teas(run) {
      const emitted = tally(run.emitted('orders').map(({ fields }) => fields.tea));
      for (const [tea, sold] of tally(teasSold(run))) wantCounted(run, tea, sold, emitted.get(tea) ?? 0);
    },
    all: (run) => wantCounted(run, 'all', teasSold(run).length, run.emitted('orders').length),
  },
  figures: {
    starter: { latency: (run) => Number(run.spout('orders').completeLatency) },
    solution: {
      counted: (run) => run.store<number>('board').get('all')!,
      sold: (run) => teasSold(run).length,
    },
  },
});
