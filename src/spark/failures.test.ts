import { expect, test } from 'vitest';
import oracle from './testing/api-oracle.json';
import { logged, runJob } from './testing/jobs';

/** Ten records a batch. The third batch fails. */
const failing = (input, ending = '', commit = '') => `
  const out = store('out');
  const stream = ssc.${input}(topic('t', { rate: 10, record: (id) => ({ id }) }));
  stream.foreachRDD(async (rdd, ms) => {
    await rdd.foreach(({ id }) => { if (ms === 3000) throw new Error('boom'); return out.put(id, 1); });
    ${commit}
  });
  ${ending}`;

const CATCH = "ssc.awaitTermination().catch(() => console.log('caught'));";

test.each([
  ['is not called', ''],
  ['is called', 'ssc.awaitTermination();'],
  ['is awaited', '(async () => { await ssc.awaitTermination(); console.log("after"); })();'],
  ['throws again', 'ssc.awaitTermination().catch(async (error) => { throw error; });'],
])(
  'a failed batch ends the application, and is not committed, if awaitTermination %s',
  async (_name, ending) => {
    const run = await runJob(failing('directStream', ending), { seconds: 10 });
    expect(run.batches.map(({ time }) => time)).toEqual([1000, 2000, 3000]);
    expect(run.topics[0]).toMatchObject({ produced: 100, committed: 20, lost: 0 });
    expect(run.warnings).toEqual([
      { message: expect.stringMatching(/application has ended.*batch 3000 ms.*boom$/), line: 9 },
    ]);
    expect(run.findings).toMatchObject([{ kind: 'batch-failed', active: true }]);
    expect(logged(run)).not.toContain('after');
  },
);

test('what waits in line, or runs beside it, ends with the application', async () => {
  const run = await runJob(
    `const stream = ssc.queueStream([[1], [2], [3]]);
     stream.foreachRDD(async (rdd, ms) => { await rdd.foreach(() => sleep(2500)); throw 'boom'; });
     stream.foreachRDD((rdd) => rdd.foreachPartition(() => sleep(2600)).then(() => console.log('second')));
     ssc.awaitTermination();`,
    { master: 'local[8]', conf: { 'spark.streaming.concurrentJobs': 2 }, seconds: 10 },
  );
  expect(run.batches.map(({ processingTime }) => processingTime)).toEqual([2525, null, null]);
  expect(run.batches[1].schedulingDelay).toBeNull();
  expect(logged(run)).not.toContain('second');
});

test.each(['directStream', 'receiverStream'])(
  'if the error is caught, later batches of %s run, and commits stop short of the failed one',
  async (input) => {
    const run = await runJob(failing(input, CATCH), { seconds: 9.5 });
    expect(run.batches).toHaveLength(9);
    expect(run.topics[0].committed).toBe(run.batches[0].records + run.batches[1].records);
    expect(run.stores[0].writes).toBe(run.topics[0].committed + 60);
    expect(run.findings).toMatchObject([
      { kind: 'batch-failed', active: true, message: expect.stringMatching(/lag/) },
    ]);
  },
);

test('a program that commits for itself can commit past a failed batch, and so lose it', async () => {
  const run = await runJob(failing('directStream', CATCH, 'stream.commitAsync(rdd.offsetRanges());'), {
    seconds: 9.5,
  });
  expect(run.topics[0]).toMatchObject({ committed: 80, lost: 10 });
});

test('once a program commits for itself, nothing else is committed', async () => {
  const commit = 'if (ms === 1000) stream.commitAsync(rdd.offsetRanges());';
  expect((await runJob(failing('directStream', '', commit))).topics[0].committed).toBe(10);
});

test.each([
  ['output', 'words.foreachRDD((rdd, ms) => boom(ms));'],
  ['transform', 'words = words.transform((rdd, ms) => (boom(ms), rdd));'],
])('after a failed %s, a driver that survives sees what Spark’s saw', async (where, line) => {
  const run = await runJob(
    `const boom = (ms) => { if (ms === 2000) throw new Error('boom'); };
     let words = ssc.queueStream([['a'], ['b'], ['c']]);
     ${line}
     words.foreachRDD(async (rdd) => console.log('saw', ...(await rdd.collect())));
     ssc.awaitTermination().catch((error) => console.log('awaitTermination threw', error.message));`,
    { seconds: 3.5 },
  );
  const real = oracle.failures[where].map((row) => (row.output ? `saw ${row.output}` : row));
  expect(
    logged(run)
      .filter((text) => !text.includes('failed for'))
      .sort(),
  ).toEqual(real.sort());
});

test('awaitTermination ends at once if the job has been stopped already', async () => {
  const run = await runJob(
    `ssc.queueStream([]).foreachRDD(() => {});
     setTimeout(async () => { ssc.stop(); await ssc.awaitTermination(); console.log('ended'); }, 1500);`,
    { seconds: 3 },
  );
  expect([logged(run), run.warnings]).toEqual([['ended'], []]);
});

test('stop lets the running batch finish, starts no other, and ends awaitTermination', async () => {
  const run = await runJob(
    `ssc.directStream(topic('t', { rate: 10, record: String })).foreachRDD(() => sleep(1500));
     setTimeout(() => ssc.stop(), 3200);
     ssc.awaitTermination().then(() => console.log('ended'));`,
    { seconds: 10 },
  );
  expect(run.batches.map(({ totalDelay }) => totalDelay)).toEqual([1500, 2000, null]);
  expect([run.topics[0].committed, logged(run), run.warnings]).toEqual([20, ['ended'], []]);
});
