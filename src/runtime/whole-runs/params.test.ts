import { describe, expect, test } from 'vitest';
import { paramsFor } from '../../world/change';
import { run, topology } from '../testing/runs';

const withParam = (body) => `import { param } from 'teacup'; ${topology(body)}`;

const PIPELINE = withParam(`
  const orders = topic('orders', { rate: 100, record: (id) => ({ id }) });
  const db = store('db', { latencyMs: param('ms', 50) });
  const label = param('label', 'a'), loud = param('loud', false);
  class Save extends BaseBasicBolt {
    times = param('times', 1);
    async execute(tuple) { await db.put(tuple.getValue(0), [label, loud, this.times, param('ms', 50)]); }
  }
  builder.setSpout('orders', () => new TopicSpout(orders, ['id']));
  builder.setBolt('save', () => new Save(), 2).setNumTasks(4).shuffleGrouping('orders');`);

describe('param', () => {
  test('gives its default, or the given value as the type of its default, in every worker', async () => {
    const firstValue = async (params) =>
      (await run(PIPELINE, { seconds: 1, params })).stores[0].entries[0][1];
    expect(await firstValue({})).toEqual(['a', false, 1, 50]);
    expect(await firstValue({ ms: '2.5', label: '007', loud: 'TRUE', times: 0 })).toEqual([
      '007',
      true,
      0,
      2.5,
    ]);
  });

  test.each([
    [{ mss: '1' }, "no 'mss' to set. It has 'ms', 'label', 'loud'"],
    [{ ms: '' }, "'ms' takes a number, not ''"],
    [{ ms: '1,000' }, "'ms' takes a number"],
    [{ loud: '1' }, "'loud' takes true or false"],
    [{ 'executors:safe': '2' }, "It has 'executors:orders' and 'executors:save'"],
    [{ 'executors:save': '0' }, 'executors:save must be a whole number from 1'],
    [{ 'maxPending:save': '5' }, "It has 'maxPending:orders'"],
    [{ 'setting:topology.wokers': '2' }, "no setting 'topology.wokers'"],
    [{ 'topology.workers': '2' }, "its name here is 'setting:topology.workers'"],
    [{ 'parallelism:save': '2' }, /It has .*'executors:save'/],
    [{ 'spark:cores': '2' }, "no 'spark:cores' to set"],
  ])('%j is refused', (params, cause) => expect(run(PIPELINE, { params })).rejects.toThrow(cause));

  test.each([
    [`param('n', null)`, 'must be a finite number, a string, or true or false'],
    [`param('n', 1); param('n', 2)`, 'already has the default 1'],
    [`param('rate:orders', 1)`, 'cannot be named'],
  ])('%s is refused', (code, cause) => expect(run(withParam(code))).rejects.toThrow(cause));

  test('that is first named during the run is refused', async () => {
    const { warnings } = await run(PIPELINE.replace('this.times,', "param('late', 1),"), { seconds: 1 });
    expect(warnings[0].message).toContain('param() belongs at the top level');
  });
});

describe('a change', () => {
  const changed = (program, ...changes) =>
    run(program, { seconds: 5, params: paramsFor(changes.map(([what, of, to]) => ({ what, of, to }))) });

  test('of executors brings the tasks that they need', async () => {
    const { row } = await changed(PIPELINE, ['executors', 'save', 10]);
    expect(row('save')).toMatchObject({ executors: 10, tasks: 10 });
    expect(row('orders').acked).toBeGreaterThan(490);
  });

  test.each([
    ['maxPending', 'orders', 1, 100],
    ['connections', 'db', 1, 100],
    ['rate', 'orders', 10, 50],
    ['setting', 'topology.max.spout.pending', 1, 100],
  ])('of %s limits the throughput', async (what, of, to, acked) => {
    const { row } = await changed(PIPELINE, [what, of, to]);
    expect(Math.abs(row('orders').acked - acked)).toBeLessThanOrEqual(2);
  });

  test('of the slots bounds the workers', async () => {
    const { topology } = await changed(PIPELINE, ['setting', 'topology.workers', 5], ['cluster', 'slots', 1]);
    expect(topology!.workersTotal).toBe(3);
  });

  const JOB = `import { Seconds, SparkConf, StreamingContext } from 'spark'; import { topic, work } from 'teacup';
    const conf = new SparkConf().set('spark.executor.cores', 2).set('spark.executor.instances', 1);
    const ssc = new StreamingContext(conf, Seconds(1));
    ssc.directStream(topic('t', { rate: 60, record: (i) => i })).map(() => work(10)).foreachRDD((rdd) => rdd.count());
    ssc.start();`;

  test("of Spark's cores and partitions shares out a batch", async () => {
    const batchMs = async (...changes) => (await changed(JOB, ...changes)).batches[1].processingTime;
    expect(await batchMs(['cores', '', 3])).toBeGreaterThan(600);
    for (const spread of [
      ['partitions', 't', 3],
      ['repartition', 'map', 3],
    ]) {
      expect(await batchMs(spread)).toBeGreaterThan(400);
      expect(await batchMs(spread, ['cores', '', 3])).toBeLessThan(260);
    }
  });

  test("of Spark's interval and settings sizes a batch", async () => {
    const cap = ['setting', 'spark.streaming.kafka.maxRatePerPartition', 10];
    expect((await changed(JOB, ['batchInterval', '', 500])).batches[1].records).toBe(30);
    expect((await changed(JOB, cap)).batches[1].records).toBe(10);
  });
});
