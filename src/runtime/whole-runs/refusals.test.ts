import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { run, topology } from '../testing/runs';

const SPOUT = `builder.setSpout('source', () => new Numbers(3));`;

describe('a program that cannot start is refused, with the cause and the line', () => {
  test.each([
    ['const a = (;', /SyntaxError: Unexpected token/],
    ['let twice; let twice;', /SyntaxError: .*'twice' has already been declared/],
    ['await sleep(1);', /await works only in an async function/],
    ['namespace Words { export const A = 1; }', /Namespaces are not supported/],
    [
      "import { chunk } from 'lodash';",
      /Cannot import 'lodash'. A program can import 'storm', 'storm\/trident', 'spark' and 'teacup'/,
    ],
    ["import './missing';", /Cannot import '.\/missing'/],
    ["import { Fields } from 'storm'; new Fields('a', 'a');", /duplicate field 'a'/],
    ["import { ShellBolt } from 'storm'; new ShellBolt();", /Storm has ShellBolt, but Teacup does not/],
    ["import { BaseRichBlot } from 'storm'; class B extends BaseRichBlot {}", /Did you mean BaseRichBolt/],
    ["import { sleep as nap } from 'storm'; nap(1);", /Import it from 'teacup'/],
    ["import { StateSpec } from 'storm/trident'; new StateSpec();", /Storm has StateSpec, but/],
    ['null.oops;', /TypeError/],
    [
      "builder.setBolt('a', new Does());",
      /takes a factory, not an instance.*setBolt\('a', \(\) => new Does\(\)\)/,
    ],
    [
      "builder.setBolt('a', () => new Does()).customGrouping('source', class Near {});",
      /Write \(\) => new Near\(\)/,
    ],
    ['builder.addWorkerHook(BaseWorkerHook);', /addWorkerHook takes a hook/],
    ["builder.setBolt('a', Does);", /takes a factory, not a class/],
    ["builder.setBolt('a', () => { new Does(); });", /must return a bolt, but it gave undefined/],
    ["builder.setBolt('a', () => new Numbers());", /no execute method/],
    ["builder.setBolt('a', () => new Does()).fieldsGrouping('source', 'n');", /array of strings/],
    ["builder.setBolt('a', () => new Does()).setCPULoad(10);", /Storm has setCPULoad, but Teacup does not/],
    [
      "builder.setBolt('a', () => new Does()).setNumTasks(0);",
      /topology.tasks must be a whole number from 1/,
    ],
    ['conf.setNumWorkers(33);', /topology.workers must be a whole number from 1 to 32, not 33/],
    ["conf.setMessageTimeoutSecs('30');", /must be a whole number .* not '30'/],
    ["conf.put('topology.debug', 'yes');", /must be true or false/],
    ["conf.put('topology.worker.childopts', '-Xmxbig');", /such as '-Xmx256m'/],
    ["conf.put('mine', () => 1);", /'mine' holds a function/],
    ["for (let n = 0; n < 200; n++) builder.setBolt('b' + n, () => new Does());", /at most 200 components/],
    ["conf.put('topology.executor.receive.buffer.size', 1);", /whole number from 2/],
    ["conf.put('topology.transfer.buffer.size', 1);", /whole number from 2/],
    ['conf.setStatsSampleRate(0);', /above 0 and at most 1, not 0/],
    ["conf.put('topology.localityaware.lower.bound', 0);", /above 0, not 0/],
    [
      "StormSubmitter.submitTopology('a+b', conf, builder.createTopology());",
      /only letters, digits.*has '\+'/,
    ],
    ["StormSubmitter.submitTopology('v1.2', conf, builder.createTopology());", /has '\.'/],
    ["conf.setMessageTimeoutSecs(5, 'MINUTES');", /takes one argument, so it cannot use 'MINUTES'/],
    ['conf.setMaxSpoutPending();', /not undefined/],
    ["conf.put({ 'topology.workers': 2 });", /key must be a string/],
    ["conf.putAll(['topology.workers', 2]);", /Settings must be a Config/],
    ["builder.setBolt('a', () => new Does(), 2, 4);", /setBolt takes at most 3 arguments/],
    [
      "builder.setBolt('a', () => new Does()).shuffleGrouping('source', 'default', ['n']);",
      /at most 2 arguments/,
    ],
    [
      "builder.setBolt('a', () => ({ execute() {}, declareOutputFields: (d) => d.declare(['a'], ['b']) }));",
      /one array/,
    ],
    ['builder.addWorkerHook({ onStart() {} });', /a start or a shutdown method/],
    ["store('s', 0);", /store takes an object/],
    ["store('s').put('a', 1, { ttl: 5 });", /put takes at most 2 arguments/],
    ["store('s').increment('a', NaN);", /adds a number, not NaN/],
    ["cluster({ config: { 'storm.scheduler': { plan() {} } } });", /must be a factory/],
    ['cluster({ node: 2 });', /no option 'node'. Did you mean 'nodes'/],
    ["topic('t', { rate: -1, record: (i) => i });", /rate must be a number of 0 or more/],
    ["store('s', {}); store('s', {});", /already a store named 's'/],
  ])('%s', async (line, cause) => {
    await expect(run(topology(`${SPOUT}\n${line}`))).rejects.toMatchObject({
      message: expect.stringMatching(cause),
      location: { file: 'main.ts', line: 2 },
    });
  });

  test.each([
    ['console.log(1);\n', /submits nothing/],
    [
      topology(`${SPOUT} builder.setBolt('a', () => new Does(), 2000);`),
      /at most 2,000 tasks; this one has 2,002/,
    ],
    [`// ${'風'.repeat(400_000)}`, /at most 1 MB of source/],
  ])('as a whole: %#', async (program, cause) => {
    await expect(run(program)).rejects.toThrow(cause);
  });

  test('an async main that throws before the submit is blamed for that', async () => {
    await expect(run('async function main() {\nnull.oops;\n}\nmain();')).rejects.toMatchObject({
      message: expect.stringContaining('TypeError'),
      location: { line: 2 },
    });
  });

  test('a program that submits nothing is blamed on its last line', async () => {
    await expect(run('const a = 1;\nconsole.log(a);\n\n')).rejects.toMatchObject({ location: { line: 2 } });
  });

  test('in a sibling file, whatever its line endings and name', async () => {
    const files = {
      'main.ts': "\ufeffimport './語 words.js';",
      '語 words.ts': '// one\r\n// two\r\nthrow new Error("three");',
    };
    await expect(run(files)).rejects.toMatchObject({
      message: 'three',
      location: { file: '語 words.ts', line: 3 },
    });
  });
});

