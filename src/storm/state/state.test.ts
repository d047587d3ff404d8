import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { run, topology } from '../../runtime/testing/runs';

const IMPORTS = `import { BaseStatefulBolt, BaseStatefulWindowedBolt } from 'storm'; import { StoreStateProvider } from 'teacup';`;
const ON_STORE = `const saved = store('saved', { latencyMs: 30 }); conf.put(Config.TOPOLOGY_STATE_PROVIDER, () => new StoreStateProvider(saved));`;
const PROVIDERS = [
  ['in memory', ''],
  ['on a store', ON_STORE],
];

const stateful = (members, setup = '') =>
  topology(`${IMPORTS} ${setup} builder.setSpout('source', () => new Numbers(1));
    class Keeper extends BaseStatefulBolt { initState(state) { this.state = state; } execute() {} ${members} }
    builder.setBolt('keeper', () => new Keeper()).shuffleGrouping('source');`);

describe.each(PROVIDERS)('a state %s', (_, setup) => {
  test('compares keys by their contents, and gives null for a missing one', async () => {
    const execute = `execute() { const { state } = this;
      state.put(['a', 1], 1); state.put(['a', 1], 2); state.put('zero', 0); state.put({ gone: true }, 3);
      console.log(JSON.stringify([state.get('zero', 9), state.get('x'), state.get('x', 9), state.delete({ gone: true }), state.delete('x'), [...state]])); }`;
    const { lines } = await run(stateful(execute, setup), { seconds: 1 });
    expect(lines).toEqual(['[0,null,9,3,null,[[["a",1],2],["zero",0]]]']);
  });

  test('refuses null', async () => {
    const { row } = await run(stateful("execute() { this.state.put('a', null); }", setup), { seconds: 1 });
    expect(row('keeper').lastError).toMatch(/cannot hold null/);
  });
});

test('a field that initState fills again is not said to be lost', async () => {
  const members = `sum = 0; initState(state) { this.state = state; this.sum = state.get('sum', 0); }
    execute(tuple) { if (this.sum === 0) this.state.put('sum', (this.sum = 5)); this.collector.ack(tuple); }`;
  const lost = async (setup) =>
    (await run(stateful(members, setup), { seconds: 8, actions: ['3 stop worker:1'] })).lostState.filter(
      ({ message }) => message.includes('keeper'),
    );
  expect([(await lost('')).length, await lost(ON_STORE)]).toEqual([1, []]);
});

test('a provider can be set for one bolt, and the name of a Java class is refused', async () => {
  const own = `getComponentConfiguration() { return { 'topology.state.provider': new StoreStateProvider(saved) }; }
    execute(tuple) { this.state.put('tea', 1); this.collector.ack(tuple); }`;
  const { stores } = await run(stateful(own, "const saved = store('saved');"), { seconds: 1 });
  expect(stores[0].entries.map(([key]) => key)).toEqual(['keeper-3', 'keeper-3/0']);
  const redis =
    "conf.put('topology.state.provider', 'org.apache.storm.redis.state.RedisKeyValueStateProvider');";
  await expect(run(stateful('', redis))).rejects.toThrow(/new StoreStateProvider\(saved\)/);
});

test('a state on a store is the same as a plain model, whatever steps and restarts come', async () => {
  const step = fc.oneof(
    fc.tuple(fc.constant('put'), fc.nat(4), fc.nat(99)),
    fc.tuple(fc.constant('delete'), fc.nat(4)),
    fc.tuple(fc.constantFrom('prepare', 'commit', 'rollback', 'restart')),
  );
  const scripts = fc.sample(fc.array(step, { minLength: 40, maxLength: 60 }), { seed: 1, numRuns: 150 });
  const { lines } = await run(
    topology(`${IMPORTS} const provider = new StoreStateProvider(store('saved'));
      const text = (entries) => JSON.stringify([...entries].sort());
      async function check(script, name) {
        let [state, txid, now, prepared, committed] = [await provider.newState(name), 0, new Map(), null, new Map()];
        for (const [what, key, value] of script) {
          if (what === 'put') state.put(key, value), now.set(key, value);
          if (what === 'delete') state.delete(key), now.delete(key);
          if (what === 'prepare') await state.prepareCommit(txid), (prepared = new Map(now));
          if (what === 'commit' && prepared) await state.commit(txid), await state.commit(txid++), ([committed, prepared] = [prepared, null]);
          if (what === 'rollback') await state.rollback(), ([now, prepared] = [new Map(committed), null]);
          if (what === 'restart') [state, now] = [await provider.newState(name), new Map(prepared ?? committed)];
          if (text(state) !== text(now)) return console.log(name, what, text(state), text(now));
        }
      }
      builder.setSpout('source', () => ({ nextTuple() {}, async open() {
        await Promise.all(${JSON.stringify(scripts)}.map((script, n) => check(script, 'script' + n)));
        console.log('done');
      } }));`),
    { seconds: 1 },
  );
  expect(lines).toEqual(['done']);
});

