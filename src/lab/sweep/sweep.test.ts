import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { runnerHere } from '../../runtime/runner/testing/lanes';
import { begin, run, topology } from '../../runtime/testing/runs';
import { readLink } from '../../workspace/link';
import type { Program } from '../../workspace/program';
import { parseTimedAction } from '../../world/action-text';
import { paramsFor } from '../../world/change';
import { RECORDERS } from '../recorders';
import { SharedSweep, shareSweep } from './shared-sweep';
import { smallestOf } from './smallest';
import { axisOf, runSweep } from './sweep';
import { verdictOf } from './wording';

async function sweep(code, vary, { seconds = 30, seed = 1, params = {}, actions = [] as string[] } = {}) {
  const program = runnerHere(RECORDERS).load({ 'main.ts': code });
  const axes = Object.entries<string>(vary).map(([name, list]) => axisOf(name, list));
  const done = await runSweep(program, axes, {
    seed,
    params,
    actions: actions.map(parseTimedAction),
    seconds,
  });
  const cells = done.cells.map((cell) => cell!);
  const smallest = smallestOf(done.axes, cells).map(({ params }) => params);
  return { done, cells, smallest, keepsUp: cells.map((cell) => cell.keepsUp) };
}

/** One queue: a topic, and a bolt that takes `ms` for each record. */
const queue = ({ rate = "param('rate', 40)", wait = 'ms', more = '', bolt = '' } = {}) =>
  `import { param } from 'teacup'; ${topology(`
  const ms = param('ms', 100);
  const jobs = topic('jobs', { rate: ${rate}, record: (id) => ({ id }), ${more} });
  class Serve extends BaseBasicBolt { async execute() { await sleep(${wait}); } }
  builder.setSpout('jobs', () => new TopicSpout(jobs, ['id']));
  builder.setBolt('serve', ${bolt || '() => new Serve()'}, param('servers', 1)).shuffleGrouping('jobs');
  conf.put(Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING, true); conf.setMessageTimeoutSecs(120);`)}`;

describe("a sweep of a plain queue agrees with Little's law:", () => {
  test('the busy servers are the rate times the time of a call', async () => {
    const { cells, keepsUp, smallest } = await sweep(queue(), {
      rate: '15,35',
      'executors:serve': '1,2,3,4,8',
    });
    for (const { params, throughput, capacity } of cells) {
      const servers = Number(params['executors:serve']);
      const rate = Math.min(Number(params.rate), servers / 0.1);
      expect(throughput! / rate).toBeCloseTo(1, 1);
      expect((capacity! * servers) / (rate * 0.1)).toBeCloseTo(1, 1);
    }
    expect(keepsUp).toEqual([false, true, true, true, true, false, false, false, true, true]);
    expect(smallest).toEqual([
      { rate: 15, 'executors:serve': 2 },
      { rate: 35, 'executors:serve': 4 },
    ]);
  });

  test('the tuples in flight are the throughput times the latency', async () => {
    const { cells } = await sweep(queue({ more: 'backlog: 1000' }), {
      servers: '1,4',
      'maxPending:jobs': '1,3,8',
    });
    for (const { params, throughput, completeLatency } of cells)
      expect((throughput! * completeLatency!) / 1000 / Number(params['maxPending:jobs'])).toBeCloseTo(1, 1);
  });
});

test('a cell has the figures of the run that it opens as', async () => {
  const [cell] = (await sweep(queue(), { servers: '3' }, { seed: 7 })).cells;
  const { row, topics } = await run(queue(), { seconds: 30, seed: 7, params: cell.params });
  expect(cell).toMatchObject({
    lag: topics[0].lag,
    capacity: row('serve').capacity,
    completeLatency: row('jobs').completeLatency,
  });
  expect(cell.throughput).toBeCloseTo(row('jobs').acked / 30);
});

