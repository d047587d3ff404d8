import {
  defineCheck,
  groupBy,
  msg,
  preview,
  refuse,
  sumOf,
  wantAckedBeforeCrash,
  wantKeptUp,
  wantStore,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

const giftsOf = (run: Run) => run.records<{ gift: string; fund: string; pounds: number }>('gifts');

function totalsRight(run: Run) {
  for (const [fund, gifts] of groupBy(giftsOf(run), ({ fund }) => fund)) {
    const given = sumOf(gifts, ({ pounds }) => pounds);
    const total = run.store('accounts').get(fund);
    if (total === given) continue;
    refuse(
      total === undefined
        ? msg("People gave £{given, number} to ''{fund}'', but ''accounts'' has no total under that name.", {
            given,
            fund,
          })
        : msg("People gave £{given, number} to ''{fund}'', but its total in ''accounts'' is {total}.", {
            given,
            fund,
            total: preview(total),
          }),
      { show: 'store:accounts' },
    );
  }
}

/** With more workers the crash may miss a bolt, and what it remembers would then seem to be safe. */
function notesAreSafe(run: Run) {
  const funds = new Set<unknown>(giftsOf(run).map(({ fund }) => fund));
  const hasNotes = run.stores.some(
    (store) =>
      store !== 'mail' && run.writes(store).some(({ key }) => store !== 'accounts' || !funds.has(key)),
  );
  if (hasNotes) return;
  refuse(
    msg(
      'No store says which gifts have been added. The totals are right only because the crash missed the worker that remembers them.',
    ),
    { show: 'store:accounts' },
  );
}

/** A store call takes 100 ms, so these crashes fall in the first, second, third and fourth call for one gift. */
const crashAt = (seconds: number) => ({
  hidden: 'other-gifts',
  actions: [`${seconds} stop worker:1`],
  seconds: 14,
  seeds: [1],
});

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'other-gifts', seeds: [2, 3] },
    first: crashAt(2.55),
    second: crashAt(2.65),
    third: crashAt(2.75),
    fourth: crashAt(2.85),
    // No crash can fall between a call that takes no time and the next one, but a refusal can.
    outage: { ...crashAt(0), actions: ['2.45 stop store:accounts', '2.95 start store:accounts'] },
  },
  goals: {
    totals: { on: ['shown', 'unseen'], judge: totalsRight },
    thanked: {
      on: ['shown', 'unseen'],
      judge(run) {
        wantStore(
          run,
          'mail',
          giftsOf(run).map(({ gift }) => [gift, 'thanked']),
        );
        wantKeptUp(run, 'gifts');
      },
    },
    crash: {
      on: ['first', 'second', 'third', 'fourth', 'outage'],
      judge(run) {
        totalsRight(run);
        wantAckedBeforeCrash(run, 'gifts', 2);
        if (run.topology.workersTotal > 1) notesAreSafe(run);
      },
    },
  },
  figures: {
    starter: {
      gifts: (run) => giftsOf(run).length,
      bounced: (run) => run.bolt('thank').failed,
      executed: (run) => run.bolt('total').executed,
      total: (run) => run.store<number>('accounts').get('roof')!,
    },
  },
});
