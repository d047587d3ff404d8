import { describe, expect, test } from 'vitest';
import { logged, refusalOf, runJob } from './testing/jobs';
import oracle from './testing/oracle.json';

const { inputLinesByBatch, results, rejected } = oracle.operations;

const WORDS = `
  const queue = ${JSON.stringify(inputLinesByBatch)}.map((lines) => ssc.sparkContext.parallelize(lines, 3));
  const words = ssc.queueStream(queue).flatMap((line) => line.split(' '));
  const pairs = words.map((word) => [word, 1]);
  const s = Seconds, sum = (a, b) => a + b, subtract = (a, b) => a - b;`;

const STREAMS = {
  words: 'words',
  'words.map(upperCase)': 'words.map((word) => word.toUpperCase())',
  'words.filter(not a)': "words.filter((word) => word !== 'a')",
  'words.count()': 'words.count()',
  'words.union(words)': 'words.union(words)',
  'words.repartition(4)': 'words.repartition(4)',
  'pairs.reduceByKey(sum)': 'pairs.reduceByKey(sum)',
  'pairs.reduceByKey(sum, 5 partitions)': 'pairs.reduceByKey(sum, 5)',
  'words.window(3s)': 'words.window(s(3))',
  'words.window(3s, 2s)': 'words.window(s(3), s(2))',
  'words.window(2s, 2s)': 'words.window(s(2), s(2))',
  'words.window(1s, 3s)': 'words.window(s(1), s(3))',
  'pairs.reduceByKeyAndWindow(sum, 3s, 1s)': 'pairs.reduceByKeyAndWindow(sum, s(3), s(1))',
  'pairs.reduceByKeyAndWindow(sum, 4s, 2s)': 'pairs.reduceByKeyAndWindow(sum, s(4), s(2))',
  'pairs.reduceByKeyAndWindow(sum, subtract, 3s, 1s)':
    'pairs.reduceByKeyAndWindow(sum, subtract, s(3), s(1))',
  'pairs.reduceByKeyAndWindow(sum, subtract, 3s, 1s, keep non-zero)':
    'pairs.reduceByKeyAndWindow(sum, subtract, s(3), s(1), 2, ([, count]) => count !== 0)',
  'pairs.updateStateByKey(running sum)':
    'pairs.updateStateByKey((values, state = 0) => values.reduce(sum, state))',
  'pairs.updateStateByKey(running sum, drop key when it has no new values)':
    'pairs.updateStateByKey((values, state = 0) => (values.length ? values.reduce(sum, state) : undefined))',
  'pairs.updateStateByKey(number of times the function was called)':
    'pairs.updateStateByKey((values, state = 0) => state + 1)',
};

const report = (stream) => `${stream}.foreachRDD(async (rdd, timeMs) => console.log(JSON.stringify(
  { batch: timeMs / 1000, partitions: rdd.getNumPartitions(), output: (await rdd.collect()).sort() })));`;

const expected = (name) =>
  results[name].map((row) => ({
    ...row,
    output: Array.isArray(row.output) ? row.output : Object.entries(row.output),
  }));

/** The same stream, with each of its own functions waiting before it answers. */
const SLOWED = `
  for (const name of ['map', 'flatMap', 'filter', 'reduceByKey', 'reduceByKeyAndWindow', 'updateStateByKey']) {
    const slow = (fn) => (typeof fn === 'function' ? async (...args) => (await sleep(2), fn(...args)) : fn);
    for (const stream of [words, pairs]) stream[name] = (...args) => DStream.prototype[name].apply(stream, args.map(slow));
  }`;

describe.each([
  ['plain', ''],
  ['async', SLOWED],
])('with %s functions', (_kind, preamble) => {
  test.each(Object.keys(results))('%s gives what Spark gave', async (name) => {
    const run = await runJob(`ssc.checkpoint('state'); ${WORDS} ${preamble} ${report(STREAMS[name])}`, {
      seconds: 10.9,
    });
    expect(logged(run).map((line) => JSON.parse(line))).toEqual(expected(name));
    expect(run.findings).toEqual([]);
  });
});

const REFUSED = {
  'window(2500ms) on a 1s stream': [
    'words.window(Milliseconds(2500));',
    /multiples of the batch interval, which is 1000 ms. 2500 ms is not/,
  ],
  'window(3s, 1500ms) on a 1s stream': ['words.window(s(3), Milliseconds(1500));', /1500 ms is not/],
  'window(3s) on a stream that slides by 2s': [
    'words.window(s(2), s(2)).window(s(3));',
    /multiples of the slide.*2000 ms/,
  ],
  'union of a 1s stream and a stream that slides by 2s': [
    'words.union(words.window(s(2), s(2)));',
    /same slide/,
  ],
  'adding an operation after start': ['words.print(); ssc.start(); words.map(String);', /after ssc\.start/],
  'start with no output operation': ['ssc.start();', /no output operation/],
  'updateStateByKey with no checkpoint directory': ['pairs.updateStateByKey(() => 1).print();', /checkpoint/],
  'reduceByKeyAndWindow with an inverse and no checkpoint directory': [
    'pairs.reduceByKeyAndWindow(sum, subtract, s(3)).print();',
    /checkpoint/,
  ],
};

test.each(rejected)('$case is refused at its line', async ({ case: name }) => {
  const [line, message] = REFUSED[name];
  expect(await refusalOf(`${WORDS}\n${line}`)).toEqual({ message: expect.stringMatching(message), line });
});

