import { describe, expect, test } from 'vitest';
import { run } from '../../runtime/testing/runs';
import { PRINT, rows, trident } from './testing/programs';

const NUMBERS = rows(['key', 'n'], ['a', 3], ['b', 1], ['a', 2]);

async function linesOf(body, options = {}) {
  const { lines, warnings, findings } = await run(trident(body), { seconds: 0.4, ...options });
  expect([...warnings, ...findings]).toEqual([]);
  return lines.join(' ');
}

test.each([
  ['.minBy("n")', '["b",1]'],
  ['.maxBy("n")', '["a",3]'],
  ['.max((one, other) => other.get(1) - one.get(1))', '["b",1]'],
  ['.applyAssembly(new FirstN(2, "n", true))', '["a",3] ["a",2]'],
  ['.applyAssembly(new FirstN(2, null))', '["a",3] ["b",1]'],
  [
    '.each(["n"], (t, c) => c.emit([2]), ["two"]).filter(["n", "two"], new Negate(new Equals())).project(["n"])',
    '[3] [1]',
  ],
  ['.chainedAgg().aggregate(new Count(), ["c"]).aggregate(["n"], new Sum(), ["s"]).chainEnd()', '[3,6]'],
  [
    `.groupBy(["key"]).chainedAgg().aggregate(new Count(), ["c"])
      .aggregate(["n"], { init: () => [], aggregate: (all, t) => all.push(t), complete: (all, c) => all.forEach(c.emit) }, ["each"]).chainEnd()`,
    '["a",2,3] ["a",2,2] ["b",1,1]',
  ],
  [
    '.partition({ prepare(c, s, tasks) { this.to = tasks; }, chooseTasks(t, [id, key]) { return key === "b" ? this.to : []; } })',
    '["b",1]',
  ],
  [
    '.project(["n"]).map(async ([n]) => (await sleep(9 - n), [-n])).filter(async (t) => t.get(0) < -1)',
    '[-3] [-2]',
  ],
  [
    '.aggregate(["n"], { init: async (t) => t.get(0), combine: async (a, b) => (await sleep(1), a * b), zero: async () => 1 }, ["p"])',
    '[6]',
  ],
])('%s', async (operations, lines) => {
  expect(await linesOf(NUMBERS + operations + PRINT)).toBe(lines);
});

const batchOf = (...values) =>
  `topology.newStream('rows', new FixedBatchSpout(['place', 'n'], 9, ...[${values}].map((n, place) => [place, n])))`;

test.each([
  ['1, 2, 1, 2', '.minBy("n")', '[2]'],
  ['1, 2, 1, 2', '.maxBy("n")', '[3]'],
  ['1, 2, 1, 2', '.min(() => 0)', '[3]'],
  ['1, 2, 1, 2', '.max(() => 0)', '[3]'],
  ['NaN, 1, 2, NaN', '.minBy("n")', '[1]'],
  ['1, NaN, 2', '.maxBy("n")', '[1]'],
  ['3, NaN, 1, 2', '.applyAssembly(new FirstN(4, "n"))', '[2] [3] [0] [1]'],
])('as in Storm, the later of equals wins, and NaN is greatest: %s %s', async (values, call, places) => {
  expect(await linesOf(`${batchOf(values)}${call}.project(['place'])${PRINT}`)).toBe(places);
});

test.each([
  ['2n ** 60n, 1n, 2', '1152921504606846979'],
  ['2n ** 53n - 1n, 2n', '9007199254740993'],
  ['1n, 0.5', '1.5'],
])('the sum of %s keeps every digit', async (values, sum) => {
  const sums = `.aggregate(['n'], new Sum(), ['sum']).peek(([sum]) => console.log(String(sum)))`;
  expect(await linesOf(batchOf(values) + sums)).toBe(sum);
});

test('an answer keeps every digit of a Long, wherever it is', async () => {
  const lines = await linesOf(`const drpc = new LocalDRPC(), id = 2n ** 60n + 1n;
    topology.newDRPCStream('id', drpc)
      .map(() => [id, { id, none: undefined, '"': [undefined, NaN] }, new Map([[1, new Set([id])]]), new Date(0)], ['a', 'b', 'c', 'd']);
    setTimeout(async () => console.log(await drpc.execute('id', '')), 100);`);
  const id = '1152921504606846977';
  expect(lines).toBe(`[[${id},{"id":${id},"\\"":[null,null]},{"1":[${id}]},"1970-01-01T00:00:00.000Z"]]`);
});

test('operations in one bolt take turns, in order, even when they wait', async () => {
  const lines =
    await linesOf(`${rows(['text'], ['a b'], ['c'])}.each(['text'], new Split(), ['word']).project(['word'])
    .peek(() => sleep(10)).flatMap((t) => [[t.get(0)], [t.get(0).toUpperCase()]]).peek(() => sleep(10))
    .peek((t) => console.log(t.get(0))).aggregate(new Count(), ['n']).peek(() => console.log(Math.round(performance.now())));`);
  expect(lines).toMatch(/^a A b B c C 9[01]$/);
});

