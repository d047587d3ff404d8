/** Runs each sample in the manual, and checks what its page says of it. A sample that is a part of a program is given the rest here. */
import { describe, expect, test } from 'vitest';
import { newAssignment } from '../../classroom/assignment/assignment';
import { newCheck } from '../../classroom/assignment/checks';
import { copiesOf } from '../../classroom/assignment/copies';
import { Marker } from '../../classroom/marking/marker';
import { inEnglish } from '../../kernel/language';
import { msg } from '../../kernel/message';
import { ANSWER_RECORDERS } from '../../learn/check/recorder';
import { AnswersFile, readYaml } from '../../learn/pack/front-matter';
import { checkerHere } from '../../learn/testing/checker-here';
import { runnerHere } from '../../runtime/runner/testing/lanes';
import { run } from '../../runtime/testing/runs';
import { PATHS, samplesOf } from './testing/docs';

const IMPORTS = `
  import { BaseBasicBolt, BaseBatchBolt, BaseWindowedBolt, Config, DRPCSpout, Duration, EvenScheduler, JoinBolt } from 'storm';
  import { LinearDRPCTopologyBuilder, LocalDRPC, ReturnResults, StormSubmitter, TopologyBuilder } from 'storm';
  import { cluster, sleep, store, topic, TopicSpout } from 'teacup';
  import { Seconds, SparkConf, StateSpec, StreamingContext } from 'spark';`;
const SUBMIT = `StormSubmitter.submitTopology('sample', new Config(), builder.createTopology());`;
const ORDERS = `const orders = topic('orders', { rate: 10, limit: 20, record: (i) => ({ id: i, n: i - 2 }) });`;
const READ_ORDERS = `builder.setSpout('orders', () => new TopicSpout(orders, ['n']));`;
const print = (source) =>
  `builder.setBolt('print', (tuple) => console.log(tuple.getValues().join())).shuffleGrouping('${source}');`;

const storm = (body, end = SUBMIT) => `${IMPORTS} const builder = new TopologyBuilder();\n${body}\n${end}`;
const inBolt = (methods) =>
  storm(`${ORDERS} ${READ_ORDERS} class Bolt extends BaseBasicBolt { ${methods} }
    builder.setBolt('bolt', () => new Bolt()).shuffleGrouping('orders');`);
const spark = (body, end = 'ssc.start();') =>
  `${IMPORTS} const ssc = new StreamingContext(new SparkConf(), Seconds(1)); ssc.checkpoint('saved');\n${body}\n${end}`;

/** It must give no warning, and no finding but those named. */
async function ran(program, { findings = [] as string[], ...options } = {} as any) {
  const report = await run(program, { seconds: 5, ...options });
  expect(report.warnings).toEqual([]);
  expect(report.findings.map(({ kind }) => kind)).toEqual(findings);
  return report;
}

const linesOf = async (...given: Parameters<typeof ran>) => (await ran(...given)).lines;
const keysOf = ({ stores }) => stores[0].entries.length;

/** An assignment whose solution saves each order, with one check in code. */
async function savingOrders(code) {
  const saving = (filter) =>
    storm(`${ORDERS} const saved = store('orders'); ${READ_ORDERS}
      builder.setBolt('save', async (tuple) => (${filter}) && saved.put(tuple.getValue(0), 1)).shuffleGrouping('orders');`);
  const files = { 'main.ts': saving('true') };
  const assignment = newAssignment({ name: 'Orders', files, setup: { actions: [] } as never });
  const checks = [{ ...newCheck('code'), code, text: 'It saves each order' }];
  const { marking } = await copiesOf(
    { ...assignment, text: 'Save them.', seconds: 5, checks },
    runnerHere(ANSWER_RECORDERS),
    inEnglish,
  );
  const pointsOf = async (lesson, filter) =>
    (
      await new Marker(lesson, checkerHere(lesson), 1).mark({
        files: { 'main.ts': saving(filter) },
        actions: [],
      })
    ).points;
  return { lesson: marking, pointsOf };
}

