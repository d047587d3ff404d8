import { defineCheck, msg, refuse, sentences, sumOf, timeSpan, wantStore } from 'teacup/goals';
import type { Run } from 'teacup/goals';

function wantPlates(run: Run, prefix: string): void {
  const photos = ['north', 'south'].flatMap((name) => run.records<{ id: string; pixels: number }>(name));
  wantStore(
    run,
    'plates',
    photos.map(({ id, pixels }) => [id, `${prefix} ${pixels}`]),
  );
}

/** How a slow batch used the cores. */
function cause(run: Run, partitions: number) {
  const { executors, inputs, outputs } = run.spark.graph;
  const free = sumOf(executors, (own) => own) - inputs.filter(({ kind }) => kind === 'receiver').length;
  if (free <= 0 || partitions === free || outputs.flat(2).includes('repartition')) return null;
  if (partitions > free)
    return msg(
      'It had {partitions, number} partitions for {free, plural, one {# free core} other {# free cores}}, so its tasks ran in {waves, number} waves.',
      { partitions, free, waves: Math.ceil(partitions / free) },
    );
  return msg(
    'It had only {partitions, plural, one {# partition} other {# partitions}}, so some of the {free, number} free cores had nothing to do. If you call repartition, go on from what it returns, since it leaves the original as it was.',
    { partitions, free },
  );
}

export default defineCheck({
  trials: { unseen: { hidden: 'other-cars', seconds: 24 } },
  goals: {
    cores(run) {
      const cores = sumOf(run.spark.graph.executors, (own) => own);
      if (cores <= 8) return;
      refuse(
        msg('The job has {cores, plural, one {# core} other {# cores}} in all. It may have eight.', {
          cores,
        }),
        { show: 'tab:streaming', atMs: 0 },
      );
    },
    inTime(run) {
      const { batchIntervalMs } = run.spark.graph;
      if (batchIntervalMs > 2000)
        refuse(
          msg('A batch forms only every {interval}. One should form at least every 2 s.', {
            interval: timeSpan(batchIntervalMs),
          }),
          { show: 'tab:streaming', atMs: 0 },
        );
      const writes = run.writes('plates');
      let photos = 0;
      for (const { time, records, partitions, totalDelay } of run.batches) {
        const dueMs = time + batchIntervalMs;
        if (dueMs > run.timeMs) break;
        if (totalDelay === null || totalDelay > batchIntervalMs)
          refuse(
            sentences(
              msg('The batch that formed at {time} had not ended when the next one formed.', {
                time: timeSpan(time),
              }),
              cause(run, partitions),
            ),
            { show: 'column:processing-time', atMs: totalDelay === null ? dueMs : time + totalDelay + 1 },
          );
        photos += records;
        if (writes.filter(({ timeMs }) => timeMs <= dueMs).length < photos)
          refuse(
            msg('The batch that formed at {time} ended in time, but without reading all its plates.', {
              time: timeSpan(time),
            }),
            { show: 'tab:world', atMs: dueMs },
          );
      }
    },
    read: (run) => wantPlates(run, 'CUP'),
  },
  figures: {
    'adds cores, but no partitions': {
      partitions: (run) => run.batches[1].partitions,
      photos: (run) => run.batches[1].records,
      seconds: (run) => run.batches[1].processingTime! / 1000,
    },
  },
});
