import { defineCheck, msg, preview, refuse, sumOf, timeSpan, wantNoFindings } from 'teacup/goals';
import type { Run } from 'teacup/goals';

const FRESH_MS = 8000;
const SLOW_LOAD_MS = 2800;

function percentOfInterval(run: Run): { median: number; p75: number } {
  const { load } = run.spark;
  if (!load) refuse(msg('No batch with rides in it was completed.'), { show: 'tab:streaming' });
  return { median: Math.round(load.median * 100), p75: Math.round(load.p75 * 100) };
}

/** When each ride arrived, and how long it then waited for its row, or has waited so far. */
function waits(run: Run) {
  const writtenMs = new Map(
    run
      .writes('warehouse')
      .reverse()
      .map(({ key, timeMs }) => [key, timeMs]),
  );
  const { rate } = run.topic('rides');
  return run.records<{ id: number; km: number }>('rides').map((ride, index) => {
    const untilMs = writtenMs.get(ride.id) ?? run.timeMs;
    const arrivedMs = (index * 1000) / rate;
    return { ...ride, arrivedMs, waitedMs: untilMs - arrivedMs };
  });
}

export default defineCheck({
  trials: {
    shown: { seeds: [1] },
    unseen: { hidden: 'night-fares', seeds: [2] },
    // Long enough to meet one load at any interval that keeps the fares fresh.
    stall: {
      actions: [`9 latency warehouse ${SLOW_LOAD_MS}`, '13 latency warehouse 800'],
      seconds: 30,
      seeds: [3],
    },
  },
  goals: {
    headroom: {
      on: ['shown', 'unseen'],
      judge(run) {
        const cores = sumOf(run.spark.graph.executors, (own) => own);
        if (cores > 6)
          refuse(
            msg('The job has {cores, plural, one {# core} other {# cores}} in all. It may have six.', {
              cores,
            }),
            { show: 'tab:streaming', atMs: 0 },
          );
        wantNoFindings(run, 'missing-await');
        const { median, p75 } = percentOfInterval(run);
        if (median > 85)
          refuse(
            msg(
              'The median batch took {share, number, percent} of the interval. It should take at most 85%.',
              { share: median / 100 },
            ),
            { show: 'tab:streaming' },
          );
        if (p75 > 95)
          refuse(
            msg(
              'The 75th percentile was {share, number, percent} of the interval. It should be at most 95%.',
              { share: p75 / 100 },
            ),
            { show: 'tab:streaming' },
          );
      },
    },
    recovers: {
      on: ['stall'],
      judge(run) {
        if (!run.batches.some(({ processingTime }) => (processingTime ?? 0) >= SLOW_LOAD_MS))
          refuse(msg('No batch waited for the slow load, so this run proves nothing.'), {
            show: 'column:processing-time',
          });
        const latest = run.batches.findLast(({ schedulingDelay }) => schedulingDelay !== null);
        if ((latest?.schedulingDelay ?? Infinity) <= 100) return;
        refuse(
          msg(
            'Long after the slow load, batches were still waiting in line. The job has too little time to spare.',
          ),
          { show: 'column:scheduling-delay' },
        );
      },
    },
    fresh: {
      on: ['shown', 'unseen'],
      judge(run) {
        const late = waits(run).find(({ waitedMs }) => waitedMs > FRESH_MS);
        if (!late) return;
        refuse(
          msg('A ride that arrived at {time} was still not in the warehouse 8 s later.', {
            time: timeSpan(late.arrivedMs),
          }),
          { show: 'tab:world', atMs: late.arrivedMs + FRESH_MS },
        );
      },
    },
    priced: {
      on: ['shown', 'unseen'],
      judge(run) {
        const fares = run.store('warehouse');
        const rides = waits(run).slice(0, Math.max(1, run.topic('rides').committed));
        for (const { id, km } of rides) {
          const due = run.hidden ? 5 + 3 * km : 3 + 2 * km;
          if (fares.get(id) === due) continue;
          refuse(
            fares.has(id)
              ? msg(
                  'The warehouse has the fare {fare} for ride {id}, but price gives {due, number} in this run.',
                  { fare: preview(fares.get(id)), id, due },
                )
              : msg('The warehouse has no fare for ride {id}.', { id }),
            { show: 'tab:world' },
          );
        }
      },
    },
  },
  figures: {
    starter: {
      takes: (run) => run.spark.load!.median,
      grows: (run) => (run.batches[11].schedulingDelay! - run.batches[1].schedulingDelay!) / 10,
    },
    'only just keeps up': { tight: (run) => percentOfInterval(run).median },
  },
});
