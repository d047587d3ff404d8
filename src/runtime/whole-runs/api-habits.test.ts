import { expect, test } from 'vitest';
import { Config } from '../../storm/api/config';
import { SETTINGS } from '../../storm/plan/settings';
import { begin, run, topology } from '../testing/runs';

const SPOUT = `builder.setSpout('source', () => new Numbers(3));`;

test('every key that Teacup knows is a Config constant, under the name that Storm gives it', () => {
  expect(Object.values(Config)).toEqual(expect.arrayContaining(Object.keys(SETTINGS)));
  expect(Config.NIMBUS_TASK_TIMEOUT_SECS).toBe('nimbus.task.timeout.secs');
});

test('settings can be read and written with brackets too', async () => {
  const { lines } = await run(
    topology(`conf['a'] = 1; conf.put('a', 2); conf.put('b', 3); conf['b'] = 4; conf.put('size', 5);
      console.log(JSON.stringify(conf));
      builder.setSpout('s', () => ({ open: (conf) => console.log(conf.a, conf.get('b'), conf['topology.workers']), nextTuple() {} }));`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['{"a":2,"b":4,"size":5}', '2 4 1']);
});

test("a window's size can be written as in Java", async () => {
  const { lines } = await run(
    topology(`${SPOUT} class Sizes extends BaseWindowedBolt { execute(window) { console.log(window.get().length); } }
      builder.setBolt('a', () => new Sizes().withWindow(BaseWindowedBolt.Count.of(2))).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['1', '2', '2']);
});

test("a subclass's fields do not disturb a TopicSpout", async () => {
  const { topics, lines } = await run(
    topology(`const orders = topic('orders', { rate: 100, limit: 5, record: (id) => ({ id }) });
      class Counting extends TopicSpout { failures = 0; options = null; fail(id) { console.log(++this.failures); super.fail(id); } }
      let first = true;
      builder.setSpout('source', () => new Counting(orders, ['id']));
      builder.setBolt('a', () => new Does(() => { if (first) { first = false; throw new FailedException(); } })).shuffleGrouping('source');`),
    { seconds: 3 },
  );
  expect([lines, topics[0].committed]).toEqual([['1'], 5]);
});

test("a TopicSpout's field may be one that only some records have", async () => {
  const { lines } = await run(
    topology(`const orders = topic('orders', { rate: 100, limit: 2, record: (id) => (id ? { id, note: 'hot' } : { id }) });
      builder.setSpout('source', () => new TopicSpout(orders, ['id', 'note']));
      builder.setBolt('a', () => new Does((tuple) => console.log(tuple.getValue(1)))).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['undefined', 'hot']);
});

test("the console counts, and times by the run's clock", async () => {
  const { lines } = await run(
    topology(`builder.setSpout('source', () => new Numbers(1));
      builder.setBolt('a', () => new Does(async () => {
        console.count(); console.count(); console.time('nap'); await sleep(20); console.timeEnd('nap');
      })).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['default: 1', 'default: 2', expect.stringMatching(/^nap: 20\.0\d\d ms$/)]);
});

test("a tuple's stream is a key of getThisSources", async () => {
  const { lines } = await run(
    topology(`builder.setSpout('source', () => new Numbers(1));
      builder.setBolt('a', () => new Does((tuple, _, bolt) =>
        console.log(bolt.context.getThisSources().get(tuple.getSourceGlobalStreamId())))).globalGrouping('source');`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['global']);
});

test('each executor has its own copy of what a custom grouping keeps', async () => {
  const { lines } = await run(
    topology(`builder.setSpout('source', () => new Numbers(1), 2);
      const grouping = { seen: { n: 0 }, sent: new Int32Array(1), chooseTasks() { console.log(++this.seen.n, ++this.sent[0]); return []; } };
      builder.setBolt('a', () => new Does()).customGrouping('source', grouping);`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['1 1', '1 1']);
});

const pinnedTo = (node) =>
  topology(`import { WorkerSlot } from 'storm'; ${SPOUT}
    cluster({ config: { 'storm.scheduler': () => ({ schedule(topologies, cluster) {
      for (const one of cluster.needsSchedulingTopologies()) {
        cluster.assign(new WorkerSlot('${node}', 6702), one.getId(), cluster.getUnassignedExecutors(one));
        console.log(cluster.getUsedPorts(cluster.getSupervisorById('${node}')));
      }
    } }) } });`);

test('a scheduler can name a slot, but only one that exists', async () => {
  const { row, lines } = await run(pinnedTo('node-3'), { seconds: 1 });
  expect([row('source').acked, lines]).toEqual([3, ['[ 6702 ]']]);
  expect(() => begin(pinnedTo('node-9'))).toThrow(/not node-9:6702/);
});

test('what map and forEach add to an argument is no mistake', async () => {
  const { row, warnings } = await run(
    topology(`${SPOUT} const rows = store('rows');
      class Tidy extends BaseRichBolt { async execute(tuple) {
        await Promise.all([...[1, 2].map(sleep), ...['a'].map(rows.get, rows)]);
        [tuple].forEach(this.collector.ack, this.collector);
      } }
      builder.setBolt('a', () => new Tidy()).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect([row('source').acked, warnings]).toEqual([3, []]);
});

test.each([
  ["emit(tuple, [1], 'id')", "'id'"],
  ["emit('default', tuple, [1], 7)", '7'],
  ['ack(tuple, tuple)', 'source: source'],
])("a rich bolt's %s has an argument too many", async (call, extra) => {
  const { row } = await run(
    topology(`${SPOUT} class Wordy extends BaseRichBolt { declareOutputFields(d) { d.declare(['n']); } execute(tuple) { this.collector.${call}; } }
      builder.setBolt('a', () => new Wordy()).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect(row('a').lastError).toContain(`an argument too many: ${extra}`);
});

test.each([
  ["cluster.getAvailableSlots(cluster.getSupervisorById('node-9'))", /takes a supervisor.*not null/],
  ["cluster.freeSlot('node-1:6700')", /takes a slot/],
  ["cluster.assign(cluster.getAvailableSlots()[0], 'test', [])", /no topology with the id 'test'/],
  ['Promise.resolve()', /cannot be async/],
])('a scheduler is refused for %s', (call, cause) => {
  const program = topology(
    `${SPOUT} cluster({ config: { 'storm.scheduler': () => ({ schedule: (_, cluster) => ${call} }) } });`,
  );
  expect(() => begin(program)).toThrow(cause);
});

test("a topology's name may be in any script, and the cap on tasks leaves Storm's own alone", async () => {
  const program = topology(
    `${SPOUT} conf.setMaxTaskParallelism(1); conf.setNumWorkers(2); conf.put('topology.eventlogger.executors', null);`,
  );
  const report = await run(program.replace("submitTopology('test'", "submitTopology('茶 чай_2-b'"), {
    seconds: 1,
  });
  expect(report.topology).toMatchObject({ name: '茶 чай_2-b', tasksTotal: 5 });
});

test("console.log fills in its marks as a browser's does", async () => {
  const logs = `console.log('%d%% of %s', 5, 'tea', 1); console.log('%cbold', 'color: red'); console.log('100%%');`;
  const { lines } = await run(topology(`${logs} builder.setSpout('idle', () => null);`), { seconds: 0 });
  expect(lines).toEqual(['5% of tea 1', 'bold', '100%%']);
});

test('a tuple is logged as one line, inside other values too', async () => {
  const { lines } = await run(
    topology(`${SPOUT}
      builder.setBolt('a', () => new Does((tuple) => console.log({ tuple }))).shuffleGrouping('source');`),
    { seconds: 1 },
  );
  expect(lines[0]).toMatch(/^\{ tuple: source: source:\d, stream: default, \[\d\] \}$/);
});