test('with its state on a store, no crash loses a record', async () => {
  const program = topology(`${IMPORTS} ${ON_STORE}
    const ids = topic('ids', { rate: 20, limit: 200, record: (n) => ({ n }) });
    class Seen extends BaseStatefulBolt {
      declareOutputFields(declarer) { declarer.declare(['n']); }
      initState(state) { this.state = state; }
      execute(tuple) { this.state.put(tuple.getValue(0), true); this.collector.emit(tuple, tuple.getValues()); this.collector.ack(tuple); }
      prePrepare() { console.log([...this.state].length); }
    }
    builder.setSpout('ids', () => new TopicSpout(ids, ['n']));
    builder.setBolt('first', () => new Seen(), 2).fieldsGrouping('ids', ['n']);
    builder.setBolt('second', () => new Seen(), 2).fieldsGrouping('first', ['n']);
    conf.setNumWorkers(3); conf.setMessageTimeoutSecs(3);`);
  const crash = fc.tuple(fc.integer({ min: 5, max: 120 }), fc.integer({ min: 1, max: 3 }));
  for (const crashes of fc.sample(fc.array(crash, { minLength: 1, maxLength: 3 }), {
    seed: 1,
    numRuns: 12,
  })) {
    const actions = crashes.map(([tenths, worker]) => `${tenths / 10} stop worker:${worker}`);
    const { log, topics } = await run(program, { seconds: 45, actions });
    const sizes = [...new Map(log.map(({ task, text }) => [task, Number(text)])).values()];
    expect([topics[0].committed, sizes], actions.join()).toEqual([200, [100, 100, 100, 100]]);
  }
});

describe('a stateful window', () => {
  /** It logs each window. With `failsAt`, that checkpoint is rolled back once. */
  const windowed = (calls, failsAt = -1, pace = 1) =>
    topology(`${IMPORTS} ${ON_STORE} conf.setMessageTimeoutSecs(5);
      const ids = topic('ids', { rate: ${5 * pace}, limit: ${60 * pace}, record: (n) => ({ n, at: ${200 / pace} * n, long: 2n ** 60n + BigInt(n) }) });
      class Lister extends BaseStatefulWindowedBolt {
        execute(window) { console.log([...window.getIter()].map((tuple) => tuple.getValueByField('n')).join()); }
        prePrepare(txid) { if (txid === ${failsAt} && !this.hasFailed) throw (this.hasFailed = true); }
      }
      builder.setSpout('ids', () => new TopicSpout(ids, ['n', 'at', 'long'], { offsetCommitPeriodMs: 1 }));
      builder.setBolt('window', () => new Lister().${calls}).shuffleGrouping('ids');`);
  const windowsOf = async (program, ...actions) => (await run(program, { seconds: 20, actions })).lines;

  test.each(['n', 'long'])(
    'with the message id %s is filled again by replays, and evaluates nothing twice',
    async (id) => {
      const program = windowed(`withMessageIdField('${id}').withWindow(Count.of(6), Count.of(3))`);
      expect(await windowsOf(program, '4.5 stop worker:1')).toEqual(await windowsOf(program));
    },
  );

  // What was emitted after the last commit comes again, so repeats are left out.
  test.each([
    'withWindow(Count.of(20), Count.of(7))',
    "withTimestampField('at').withWindow(Duration.seconds(8), Duration.seconds(2))",
    "withTimestampField('at').withWindow(Count.of(20), Count.of(7))",
  ])('that is saved, %s, gives the same windows after a crash or a rollback', async (calls) => {
    const undisturbed = await windowsOf(windowed(`withPersistence().${calls}`));
    expect(undisturbed.length).toBeGreaterThan(4);
    const crashed = await windowsOf(windowed(`withPersistence().${calls}`), '7.5 stop worker:1');
    // The topic pauses, or new records would overtake the replays.
    const rolledBack = await windowsOf(
      windowed(`withPersistence().${calls}`, 7),
      '6.9 rate ids 0',
      '9 rate ids 5',
    );
    expect([[...new Set(crashed)], [...new Set(rolledBack)]]).toEqual([undisturbed, undisturbed]);
  });

  test('that is saved, and lies in several partitions, comes back with just the tuples that it had', async () => {
    const program = windowed('withPersistence().withWindow(Count.of(250), Count.of(130))', -1, 20);
    const undisturbed = await windowsOf(program);
    expect(undisturbed).toHaveLength(9);
    expect([...new Set(await windowsOf(program, '7.5 stop worker:1'))]).toEqual(undisturbed);
  });

  test('that is saved, and goes by arrival, leaves no tuple out after a crash', async () => {
    const lines = await windowsOf(
      windowed('withPersistence().withTumblingWindow(Duration.seconds(3))'),
      '7.5 stop worker:1',
    );
    expect(lines.join()).toBe([...Array(60).keys()].join());
  });
});