test.each([
  ["conf.put('topology.max.spout.pendng', 5);", 'The nearest key is topology.max.spout.pending.'],
  ["conf.put('topology.producer.batch.size', 5);", 'Storm has topology.producer.batch.size, but'],
  ["conf.put('worker.childopts', '-Xmx1m');", 'Set it in cluster({ config })'],
  ["conf.put('worker.heartbeat.frequency.secs', 5);", 'Set it in cluster({ config })'],
  ["conf.put('task.refresh.poll.secs', 5);", 'Set it in cluster({ config })'],
  ["conf.put('worker.heap.memory.mb', 1);", 'set topology.worker.childopts'],
  ["cluster({ config: { 'nimbus.supervisor.timeout.secs': 5 } });", 'As in Storm'],
  ["builder.setBolt('a', () => new Does()).setMaxSpoutPending(1);", 'Set it on a spout'],
  [
    "builder.setSpout('a', () => new Numbers(0)).addConfiguration('topology.tick.tuple.freq.secs', 1);",
    'Only bolts get ticks',
  ],
  ["conf.put('nimbus.task.timeout.secs', 5);", 'Set it in cluster({ config })'],
  [
    "builder.setBolt('a', () => new Does()).addConfiguration('topology.message.timeout.secs', 5);",
    "Set it in the topology's config",
  ],
])('a key that will do nothing is reported, and the run goes on: %s', async (line, advice) => {
  const { warnings, row } = await run(topology(`${SPOUT}\n${line}`), { seconds: 1 });
  expect(warnings.map(({ message, location }) => ({ message: inEnglish(message), location }))).toEqual([
    { message: expect.stringContaining(advice), location: { file: 'main.ts', line: 2 } },
  ]);
  expect(row('source').acked).toBe(3);
});

test.each([
  [
    "builder.setSpout('t', () => new TopicSpout(topic1, ['id', 'cnets'])); const topic1 = topic('t', { rate: 1, record: (id) => ({ id, cents: 1 }) });",
    /no field 'cnets' in the first 1,000 records of topic 't'.*Did you mean 'cents'/,
  ],
  [
    "const t = topic('t', { rate: 1, limit: 2, record: (i) => [i, i] }); builder.setSpout('t', () => new TopicSpout(t, ['pair']));",
    /first 2 records.*The first is \[0, 0\]. Give it a name/,
  ],
  [
    "const t = topic('t', { rate: 1, record: (i) => i }); builder.setSpout('t', () => new TopicSpout(t, ['id', 'n']));",
    /is 0, which has no fields/,
  ],
])('a field that the first records lack is reported: %s', async (line, advice) => {
  const { warnings } = await run(topology(`${SPOUT}\n${line}`), { seconds: 0.5 });
  expect(warnings).toEqual([
    { message: expect.stringMatching(advice), location: { file: 'main.ts', line: 2 } },
  ]);
});

test('a field that only a late record has reaches the bolt', async () => {
  const { lines } = await run(
    topology(`const t = topic('t', { rate: 0, backlog: 1500, record: (id) => (id === 1200 ? { id, bad: true } : { id }) });
      builder.setSpout('t', () => new TopicSpout(t, ['id', 'bad']));
      builder.setBolt('a', () => new Does((tuple) => tuple.getValue(1) && console.log(tuple.getValue(0)))).shuffleGrouping('t');`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['1200']);
});