test('a bolt can take one stream in two ways', async () => {
  const lines = await linesOf(`const s = ${rows(['a', 'b'], [1, 2], [2, 3])};
    topology.join(s, ['b'], s, ['a'], ['via', 'from', 'to']).parallelismHint(3)${PRINT};`);
  expect(lines).toBe('[2,1,3]');
});

test('each task has its own copy of an operation and of a spout, and shares their store', async () => {
  const report = await run(
    trident(`class Numbering extends BaseFunction {
      #next = 0; #seen; #task;
      constructor({ seen }) { super(); this.#seen = seen; console.log('made'); }
      prepare(conf, context) { this.#task = context.getPartitionIndex() + '/' + context.numPartitions(); }
      async execute() { await this.#seen.put(this.#task, ++this.#next); }
    }
    class Spout { #sent = 0; getOutputFields() { return ['n']; } emitBatch(txid, c) { while (this.#sent < 3) c.emit([this.#sent++]); } }
    topology.newStream('s', new Spout()).each(new Numbering({ seen: store('seen') }), ['x']).parallelismHint(2);`),
    { seconds: 2 },
  );
  expect(report.lines).toEqual(['made']);
  expect(report.stores[0].entries.sort()).toEqual([
    ['0/2', 3],
    ['1/2', 3],
  ]);
});

test('Debug prints as Storm does', async () => {
  expect(await linesOf(`${rows(['a', 'b'], ['x', [1, null]])}.filter(new Debug('seen'))`)).toMatch(
    /^<\w{3} \w{3} \d\d \d\d:\d\d:\d\d UTC \d{4}> DEBUG\(seen\): \[x, \[1, null\]\]$/,
  );
});

test('a backing map of its own can put its values in a store as they are', async () => {
  const report = await run(
    trident(`const db = store('db', { latencyMs: 5 });
      const backing = { multiGet: (keys) => Promise.all(keys.map(([key]) => db.get(key))),
        async multiPut(keys, values) { for (const [at, [key]] of keys.entries()) await db.put(key, values[at]); } };
      topology.newStream('s', new FixedBatchSpout(['word'], 1, ['a'], ['a'], ['a'])).groupBy(['word'])
        .persistentAggregate(() => OpaqueMap.build(backing), new Count(), ['n']);`),
    { seconds: 2 },
  );
  expect(report.stores[0].entries).toEqual([['a', { txid: 3, curr: 3, prev: 2 }]]);
});

describe('other kinds of spout replay a failed batch', () => {
  const FAIL_SECOND = `.peek({ calls: 0, accept(t) { console.log(t.get(0)); if (++this.calls === 2) throw new FailedException(); } })`;
  const OLD = `getOutputFields: () => ['n'], getCoordinator: () => ({ getPartitionsForBatch: () => ['p'] })`;
  test.each([
    [
      'transactional, with the methods of older Storms',
      `({ ${OLD}, getEmitter: () => ({ getOrderedPartitions: (all) => all,
        emitPartitionBatchNew(tx, c, p, last) { c.emit([last + 1]); return last + 1; }, emitPartitionBatch: (tx, c, p, n) => c.emit([n]) }) })`,
      '1 2 2 3',
    ],
    [
      'opaque, with the methods of older Storms',
      `({ ${OLD}, getEmitter: () => ({ getOrderedPartitions: (all) => all,
        emitPartitionBatch(tx, c, p, last) { const n = last + 1 + 10 * tx.getAttemptId(); c.emit([n]); return n; } }) })`,
      '1 2 12 13',
    ],
    [
      'the general kind',
      `new (class implements ITridentSpout<number> { getOutputFields() { return ['n']; }
        getCoordinator(name) { return { initializeTransaction: (txid, previous, current) => current ?? previous + name.length }; }
        getEmitter() { return { emitBatch: (tx, n, c) => c.emit([n]) }; } })()`,
      '2 4 4 6',
    ],
  ])('%s', async (_, spout, lines) => {
    expect(await linesOf(`topology.newStream('ab', ${spout})${FAIL_SECOND};`, { seconds: 1.9 })).toBe(lines);
  });
});

test('a request can query any kind of state, on several workers', async () => {
  const lines = await linesOf(
    `conf.setNumWorkers(3); const drpc = new LocalDRPC(); const input = ${NUMBERS};
    const total = input.persistentAggregate(StoreMapState.transactional(store('db')), ['n'], new Sum(), ['total']);
    const byKey = input.groupBy(['key']).persistentAggregate(new MemoryMapState.Factory(), ['n'], new Sum(), ['total']).parallelismHint(2);
    const fixed = topology.newStaticState(() => Object.assign(new ReadOnlyState(), { multiGet: (keys) => keys.map(([key]) => key + '!') }));
    topology.newDRPCStream('total', drpc).stateQuery(total, new SnapshotGet(), ['total']).project(['total']);
    topology.newDRPCStream('all', drpc).broadcast().stateQuery(byKey, new TupleCollectionGet(), ['key', 'n'])
      .applyAssembly(new FirstN(5, 'n')).project(['key', 'n']);
    topology.newDRPCStream('fixed', drpc).stateQuery(fixed, ['args'], new MapGet(), ['loud']);
    setTimeout(async () => { for (const name of ['total', 'all', 'fixed']) console.log(await drpc.execute(name, 'x')); }, 100);`,
  );
  expect(lines).toBe('[[6]] [["b",1],["a",5]] [["x","x!"]]');
});