describe('a run keeps up', () => {
  const verdicts = async (code, vary, options?) => (await sweep(code, vary, options)).keepsUp;

  test.each([10, 30])('up to its limit and no further, in %i seconds', async (seconds) => {
    const vary = { 'rate:jobs': '99,101' };
    expect(await verdicts(queue(), vary, { seconds, params: { ms: 10 } })).toEqual([true, false]);
    expect(await verdicts(queue(), vary, { seconds, params: { ms: 10, 'maxPending:jobs': 5 } })).toEqual([
      true,
      false,
    ]);
  });

  test('though uneven calls make its queue wander', async () => {
    const uneven = queue({ wait: '-ms * Math.log(1 - Math.random())' });
    for (const seed of [1, 2, 3, 4])
      expect(await verdicts(uneven, { rate: '40,65' }, { seed, params: { ms: 20 } })).toEqual([true, false]);
  });

  test('while it works off a backlog or a burst, but not when overload begins late', async () => {
    expect(await verdicts(queue({ more: 'backlog: 500' }), { rate: '5' })).toEqual([true]);
    expect(await verdicts(queue({ rate: '(s) => (s > 8 && s < 23 ? 30 : 2)' }), { servers: '1' })).toEqual([
      true,
    ]);
    expect(await verdicts(queue({ more: 'limit: 560' }), { rate: '200' })).toEqual([true]);
    expect(await verdicts(queue(), { rate: '5' }, { actions: ['24 rate jobs 20'] })).toEqual([false]);
  });

  test.each([30, 120])('only if it did so before its input ended, in %i seconds', async (seconds) => {
    const { cells, smallest } = await sweep(queue({ more: 'limit: 560' }), { servers: '1,3,5' }, { seconds });
    expect(smallest).toEqual([{ servers: 5 }]);
    expect(inEnglish(verdictOf(cells[1]))).toBe(
      "The lag of 'jobs' grows. That stops only when the input ends, at 14 s.",
    );
    const held = await sweep(
      queue({ more: 'limit: 560' }),
      { servers: '3,5' },
      { seconds, params: { 'maxPending:jobs': 10 } },
    );
    expect(held.cells.map(({ growing }) => growing)).toEqual([
      { kind: 'lag', of: 'jobs', untilSeconds: 14 },
      null,
    ]);
  });

  test('though a fault came just before its input ended', async () => {
    const options = { seconds: 60, actions: ['21 freeze worker:1 8'] };
    expect(await verdicts(queue({ more: 'limit: 125' }), { rate: '5' }, options)).toEqual([true]);
  });

  test('though a window fills and empties', async () => {
    const bolt =
      "() => new (class extends BaseWindowedBolt { execute() {} })().withTumblingWindow(Duration.seconds(param('window', 1)))";
    for (const more of ['', 'limit: 400', 'limit: 1000'])
      expect(await verdicts(queue({ bolt, more }), { window: '1,4,7,8,11,13' })).not.toContain(false);
  });

  test('but not if its commits are stuck, or calls pile up behind a bolt that does not wait', async () => {
    const poison =
      '() => new (class extends BaseRichBolt { execute(t) { if (t.getValue(0) !== 5) this.collector.ack(t); } })()';
    expect(inEnglish(verdictOf((await sweep(queue({ bolt: poison }), { rate: '5' })).cells[0]))).toBe(
      "The lag of 'jobs' grows.",
    );
    const hasty =
      "((db) => () => new (class extends BaseBasicBolt { execute() { db.put(1, 1); } })())(store('db', { latencyMs: 100 }))";
    const { cells } = await sweep(queue({ bolt: hasty }), { 'connections:db': '3,5' });
    expect(cells.map(({ growing }) => growing)).toEqual([{ kind: 'calls', of: 'db' }, null]);
  });
});

test('a topology that finishes nothing does not keep up, though it has no lag', async () => {
  const code = `import { param } from 'teacup'; ${topology(`
    const acks = param('acks', true);
    class Ids extends BaseRichSpout { id = 0;
      declareOutputFields(declarer) { declarer.declare(['id']); }
      async nextTuple() { await sleep(50); this.collector.emit([1], this.id++); } }
    builder.setSpout('ids', () => new Ids());
    builder.setBolt('b', () => new (class extends BaseRichBolt { execute(t) { if (acks) this.collector.ack(t); } })()).shuffleGrouping('ids');
    conf.setMaxSpoutPending(5);`)}`;
  const { cells } = await sweep(code, { acks: 'true,false' }, { seconds: 6 });
  expect(cells.map((cell) => inEnglish(verdictOf(cell)))).toEqual(['It keeps up.', 'It finishes nothing.']);
});

