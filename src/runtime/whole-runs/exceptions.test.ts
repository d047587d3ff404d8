import { describe, expect, test } from 'vitest';
import { begin, run, topology } from '../testing/runs';

const SPOUT = `builder.setSpout('source', () => new Numbers(3));`;

describe('an exception while running ends the worker, and names the cause and the line', () => {
  test.each([
    ["collector.emit('hello')", /write \['hello'\]/],
    ['collector.emit(tuple, [1])', /anchors for you/],
    ["collector.emit('side', [1])", /Unknown stream ID: side.*declareStream\('side'/],
    ['bolt.collector.emit([1])', /no this.collector/],
    ['collector.ack(tuple)', /acked for it/],
    ["tuple.getStringByField('word')", /'word' does not exist.*are 'n'/],
    ['tuple.getString(0)', /'n' holds 0, which is not a string/],
    ['tuple.getValue(3)', /no index 3 among 1 value/],
    ["bolt.context.registerMetric('seen')", /Storm has registerMetric, but Teacup does not/],
    ["sleep('5')", /sleep\(ms\) must be a number/],
    ["sleep(5, 'SECONDS')", /sleep takes one argument, so it cannot use 'SECONDS'/],
    ["collector.emit('default', [1], 'id')", /has no message ids/],
    ['collector.resetTimeout(tuple, tuple)', /an argument too many/],
    ["tuple.getInteger('length')", /no index 'length'.*ByField/],
    ['bolt.context.getComponentTasks(2)', /takes a component's id, not 2/],
    ['bolt.context.addTaskHook({ onEmit() {} })', /addTaskHook takes a hook/],
    ["collector.emit(['x'.repeat(2e6)])", /at most 1 MB. Field 'value'/],
    [
      'collector.emit([new (class Point {})()])',
      /Field 'value' of stream 'default' of 'a' cannot go to another worker.*Point/,
    ],
    ["sleep(1).then(() => { throw new Error('later'); })", /later/],
    ["setTimeout(() => { throw new Error('timer'); }, 1)", /timer/],
    ["store('late')", /belongs at the top level/],
  ])('%s', async (expression, cause) => {
    const body = `${SPOUT} conf.setNumWorkers(2);
      builder.setBolt('a', () => new Does((tuple, collector, bolt) => ${expression})).shuffleGrouping('source');
      builder.setBolt('b', () => new Does()).shuffleGrouping('a');`;
    const { row, warnings } = await run(topology(body), { seconds: 1 });
    expect(row('a').lastError).toMatch(cause);
    expect(warnings.at(-1).location).toEqual({ file: 'main.ts', line: 2 });
  });

  test.each(['open', 'activate', 'nextTuple', 'ack', 'fail', 'deactivate', 'close'])(
    "in a spout's %s",
    async (callback) => {
      const body = `
      class Broken extends Numbers { async ${callback}() { await sleep(1); throw new RangeError('in ${callback}'); } }
      builder.setSpout('source', () => new Broken(2));
      builder.setBolt('a', () => new Does((tuple) => { if (tuple.getValue(0)) throw new FailedException(); })).shuffleGrouping('source');`;
      const { warnings } = await run(topology(body), { seconds: 2.5, actions: ['1 kill -w 1'] });
      expect(warnings.at(-1)).toEqual({
        message: `A worker died in 'source' (task 3, ${callback}): RangeError: in ${callback}`,
        location: { file: 'main.ts', line: 2 },
      });
    },
  );
});

describe('a rejection that nothing handles', () => {
  const withBolt = (statements, seconds = 1) =>
    run(
      topology(`${SPOUT} const db = store('db'); db.put('word', 'tea'); const later = async (ms) => { await sleep(ms); throw new Error('late'); }; conf.setNumWorkers(2);
      builder.setBolt('a', () => new Does(async () => { ${statements} })).shuffleGrouping('source');
      builder.setBolt('b', () => new Does(() => sleep(7))).shuffleGrouping('source');
      builder.setSpout('beat', () => ({ async nextTuple() { console.log(this.alive ??= Date.now()); await sleep(1); } }), 2);`),
      { seconds },
    );

  test.each([
    ['later(20);', /late/],
    ['[1].forEach(async () => (await sleep(20), null.oops));', /TypeError/],
    ["sleep(20).then(() => '{').then(JSON.parse);", /SyntaxError/],
    ["sleep(20).finally(() => { throw 'text'; });", /text/],
    ['setTimeout(() => void Promise.reject(), 20);', /undefined/],
    ["new Promise((_, reject) => setTimeout(reject, 20, new Error('timer')));", /timer/],
    ["await sleep(20); db.increment('word').then(() => {});", /Cannot increment/],
  ])('ends its own worker, at that moment: %s', async (statements, cause) => {
    const { row, log } = await withBolt(statements);
    expect([row('a').lastError, row('b').lastError]).toEqual([expect.stringMatching(cause), '']);
    const lastBeats = [...new Map(log.map(({ task, time }) => [task, time])).values()].sort((a, b) => a - b);
    expect(lastBeats).toEqual([expect.closeTo(20, -0.6), expect.closeTo(1000, -0.6)]);
  });

  test.each([
    'try { await later(5); } catch {}',
    'later(5).catch(() => {});',
    'await Promise.allSettled([later(5), Promise.reject(1)]);',
    'await Promise.race([later(50), sleep(1)]);',
    "await db.increment('word').then(null, () => {});",
  ])('but one that is handled does not: %s', async (statements) => {
    const { row, warnings } = await withBolt(statements);
    expect([row('a').acked, warnings]).toEqual([3, []]);
  });
});

describe('after an uncaught exception', () => {
  const crashing = (cleanup, execute = "throw new Error('first');") =>
    run(
      topology(`class Source extends Numbers { close() { console.log('close'); } }
      class Broken extends BaseRichBolt { execute(tuple) { this.tuple = tuple; ${execute} } async cleanup() { ${cleanup} } }
      builder.addWorkerHook({ shutdown() { console.log('hook'); } });
      builder.setSpout('source', () => new Source(1, 0, true));
      builder.setBolt('broken', () => new Broken()).shuffleGrouping('source');`),
      { seconds: 2.9 },
    );

  test('every task closes or cleans up, the one that threw included, and what it acks then is lost', async () => {
    const { lines } = await crashing(
      "this.collector.ack(this.tuple); await sleep(50); console.log('cleanup');",
    );
    expect(lines).toEqual(['close', 'cleanup', 'hook']);
  });

  test('a second exception in cleanup does not hide the first', async () => {
    const { lines, row } = await crashing("await sleep(1); throw new Error('second');");
    expect([lines, row('broken').lastError]).toEqual([
      ['close', 'cleanup threw as well: second'],
      'main.ts:2: first',
    ]);
  });

  test('a bolt whose prepare threw is not cleaned up', async () => {
    const { lines } = await run(
      topology(`${SPOUT} class Broken extends Does { async prepare() { await sleep(5); throw new Error('no'); } cleanup() { console.log('broken'); } }
      class Sound extends Does { cleanup() { console.log('sound'); } }
      builder.setBolt('a', () => new Sound()); builder.setBolt('b', () => new Broken());`),
      { seconds: 1 },
    );
    expect(lines).toEqual(['sound']);
  });

  test('a cleanup that never ends has 3 s', async () => {
    const running = begin(
      topology(`${SPOUT} class Stuck extends Does { cleanup() { return sleep(1e9); } }
      builder.setBolt('a', () => new Stuck(() => null.oops)).shuffleGrouping('source');`),
    );
    const alive = async (seconds) => (await running.at(seconds)).state.workers[0].alive;
    expect([await alive(2.9), await alive(3.1)]).toEqual([true, false]);
  });
});
