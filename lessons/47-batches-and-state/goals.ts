import { defineCheck, msg, refuse, sumOf, tally, wantEveryWorkerCrashed, wantTotals } from 'teacup/goals';
import type { Run } from 'teacup/goals';

/** A batch begins at 5 s, and its read and its write take 100 ms each. These fall in the read, in the write and after it. */
const CRASHES = Object.fromEntries(
  [5.05, 5.15, 5.25].map((seconds) => [
    `crash at ${seconds}`,
    { hidden: 'other-teas', seeds: [2], actions: [`${seconds} stop worker:1`] },
  ]),
);

/** No crash can fall between a call that takes no time and the next one, but a refusal can. */
const OUTAGE = {
  hidden: 'other-teas',
  seeds: [2],
  seconds: 18,
  actions: ['4.95 stop store:sold', '5.45 start store:sold', '12 stop worker:1'],
};

function wantCounted(run: Run): void {
  wantTotals(run, 'sold', tally(run.records<{ tea: string }>('orders').map(({ tea }) => tea)));
}

export default defineCheck<string>({
  trials: { shown: { seeds: [1] }, ...CRASHES, outage: OUTAGE },
  goals: {
    refused: {
      on: ['shown'],
      judge(run) {
        if (!run.attempts.some(({ attempt }) => attempt > 0))
          refuse(
            msg('No batch was replayed, so this run proves nothing. Keep the card reader in the chain.'),
            {
              show: 'tab:batches',
            },
          );
        wantCounted(run);
      },
    },
    crashed: {
      on: [...Object.keys(CRASHES), 'outage'],
      judge(run) {
        wantEveryWorkerCrashed(run);
        wantCounted(run);
        if (run.attempts.filter(({ timeMs }) => timeMs < 5000).length < 9)
          refuse(
            msg(
              'Too few batches began before the crash, so this run proves nothing. Keep to two batches a second.',
            ),
            {
              show: 'tab:batches',
              atMs: 5000,
            },
          );
      },
    },
  },
  figures: {
    starter: {
      replayed: (run) => run.attempts.find(({ attempt }) => attempt > 0)!.tuples,
      counted: (run) => sumOf(run.store<number>('sold').values(), (cups) => cups),
      orders: (run) => run.records('orders').length,
    },
  },
});