describe('a mistake is named at its line', () => {
  test.each([
    ['.each(["key"], Split, ["w"])', /an instance, not a class/],
    ['.each(["key"], () => new Split(), ["w"])', /Leave out the \(\) =>/],
    ['.each(["key"], new Split())', /names of the fields that it makes/],
    ['.each("key", new Split(), ["w"])', /must be an array of strings/],
    [
      '.aggregate(new Split(), ["w"])',
      /needs an object with the methods init, aggregate and complete, not Split/,
    ],
    ['.groupBy(["key"]).parallelismHint(2)', /After groupBy comes an aggregate/],
    [
      '.persistentAggregate(new MemoryMapState.Factory(), new Count(), ["c"]).each()',
      /Put newValuesStream\(\) before each/,
    ],
    ['.persistentAggregate(new MemoryMapState(), new Count(), ["c"])', /makeState/],
    [
      '.stateQuery(new MemoryMapState.Factory(), new MapGet(), ["c"])',
      /what this topology's persistentAggregate/,
    ],
    ["; StormSubmitter.submitTopology('a', conf, topology)", /conf, topology.build\(\)/],
    ['; topology.createTopology()', /Use topology.build/],
    ['.tumblingWindow(5)', /Storm has tumblingWindow/],
    ['.peek({ seen: new WeakSet(), accept() {} })', /WeakSet in it cannot be copied/],
    [`; ${NUMBERS}`, /already a stream named 'rows'/],
    ['; topology.newStream("s", () => 1)', /takes an instance/],
  ])('before the run: %s', async (operations, message) => {
    await expect(run(trident(`${NUMBERS}\n${operations}\n`))).rejects.toMatchObject({
      message: expect.stringMatching(message),
      location: { line: 2 },
    });
  });

  test.each([
    ['.peek((t) => { throw new Error("own"); })', /own/],
    ['.peek(async (t) => { await sleep(1); throw new Error("later"); })', /later/],
    ['.each(["n"], new Split(), ["w"])', /holds 3, which is not a string/],
    ['.aggregate(["key"], new Sum(), ["s"])', /Sum adds numbers/],
    [
      '.each(["key"], (t, c) => c.emit([t.getValueByField("n")]), ["w"])',
      /sees only its input fields, which are 'key'/,
    ],
    ['.each((t, c) => c.emit([]), ["w"])', /does not have one value for each/],
    ['.filter((t) => { t.size() > 0; })', /must return true or false/],
    ['.map((t) => 7)', /Write \[7\]/],
    ['.groupBy(["key"]).persistentAggregate(() => ({}), new Count(), ["c"])', /multiUpdate/],
    [
      '.stateQuery(topology.newStaticState(() => ({})), { batchRetrieve: () => [], execute() {} }, [])',
      /each of its 3 tuples/,
    ],
  ])('in a task: %s', async (operations, message) => {
    const program = trident(`${NUMBERS}.each((t, c) => c.emit([]), [])\n${operations}\n`);
    expect((await run(program, { seconds: 0.2 })).warnings).toMatchObject([
      { message: expect.stringMatching(message), location: { line: 2 } },
    ]);
  });
});

test('keys share a row of a store only if they are equal', async () => {
  const different = `null, '[null]', NaN, 1, '1', 1n, [1], [1n], ['1'], '[[1]]', [null], [NaN], true, '[true]',
    new Map([[1, 2]]), new Map([[1, 3]]), new Set([1]), {}, new Date(0), new Date(0).toJSON(), [new Date(0).toJSON()]`;
  const program = trident(`const keys = [${different}, { a: 1, b: 2 }, { b: 2, a: 1 }];
    conf.put(Config.TOPOLOGY_TRIDENT_BATCH_EMIT_INTERVAL_MILLIS, 10);
    topology.newStream('keys', new FixedBatchSpout(['key'], 1, ...keys.map((key) => [key]))).groupBy(['key'])
      .persistentAggregate(StoreMapState.nonTransactional(store('db', { latencyMs: 1 })), new Count(), ['n']);`);
  const { entries } = (await run(program, { seconds: 1 })).stores[0];
  expect(entries.map(([, count]) => count)).toEqual([...Array(21).fill(1), 2]);
  expect(entries.at(-1)![0]).toBe('[{"a":1,"b":2}]');
});

test('an operation registers metrics, and may sleep as in Java', async () => {
  const program = trident(`import { Utils } from 'storm';
    class Slow extends BaseFilter {
      prepare(conf, context) { this.seen = context.registerCounter('seen'); }
      isKeep() { Utils.sleep(100); this.seen.inc(); console.log(this.seen.getCount()); return true; }
    }
    ${NUMBERS}.filter(new Slow());`);
  expect((await run(program, { seconds: 0.25 })).lines).toEqual(['1', '2']);
});
