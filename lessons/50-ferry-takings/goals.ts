import { defineCheck, msg, preview, refuse, sumOf, wantAckedBeforeCrash, wantKeptUp } from 'teacup/goals';
import type { Run } from 'teacup/goals';

interface Sale {
  ticket: string;
  route: string;
  pence: number;
}

const GRACE_SECONDS = 5;
/** The last rows are arriving then. */
const LATE_SECONDS = 9;

/** Of the rows that had arrived by that second. */
function totalsAt(run: Run, seconds: number) {
  const arrived = run.records<Sale>('tickets').slice(0, run.at(seconds).topic('tickets').produced);
  const totals = new Map<string, number>();
  for (const { route, pence } of new Map(arrived.map((sale) => [sale.ticket, sale])).values())
    totals.set(route, (totals.get(route) ?? 0) + pence);
  return totals;
}

function exact(run: Run) {
  const held = run.store('takings');
  for (const [route, due] of totalsAt(run, run.moments.length - 1))
    if (held.get(route) !== due)
      refuse(
        held.has(route)
          ? msg("The total of ''{route}'' ends as {total}. It should be {due, number, ::group-off}.", {
              route,
              total: preview(held.get(route)),
              due,
            })
          : msg("The store has no total for ''{route}''. It should be {due, number}.", { route, due }),
        { show: 'tab:world' },
      );
  wantKeptUp(run, 'tickets');
}

function fresh(run: Run) {
  for (let seconds = GRACE_SECONDS; seconds < run.moments.length; seconds++) {
    const held = run.store('takings', seconds);
    for (const [route, due] of totalsAt(run, seconds - GRACE_SECONDS))
      if (!(Number(held.get(route)) >= due))
        refuse(
          msg(
            "The total of ''{route}'' is more than five seconds behind. By this moment, it should be at least {due, number}.",
            { route, due },
          ),
          { show: 'tab:world', atMs: seconds * 1000 },
        );
  }
}

const crashesAt = (...seconds: number[]) => ({
  hidden: 'other-day',
  actions: seconds.map((second) => `${second} stop worker:1`),
  seconds: 45,
  seeds: [2],
});

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    crash: { actions: ['4.9 stop worker:1'], seconds: 45, seeds: [1] },
    late: { actions: [`${LATE_SECONDS}.5 stop worker:1`], seconds: 45, seeds: [1] },
    calm: { hidden: 'other-day', seeds: [1] },
    // A store call takes 30 ms, so these fall in each of a ticket's first four calls.
    first: crashesAt(2.52, 9.3),
    second: crashesAt(3.3, 9.93),
    third: crashesAt(4.58, 11.06),
    fourth: crashesAt(5.36, 11.69),
    // No crash can fall between a call that takes no time and the next one, but a refusal can.
    outage: { ...crashesAt(), actions: ['3 stop store:takings', '4 start store:takings'] },
  },
  goals: {
    exact: { on: ['shown', 'calm'], judge: exact },
    fresh: { on: ['shown', 'calm'], judge: fresh },
    crashes: {
      on: ['crash', 'late', 'first', 'second', 'third', 'fourth', 'outage'],
      judge(run) {
        exact(run);
        const isCalmTillLate = run.at(LATE_SECONDS).cluster.workers.every(({ restarts }) => restarts === 0);
        if (!run.hidden && isCalmTillLate) wantAckedBeforeCrash(run, 'tickets', LATE_SECONDS);
      },
    },
  },
  figures: {
    starter: {
      rows: (run) => run.records('tickets').length,
      tickets: (run) => new Set(run.records<Sale>('tickets').map(({ ticket }) => ticket)).size,
      due: (run) => sumOf([...totalsAt(run, run.moments.length - 1).values()], (pence) => pence),
      total: (run) => sumOf([...run.store<number>('takings').values()], (pence) => pence),
    },
  },
});