describe('in Spark', () => {
  const JOB = `import { Seconds, SparkConf, StreamingContext } from 'spark'; import { param, topic, work } from 'teacup';
    const ssc = new StreamingContext(new SparkConf(), Seconds(1)); const ms = param('ms', 50);
    ssc.directStream(topic('t', { rate: 60, partitions: 12, record: (i) => i })).map(() => work(ms)).foreachRDD((rdd) => rdd.count());
    ssc.start();`;

  test('a batch must take less than its interval', async () => {
    const { cells, keepsUp, smallest } = await sweep(JOB, { 'spark:cores': '1,3,4,6' });
    expect(keepsUp).toEqual([false, false, true, true]);
    expect(cells.map(({ capacity }) => Math.round(capacity! * 4) / 4)).toEqual([3, 1, 0.75, 0.5]);
    expect(cells[0].throughput).toBeCloseTo(20, -0.5);
    expect(cells[3].throughput).toBe(60);
    expect(smallest).toEqual([{ 'spark:cores': 4 }]);
  });

  test('long batches are judged by that too, in a longer run if need be', async () => {
    const slow = JOB.replace('rate: 60, partitions: 12', 'rate: 5, partitions: 1');
    const intervals = [2500, 7900, 10_000, 15_000, 60_000];
    const { cells, keepsUp } = await sweep(slow, {
      'spark:batchInterval': `${intervals}`,
      ms: '20,170,220,800',
    });
    expect(keepsUp).toEqual(intervals.flatMap(() => [true, true, false, false]));
    expect(cells.filter((_, place) => place % 4 === 0).map((cell) => cell.longerSeconds)).toEqual([
      null,
      null,
      null,
      60,
      240,
    ]);
    expect(cells[11]).toMatchObject({ throughput: 0, lag: 150 });
  });

  test('a job that catches up only after its input has ended does not keep up', async () => {
    const finite = JOB.replace('rate: 60,', 'rate: 60, limit: 900,');
    expect((await sweep(finite, { 'spark:cores': '2,4' })).keepsUp).toEqual([false, true]);
  });

  test('a cap that leaves records in the topic does not keep up', async () => {
    const vary = { 'setting:spark.streaming.kafka.maxRatePerPartition': '4,5' };
    expect((await sweep(JOB, vary, { params: { ms: 1 } })).keepsUp).toEqual([false, true]);
  });

  test.each([
    ['partitions: 12', 'cores'],
    ['partitions: 1', 'repartition'],
  ])("with %s, a finding's advice keeps up when it is tried", async (partitions, what) => {
    const code = JOB.replace('partitions: 12', partitions);
    const { simulation } = begin(code);
    simulation.advance({ timeMs: 20_000 });
    const [{ advice }] = simulation.coordinator.engine.findings();
    expect(advice!.map((change) => change.what)).toContain(what);
    expect((await sweep(code, { ms: '50' }, { params: paramsFor(advice!) })).keepsUp).toEqual([true]);
  });
});

test('a parameter that is a load is not a size', async () => {
  expect((await sweep(queue(), { ms: '10,50,200' }, { seconds: 6 })).smallest).toEqual([]);
  expect((await sweep(queue(), { ms: '40,70', servers: '4,2,1' }, { seconds: 6 })).smallest).toEqual([
    { ms: 40, servers: 2 },
    { ms: 70, servers: 4 },
  ]);
});

test('a value that the program refuses spoils only its own cell', async () => {
  const { cells } = await sweep(queue(), { servers: '0,8' }, { seconds: 3 });
  expect(cells).toMatchObject([
    { keepsUp: false, throughput: null },
    { keepsUp: true, error: null },
  ]);
  expect(inEnglish(verdictOf(cells[0]))).toContain('It could not run: Parallelism must be positive');
});

test.each([
  [{ sevrers: '1' }, "no 'sevrers' to set. It has 'ms', 'rate' and 'servers'"],
  [{ 'setting:nonsense': '1' }, "no setting 'nonsense'"],
  [{ servers: '1,two' }, "'servers' takes a number, not 'two'"],
  [{ servers: '1,1.0' }, 'the value 1 twice'],
  [{ servers: '0' }, 'Parallelism must be positive'],
  [
    { ms: `${[...Array(15).keys()]}`, rate: `${[...Array(15).keys()]}` },
    'at most 200 runs, and these values make 225',
  ],
])('%j is refused', (vary, cause) => expect(sweep(queue(), vary)).rejects.toThrow(cause));

test('a shared sweep reads back as it was, and one that does not add up is refused', async () => {
  const { done } = await sweep(queue(), { servers: '1,8' }, { seconds: 3 });
  const sent = JSON.parse(JSON.stringify(shareSweep(done)));
  expect(v.parse(SharedSweep, sent)).toEqual({ seconds: 3, axes: done.axes, cells: done.cells });
  expect(v.is(SharedSweep, { ...sent, cells: sent.cells.slice(1) })).toBe(false);
});

test('a link of version 2 opens with its data file, its note and its sweep', () => {
  const link = readFileSync(
    new URL('../../workspace/formats/fixtures/v2/sweep-link.txt', import.meta.url),
    'utf8',
  );
  const { files, labReport } = readLink(link) as Program;
  expect(files['rides.csv'].trim().split('\n')).toHaveLength(91);
  expect(labReport).toMatchObject({ tool: 'sweep', note: 'Look at the lag.' });
  expect(v.parse(SharedSweep, JSON.parse(labReport!.results)).cells[3]).toMatchObject({
    params: { speed: 960 },
    throughput: 12,
    growing: { kind: 'lag', of: 'rides' },
  });
});

test('a run that lacks the worker which was to freeze says so, and is not the smallest', async () => {
  const vary = { 'setting:topology.workers': '1,2' };
  const { cells, smallest } = await sweep(queue({ rate: '2' }), vary, { actions: ['2 freeze worker:2 1'] });
  expect(inEnglish(verdictOf(cells[0]))).toContain('"2 freeze worker:2 1" was refused');
  expect(smallest).toEqual([{ 'setting:topology.workers': 2 }]);
});