test('a record passes through every step before the next record starts', async () => {
  const run = await runJob(`
    const say = (step) => (item) => (console.log(step, item), item);
    ssc.queueStream([ssc.sparkContext.parallelize([1, 2], 1)])
      .map(say('a')).flatMap((n) => [n, n * 10]).foreachRDD((rdd) => rdd.foreach(say('b')));`);
  expect(logged(run)).toEqual(['a 1', 'b 1', 'b 10', 'a 2', 'b 2', 'b 20']);
});

test.each([
  ['two outputs each compute a stream', 'mapped', 2],
  ['a cached stream is computed once', 'mapped.cache()', 1],
  ['a shuffle is written once', 'mapped.repartition(2)', 1],
  ['a batch is computed once for all its windows', 'mapped.window(Seconds(3))', 1],
])('%s', async (_name, stream, calls) => {
  const run = await runJob(`
    const mapped = ssc.queueStream([['x']]).map((item) => (console.log('mapped'), item));
    const stream = ${stream};
    stream.foreachRDD((rdd) => rdd.count());
    stream.foreachRDD((rdd) => rdd.count());`);
  expect(logged(run)).toHaveLength(calls);
});

test.each([
  [
    'what was made from it before',
    'const next = rdd.map(String); rdd.cache(); await next.count(); await next.count();',
    '',
  ],
  [
    'what is made from it after',
    'const next = rdd.cache().map(String); await next.count(); await next.count();',
    '',
  ],
  [
    'a union that it is in',
    'const next = rdd.union(rdd); rdd.cache(); await rdd.count(); await next.count();',
    '',
  ],
  ['another output', 'await rdd.cache().count();', 'mapped.map(String).foreachRDD((rdd) => rdd.count());'],
])('the cache of an RDD serves %s', async (_name, body, more) => {
  const run = await runJob(`
    const mapped = ssc.queueStream([['x']]).map((item) => (console.log('mapped'), item));
    mapped.foreachRDD(async (rdd) => { ${body} }); ${more}`);
  expect(logged(run)).toEqual(['mapped']);
});

test.each([
  ['[3, NaN, 1, 2]', 'rdd.sortBy((n) => n).collect()', '1,2,3,NaN'],
  ['[NaN, 3, 1, 2]', 'rdd.min()', '1'],
  ['[1, NaN, 3, 2]', 'rdd.top(2)', 'NaN,3'],
  [
    '[2, 1, 2, 3, 2, 2]',
    `rdd.sortBy((n) => n, true, 2).mapPartitions((all) => [all.join('')]).collect()`,
    '12222,3',
  ],
  [
    '[2, 1, 2, 3, 2, 2]',
    `rdd.sortBy((n) => n, false, 2).mapPartitions((all) => [all.join('')]).collect()`,
    '3,22221',
  ],
  ['[[[1, 2], 3], [[1, 2], 4]]', 'rdd.collectAsMap().then((map) => [...map])', '1,2,4'],
])('keys are told apart and put in order as in Java: %s, %s', async (records, action, result) => {
  const run = await runJob(
    `ssc.queueStream([${records}]).foreachRDD(async (rdd) => console.log(String(await ${action})));`,
    { seconds: 1.9 },
  );
  expect(logged(run)).toEqual([result]);
});

test('a reducer that changes its argument does not change what later windows see', async () => {
  const run = await runJob(
    `${report(`ssc.queueStream([[['k', [1]]], [['k', [2]]], [['k', [3]]]])
    .reduceByKeyAndWindow((a, b) => (a.push(...b), a), Seconds(3))`)}`,
    { seconds: 4.9 },
  );
  expect(logged(run).map((line) => JSON.parse(line).output[0][1])).toEqual([[1], [1, 2], [1, 2, 3], [2, 3]]);
});

test('mapPartitions is called once for each partition', async () => {
  const stream = 'ssc.queueStream([[1, 2, 3, 4, 5]]).mapPartitions((items) => [items.join("+")])';
  const run = await runJob(report(stream), { seconds: 1.9 });
  expect(JSON.parse(logged(run)[0]).output).toEqual(['1+2', '3+4+5']);
});

test('print writes the first records as Spark does', async () => {
  const run = await runJob(`ssc.queueStream([[['a', 1], 'b', 'c']]).print(2);`, { seconds: 1.9 });
  const rule = '-'.repeat(43);
  expect(logged(run)).toEqual([rule, 'Time: 1000 ms', rule, '(a,1)', 'b', '...']);
});

test.each([
  ['.reduceByKey((a) => a)', /reduceByKey needs pairs.*'word'/],
  ['.flatMap((word) => word)', /flatMap must return an array/],
  ['.map(() => new (class Point {})()).repartition(2)', /repartition must serialise.*Point/],
  ['.map(() => ssc.sparkContext.parallelize([1]).count())', /only on the driver/],
  ['.transform((rdd) => { rdd.map(String); })', /transform must return an RDD, not undefined/],
  ['.transform((rdd) => rdd.join([1]))', /join needs an RDD here.*parallelize/],
  [
    '.transform((rdd) => rdd.flatMap(() => [{}, {}]).sortBy((item) => item))',
    /cannot tell whether {} comes before {}/,
  ],
  ['.transform(async (rdd) => (await rdd.sum(), rdd))', /sum needs numbers.*'word'/],
  ['.transform(async (rdd) => (await rdd.union(rdd).top(1, (a, b) => a > b), rdd))', /must return a number/],
  ['.transform((rdd) => (rdd.offsetRanges(), rdd))', /straight from a direct stream/],
])('a misuse at run time fails the batch and says why: %s', async (operation, message) => {
  const run = await runJob(`ssc.queueStream([['word']])${operation}.foreachRDD((rdd) => rdd.count());`);
  expect(logged(run)[0]).toMatch(message);
});
