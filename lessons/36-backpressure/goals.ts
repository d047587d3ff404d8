import {
  defineCheck,
  msg,
  refuse,
  timeSpan,
  wantKeptUp,
  wantStore,
  wantWrittenBeforeAcked,
} from 'teacup/goals';
import type { Run } from 'teacup/goals';

const OTHER_BACKUP = ['6 latency ballots 55', '20 latency ballots 10'];

/** The batch with the longest delay of this kind. One that is not yet known counts up to the end of the run. */
function longest(run: Run, delay: 'schedulingDelay' | 'totalDelay') {
  return run.batches
    .map((batch) => ({ time: batch.time, ms: batch[delay] ?? run.timeMs - batch.time }))
    .reduce((worst, batch) => (batch.ms > worst.ms ? batch : worst), { time: 0, ms: 0 });
}

const peakLag = (run: Run) => Math.max(...run.moments.map((moment) => moment.topic('votes').lag));

export default defineCheck({
  trials: {
    spark: { hidden: 'spark', seeds: [1] },
    storm: { hidden: 'storm', seeds: [1] },
    sparkLater: { hidden: 'spark', actions: OTHER_BACKUP, seeds: [2] },
    stormLater: { hidden: 'storm', actions: OTHER_BACKUP, seeds: [3] },
  },
  goals: {
    batches: {
      on: ['spark', 'sparkLater'],
      judge(run) {
        const { batchIntervalMs } = run.spark.graph;
        if (batchIntervalMs > 1000)
          refuse(
            msg('A batch forms only every {interval}. One should form every second.', {
              interval: timeSpan(batchIntervalMs),
            }),
            { show: 'tab:streaming', atMs: 0 },
          );
        const { time, ms } = longest(run, 'totalDelay');
        if (ms <= 5500) return;
        refuse(
          msg(
            'In Spark, the batch that formed at {time} had a total delay of more than 5.5 s. The receiver read more than the database could save.',
            { time: timeSpan(time) },
          ),
          { show: 'column:total-delay', atMs: Math.min(time + ms + 1, run.timeMs) },
        );
      },
    },
    tuples: {
      on: ['storm', 'stormLater'],
      judge(run) {
        wantWrittenBeforeAcked(run, 'votes', 'votes', 'ballots');
        const { latencyMs, timeMs } = run
          .outcomes('votes')
          .reduce((worst, tree) => (tree.latencyMs > worst.latencyMs ? tree : worst));
        if (latencyMs <= 2000) return;
        refuse(
          msg(
            'In Storm, some votes took more than 2 s from emit to ack. The spout emitted more than the database could save.',
          ),
          { show: 'column:spouts/complete-latency', atMs: timeMs },
        );
      },
    },
    saved(run) {
      wantKeptUp(run, 'votes');
      const votes = run.records<{ id: number; song: number }>('votes');
      wantStore(
        run,
        'ballots',
        votes.map(({ id, song }) => [id, song]),
      );
    },
  },
  figures: {
    starter: { waits: (run) => longest(run, 'schedulingDelay').ms / 1000 },
    'the solution, on Spark': { sparkLag: peakLag, sparkMs: (run) => run.batches[2].totalDelay! },
    solution: { stormLag: peakLag, stormMs: (run) => run.at(3).spout('votes').completeLatency },
  },
});