/** Each takes all of its page's TypeScript samples, in order. */
const PAGES: Record<string, (...samples: string[]) => Promise<void>> = {
  async 'tutorial.md'(spout, bolt, wiring, emit, fail) {
    const [gap, replays] = samplesOf('tutorial.md', 'text');
    const crash = (seconds, worker = 1) => ({ seconds, actions: [`4 stop worker:${worker}`] });
    const first = [spout, bolt, wiring].join('\n');
    const healthy = await ran(first, { seconds: 10 });
    expect([healthy.lines.at(-1), keysOf(healthy)]).toEqual(['Served order 20', 20]);

    const crashed = await ran(first, crash(30));
    expect(crashed.lines.join('\n')).toContain(gap);
    expect(keysOf(crashed)).toBe(16);

    const tracked = first.replace('this.collector.emit([order]);', emit);
    const told = await ran(tracked, crash(15.1));
    expect([told.row('orders').acked, told.row('orders').failed, keysOf(told)]).toEqual([16, 4, 16]);

    const repaired = tracked.replace('async nextTuple', `${fail}\nasync nextTuple`);
    const whole = await ran(repaired, crash(16));
    expect(whole.lines.join('\n')).toContain(`Served order 20\n${replays}`);
    expect(keysOf(whole)).toBe(20);
    expect((await linesOf(repaired, crash(10, 2))).filter((line) => line === 'Served order 1')).toHaveLength(
      2,
    );
  },
  async 'how-to/count-by-key.md'(program) {
    const lines = await linesOf(program, { seconds: 11 });
    expect(lines.slice(-4)).toEqual(['assam 10', 'sencha 10', 'oolong 10', 'mint 10']);
  },
  async 'how-to/lose-no-records.md'(program) {
    for (const worker of [1, 2])
      expect(keysOf(await ran(program, { seconds: 30, actions: [`4 stop worker:${worker}`] }))).toBe(100);
  },
  async 'how-to/set-bad-records-aside.md'(program) {
    expect(await linesOf(program)).toEqual(['Cups: 3', 'Cups: 1', 'Bad: lots', 'Cups: 2']);
  },
  async 'how-to/write-in-batches.md'(program) {
    expect(keysOf(await ran(program, { seconds: 12 }))).toBe(500);
  },
  async 'api.md'(program, lambdas, metrics) {
    expect(await linesOf(program, { seconds: 1.2 })).toEqual(['0', '1', '2']);
    const doubles = await linesOf(storm(lambdas + print('double')), { seconds: 0.002 });
    expect(new Set(doubles.map(Number))).toEqual(new Set([2, 4, 6, 8, 10, 12]));
    expect((await ran(inBolt(metrics))).metrics).toMatchObject([{ name: 'refunds', points: { value: 2 } }]);
  },
  async 'building-blocks.md'(prepare) {
    const bolt = inBolt(`count = 0; execute() { this.count++; } ${prepare}`);
    expect(await linesOf(bolt, { seconds: 11 })).toEqual(['20 so far', '20 so far']);
  },
  async 'topics.md'(program) {
    expect((await ran(program, { seconds: 5.1 })).topics[0]).toMatchObject({
      writtenOnce: 25,
      writtenMore: 0,
      lost: 0,
    });
  },
  async 'windows.md'(sum, join) {
    const spout = (name, record, fields) =>
      `const ${name} = topic('${name}', { records: [${record}] }); builder.setSpout('${name}', () => new TopicSpout(${name}, ${fields}));`;
    expect(await linesOf(storm(spout('numbers', '3, 4', "['n']") + sum))).toEqual(['7', '7']);
    const users = spout('users', "{ id: 1, name: 'Ann' }", "['id', 'name']");
    const orders = spout('orders', "{ user: 1, item: 'mint' }", "['user', 'item']");
    expect(await linesOf(storm(users + orders + join + print('join')), { seconds: 6 })).toEqual(['Ann,mint']);
  },
  async 'configuration.md'(submit) {
    expect((await ran(storm(ORDERS + READ_ORDERS, submit))).topology).toMatchObject({
      workersTotal: 2,
      msgTimeout: 10,
    });
  },
  async 'cluster.md'(machines, scheduler) {
    const three = `StormSubmitter.submitTopology('three', { 'topology.workers': 3 }, builder.createTopology());`;
    expect((await ran(storm(machines + ORDERS + READ_ORDERS, three))).topology!.workersTotal).toBe(2);
    const host = `class Where extends TopicSpout { activate() { console.log(this.context.getThisWorkerHost()); } }
      builder.setSpout('orders', () => new Where(orders, ['n']));`;
    expect(await linesOf(storm(scheduler + ORDERS + host, three))).toEqual(['node-3']);
  },
  async 'data.md'(file, rate, flaky) {
    const rides = await linesOf({
      'main.ts': storm(
        `${file} builder.setSpout('rides', () => new TopicSpout(input, ['bike'])); ${print('rides')}`,
      ),
      'rides.csv': 'bike,start\na,07:00:00\nb,07:04:00\nc,07:06:00\n',
    });
    expect(rides).toEqual(['a', 'b']);
    const { topics } = await ran(storm(`${rate} builder.setSpout('idle', () => null);`), { seconds: 21 });
    expect(topics[0].produced / 2500).toBeCloseTo(1, 1);
    const calls = `const ends = await Promise.allSettled(Array.from({ length: 1000 }, (_, i) => db.put(i, i)));
      console.log(ends.filter(({ status }) => status === 'rejected').length);`;
    const [failures] = await linesOf(storm(flaky + ORDERS + READ_ORDERS) + calls);
    expect(Number(failures) / 1000).toBeCloseTo(0.05, 1);
  },
  async 'debugging.md'(table) {
    expect((await linesOf(storm(table + ORDERS + READ_ORDERS)))[0]).toMatch(/assam.*3[^]*sencha.*9/);
  },
  async 'drpc.md'(program, count, wiring) {
    expect(await linesOf(program)).toEqual(['MORE TEA']);
    const counting = `${IMPORTS} ${count} const builder = new LinearDRPCTopologyBuilder('count'); const drpc = new LocalDRPC();
      builder.addBolt(() => new Count());
      StormSubmitter.submitTopology('count', new Config(), builder.createLocalTopology(drpc));
      console.log(await drpc.execute('count', 'tea'));`;
    expect(await linesOf(counting)).toEqual(['1']);
    const shout = `const drpc = new LocalDRPC(); class Shout extends BaseBasicBolt {
      declareOutputFields(declarer) { declarer.declare(['result', 'return-info']); }
      execute(tuple, collector) { collector.emit([tuple.getString(0).toUpperCase(), tuple.getValue(1)]); } }`;
    expect(
      await linesOf(`${storm(shout + wiring)} console.log(await drpc.execute('shout', 'tea'));`),
    ).toEqual(['TEA']);
  },
  async 'from-java.md'(program) {
    expect(await linesOf(program, { seconds: 1.2 })).toEqual(['assam', 'assam']);
  },
  async 'lab.md'(checks) {
    const saving = storm(`const orders = topic('orders', { rate: 50, limit: 200, record: (i) => ({ n: i }) });
      const saved = store('saved'); ${checks} ${READ_ORDERS}
      builder.setBolt('save', (tuple) => saved.put(tuple.getValue(0), 1)).shuffleGrouping('orders');`);
    expect((await ran(saving)).checks.map(({ holds }) => holds)).toEqual([true, true]);
  },
  async 'sweep.md'(param) {
    const program = storm(`${param} console.log(batchSize); ${ORDERS} ${READ_ORDERS}`);
    expect(await linesOf(program, { params: { batchSize: 200 } })).toEqual(['200']);
  },
  async 'real-storm.md'(model) {
    const program = storm(
      `import { param } from 'teacup'; ${model} console.log(splitBolt.msPerTuple); ${ORDERS} ${READ_ORDERS}`,
    );
    expect(await linesOf(program, { params: { 'split.msPerTuple': 2 } })).toEqual(['2']);
  },
  async 'state.md'(program) {
    const { stores } = await ran(program, { seconds: 70, actions: ['5.5 stop worker:1'] });
    const counts = stores[0].entries.map(([key, entry]: any) => (/^count-\d+\//.test(key) ? entry.value : 0));
    expect(counts.reduce((sum, count) => sum + count)).toBeGreaterThanOrEqual(136);
  },
  async 'trident.md'(program, operations, query) {
    const before = (code) => program.replace('StormSubmitter.submit', `${code}\nStormSubmitter.submit`);
    expect(keysOf(await ran(program))).toBe(2);
    const words = `import { BaseFunction, FixedBatchSpout } from 'storm/trident';
      const words = topology.newStream('words', new FixedBatchSpout(['word'], 2, ['tea'], ['kettle']));`;
    const peek = '.peek((tuple) => console.log(tuple.getValues().join()));';
    expect(await linesOf(before(words + operations.replace(/;$/, peek)))).toEqual(['kettle,6']);
    const asking = before(`import { MapGet } from 'storm/trident'; ${query}`).replace(
      /^topology$/m,
      'const counts = topology',
    );
    const { drpc } = await ran(asking, { actions: ['4 drpc cups assam'] });
    expect(drpc!.requests[0].result).toMatch(/^\[\["assam",\d+\]\]$/);
  },
  async 'spark.md'(program, transform, state, copies, failing, committing) {
    expect((await linesOf(program)).join()).toMatch(/page-0.*160/);
    const log = (stream) =>
      `${stream}.foreachRDD(async (rdd) => { for (const row of await rdd.collect()) console.log(row.join()); });`;
    const queue = (name, batches) => `const ${name} = ssc.queueStream(${JSON.stringify(batches)});`;
    expect(await linesOf(spark(queue('sales', [[['assam', 2]]]) + transform + log('priced')))).toEqual([
      'assam,2,4',
    ]);
    const spending = queue('spending', [[['ann', 2]], [['ann', 3]]]);
    expect(await linesOf(spark(spending + state + log('totals')))).toEqual(['ann,2', 'ann,5']);
    expect((await linesOf(spark(queue('stream', [[1, 2]]) + copies)))[0]).toBe('0');
    const throwing = `${queue('stream', [[1], [2]])} ${log("stream.map((n) => { if (n === 1) throw new Error('No tea'); return [n]; })")}`;
    const { lines } = await run(spark(throwing, failing), { seconds: 5 });
    expect(lines.slice(-2)).toEqual([expect.stringMatching(/^A batch failed:.*No tea/s), '2']);
    const direct = `${ORDERS} const stream = ssc.directStream(orders); const save = () => {};`;
    expect((await ran(spark(direct + committing))).topics[0].committed).toBe(20);
  },
  async 'classroom.md'(check) {
    const { lesson, pointsOf } = await savingOrders(check);
    expect([await pointsOf(lesson, 'true'), await pointsOf(lesson, 'tuple.getValue(0) > 0')]).toEqual([1, 0]);
  },
  async 'lessons.md'(goals) {
    const { lesson, pointsOf } = await savingOrders('');
    const written = {
      ...lesson,
      check: goals,
      hidden: { 'other-orders': {} },
      goals: ['keepsUp', 'calm'].map((id) => ({ id, text: id, points: 1 })),
    };
    expect(await pointsOf(written, 'true')).toBe(2);
    expect(await pointsOf(written, 'await new Promise((done) => setTimeout(done, 1000)), true')).toBeLessThan(
      2,
    );
    expect(Object.keys(readYaml(AnswersFile, samplesOf('lessons.md', 'yaml')[0]).wrong)).toEqual([
      'deletes the work',
    ]);
  },
  async 'maintainers/development.md'(message) {
    const made = new Function('msg', 'bolt', 'count', `return ${message}`)(msg, 'split', 2);
    expect(inEnglish(made)).toBe("'split' holds 2 tuples.");
  },
};

describe.each(PATHS.filter((path) => samplesOf(path, 'ts').length > 0))('%s', (path) => {
  test('has samples that do what it says', async () => {
    const samples = samplesOf(path, 'ts');
    expect(PAGES[path]?.length, 'the samples that this test knows of').toBe(samples.length);
    await PAGES[path](...samples);
  });
});
