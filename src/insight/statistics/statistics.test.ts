import { describe, expect, it } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { LogBuffer } from '../../kernel/reporter';
import { compile } from '../../runtime/compile';
import { Simulation } from '../../runtime/simulated/simulation';
import { parseTimedAction } from '../../world/action-text';
import { statisticsBeforeRun } from './before-run';
import { DEFAULT_STATISTICS_REQUEST } from './statistics';

/** Spout `s` emits 0, 1, 2… every `everyMs`. Bolt `a` passes each on, and `b` does what the test says. */
function chain({ everyMs = 100, count = Infinity, b = 'this.collector.ack(tuple);', setup = '' } = {}) {
  return `import { BaseBasicBolt, BaseRichBolt, BaseRichSpout, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { sleep } from 'teacup';
class S extends BaseRichSpout {
  n = 0;
  declareOutputFields(declarer) { declarer.declare(['n']); }
  async nextTuple() {
    if (this.n >= ${count}) return sleep(1000);
    this.collector.emit([this.n], this.n++);
    await sleep(${everyMs});
  }
}
class A extends BaseBasicBolt {
  declareOutputFields(declarer) { declarer.declare(['n']); }
  execute(tuple, collector) { if (tuple.getSourceComponent() === 's') collector.emit([tuple.getValue(0)]); }
}
class B extends BaseRichBolt { async execute(tuple) { const n = tuple.getValue(0); ${b} } }
const builder = new TopologyBuilder();
const conf = new Config();
let hint = 1;
${setup}
builder.setSpout('s', () => new S());
builder.setBolt('a', () => new A()).shuffleGrouping('s');
builder.setBolt('b', () => new B(), hint).globalGrouping('a');
StormSubmitter.submitTopology('chain', conf, builder.createTopology());`;
}

function sentRates(...components) {
  return components.map(({ executors }) => executors[0].sent[0].rate);
}

function start(options, actions = []) {
  const simulation = new Simulation({
    files: compile({ 'main.ts': chain(options) }),
    seed: 1,
    actions: actions.map(parseTimedAction),
    log: new LogBuffer(10),
    onRefused(refusal) {
      throw refusal;
    },
  });
  const { engine } = simulation.coordinator;
  async function at(seconds, request = {}) {
    await simulation.advance({ timeMs: seconds * 1000 });
    const { statistics } = engine.frame({
      storm: { statistics: { ...DEFAULT_STATISTICS_REQUEST, ...request } },
    }).storm;
    const { spouts, bolts } = statistics.topology;
    return {
      ...statistics,
      row: Object.fromEntries([...spouts, ...bolts].map((row) => [row.spoutId ?? row.boltId, row])),
      now: Object.fromEntries(statistics.components.map((activity) => [activity.id, activity])),
      page: Object.fromEntries(statistics.details.map(({ page }) => [page.id, page])),
    };
  }
  return { at, engine };
}

const slow = (ms) => `await sleep(${ms}); this.collector.ack(tuple);`;

describe('the topology page', () => {
  it('adds the ackers and their streams only when system stats are on', async () => {
    const run = start({ count: 100, everyMs: 10 });
    const hidden = await run.at(5);
    expect(Object.keys(hidden.row)).toEqual(['s', 'a', 'b']);
    expect(hidden.row.a).toMatchObject({
      emitted: 100,
      transferred: 100,
      executed: 100,
      acked: 100,
      lastError: '',
    });
    expect(hidden.topology).toMatchObject({ executorsTotal: 4, tasksTotal: 4, uptime: '5s', msgTimeout: 30 });
    expect(hidden.topology.topologyStats[3]).toMatchObject({
      windowPretty: 'All time',
      emitted: 200,
      acked: 100,
    });

    const shown = await run.at(5, { sys: true });
    expect(shown.row.__acker).toMatchObject({ emitted: 100, executed: 300, acked: 300 });
    expect([shown.row.s.emitted, shown.row.a.emitted, shown.row.b.emitted]).toEqual([200, 200, 100]);
    expect(shown.topology.topologyStats[3]).toMatchObject({ emitted: 600, acked: 100 });
  });

  it('has zeros, and nothing that is not a number, without ackers and before Run', async () => {
    const run = start({ count: 10, b: slow(20), setup: 'conf.setNumAckers(0);' });
    const frame = await run.at(5);
    expect(frame.row.s).toMatchObject({ emitted: 10, acked: 0, failed: 0, completeLatency: 0 });
    expect(frame.row.b).toMatchObject({ executed: 10, acked: 0, processLatency: 0 });
    expect(frame.row.b.executeLatency).toBeCloseTo(20, 1);

    const before = statisticsBeforeRun(run.engine.graph, DEFAULT_STATISTICS_REQUEST);
    expect(before.topology.bolts).toMatchObject([{ boltId: 'a' }, { boltId: 'b', capacity: 0, executed: 0 }]);
    JSON.stringify([frame, before], (key, value) => {
      if (typeof value === 'number') expect(Number.isFinite(value), key).toBe(true);
      return value;
    });
  });

  it('gives a bolt the capacity of its busiest executor', async () => {
    const { row, page } = await start({ b: slow(50), setup: 'hint = 4;' }).at(20);
    expect(row.b.capacity).toBeCloseTo(0.5, 2);
    expect(page.b.executorStats.map(({ capacity }) => capacity)).toEqual([row.b.capacity, 0, 0, 0]);
  });

  it('counts ticks as executed, and weights process latency by what each stream executed', async () => {
    const b = `if (tuple.getSourceStreamId() !== '__tick') { ${slow(40)} }`;
    const setup = 'conf.put(Config.TOPOLOGY_TICK_TUPLE_FREQ_SECS, 1);';
    const { row, page } = await start({ count: 10, b, setup }).at(10.5);
    expect(row.b).toMatchObject({ executed: 20, acked: 10 });
    expect(row.b.processLatency).toBeCloseTo(20, 1);
    expect(page.b.inputStats).toMatchObject([
      { component: 'a', stream: 'default', executed: 10 },
      { component: '__system', stream: '__tick', executed: 10, processLatency: 0 },
    ]);
  });

  it('names the line of the last error', async () => {
    const { row, page, lastErrors } = await start({
      b: "if (n === 15) throw new Error('no such table');",
    }).at(2);
    expect(row.b).toMatchObject({ errorTime: 1, errorPort: 6700 });
    expect(row.b.lastError).toMatch(/^main\.ts:16: .*no such table$/);
    expect(page.b.componentErrors).toMatchObject([{ location: { line: 16 } }]);
    expect([page.b.componentErrors[0].error, lastErrors.get('b')].map(inEnglish)).toEqual([
      row.b.lastError,
      row.b.lastError,
    ]);
  });

  it('is the same however often it was looked at', async () => {
    const options = [{ everyMs: 2100, b: slow(300) }, ['20 stop worker:1']];
    const watched = start(...options);
    for (let seconds = 0; seconds < 700; seconds += 23.7) await watched.at(seconds, { window: '600' });
    expect(await watched.at(700, { window: '600' })).toEqual(
      await start(...options).at(700, { window: '600' }),
    );
  });
});

describe('a component page', () => {
  it('splits its output by stream, and exists only for a real component', async () => {
    const run = start({ count: 10 });
    await run.at(5);
    const pageOf = (id) =>
      run.engine.observer.statistics
        .frame(run.engine.state(), { component: id, window: '600', sys: true })
        .details.find(({ page }) => page.id === id)?.page;
    expect(pageOf('s').outputStats).toMatchObject([
      { stream: 'default', emitted: 10, transferred: 10, acked: 10 },
      { stream: '__ack_init', emitted: 10, transferred: 10, acked: 0 },
    ]);
    expect(pageOf('nobody')).toBeUndefined();
  });
});

describe('windows', () => {
  it('let old tuples go a share of a bucket at a time, while all time keeps them', async () => {
    const run = start({ everyMs: 1000, count: 60, b: slow(500) });
    const executed = async (seconds) => (await run.at(seconds, { window: '600' })).row.b.executed;
    expect([await executed(600), await executed(615), await executed(630), await executed(660)]).toEqual([
      60, 45, 30, 0,
    ]);
    expect(
      (await run.at(660)).page.b.boltStats.map((row) => [row.windowPretty, row.executed, row.capacity]),
    ).toEqual([
      ['10m 0s', 0, 0],
      ['3h 0m 0s', 60, 0],
      ['1d 0h 0m 0s', 60, 0],
      ['All time', 60, 0],
    ]);
  });

  it('give the latency and capacity of the last ten minutes alone', async () => {
    const run = start({ everyMs: 1000, b: slow('n < 90 ? 900 : 200') });
    const recent = (await run.at(707.5, { window: '600' })).row.b;
    expect(recent.executeLatency).toBeCloseTo(200, 1);
    expect(recent.capacity).toBeCloseTo(0.2, 2);
    const allTime = (await run.at(707.5)).row.b;
    expect(allTime.executeLatency).toBeCloseTo((90 * 900 + 618 * 200) / 708, 1);
    expect(allTime.capacity).toBe(recent.capacity);
  });

  it('hold still while a worker is dead, and begin again with the next', async () => {
    const run = start({ b: slow(50) }, [
      '10 stop supervisor:1',
      '10.5 stop worker:1',
      '20 start supervisor:1',
    ]);
    const dead = await run.at(15);
    expect(dead.row.s.emitted).toBeGreaterThanOrEqual(100);
    expect(dead.row.b.capacity).toBeCloseTo(0.5, 1);
    expect(dead.now.b).toMatchObject({ state: 'down', rate: 0 });

    const { row, restarts, topology, history } = await run.at(26);
    expect(restarts).toHaveLength(1);
    const uptimeMs = 26_000 - restarts[0].timeMs;
    expect(topology.workers[0].uptimeSeconds).toBe(Math.floor(uptimeMs / 1000));
    expect(Math.abs(row.s.emitted - uptimeMs / 100)).toBeLessThanOrEqual(1);
    expect(row.b.capacity).toBeCloseTo(0.5, 1);
    expect([history.emitted[5], history.emitted[15], history.emitted[25]]).toEqual([10, 0, 10]);
  });
});

describe('a few ms of a worker’s life', () => {
  it.each([
    ['at the start', [], () => 0],
    ['after a relaunch', ['2.5 stop worker:1'], ({ restarts }) => restarts[0].timeMs],
  ])('are not taken for a rate or a capacity, %s', async (_, actions, launchMs) => {
    const options = { everyMs: 500, b: slow(19) };
    const fromMs = launchMs(await start(options, actions).at(15));
    const { now, row } = await start(options, actions).at((fromMs + 21) / 1000);
    expect(row.b).toMatchObject({ executed: 1, capacity: 0.019 });
    expect([now.s.rate, now.b.rate, ...sentRates(now.s, now.a)]).toEqual([1, 1, 1, 1]);
    expect(now.b.busyShare).toBeCloseTo(0.019, 3);
  });

  it('make no point on a chart', async () => {
    const run = start({ everyMs: 1 });
    await run.at(2.003);
    run.engine.sample([]);
    expect((await run.at(3)).history.timesMs).toEqual([1000, 2000, 3000]);
  });
});

describe('beyond Storm UI', () => {
  it('remembers the highest capacity after it has fallen', async () => {
    const { row, summary } = await start({ count: 50, b: slow(80) }).at(50);
    expect(row.b.capacity).toBeCloseTo(0.08, 2);
    expect(summary.peakCapacity).toBeCloseTo(0.8, 2);
  });

  it('takes acked trees as throughput, or emits where no tree is tracked', async () => {
    const tracked = (await start({ b: slow(500) }).at(10)).history;
    expect([tracked.emitted[9], tracked.throughput[9]]).toEqual([10, 2]);
    const stalled = (await start({ b: '' }).at(10)).history;
    expect([stalled.emitted[9], stalled.throughput[9]]).toEqual([10, 0]);
    const untracked = (await start({ setup: 'conf.setNumAckers(0);' }).at(10)).history;
    expect([untracked.acked[9], untracked.throughput[9]]).toEqual([0, 10]);
  });

  it('tells the busy bottleneck from the bolt and the spout that it blocks', async () => {
    const setup = 'conf.put(Config.TOPOLOGY_EXECUTOR_RECEIVE_BUFFER_SIZE, 8);';
    const { now } = await start({ everyMs: 10, b: slow(200), setup }).at(20);
    expect(now.b).toMatchObject({ state: 'busy', inboxFill: 1, inboxDepth: 8, rate: 5 });
    expect(now.b.busyShare).toBeCloseTo(1, 2);
    expect(now.a).toMatchObject({ state: 'blocked', blockedOn: 'b' });
    expect(now.a.blockedShare).toBeCloseTo(1, 2);
    expect(now.s).toMatchObject({ state: 'blocked', blockedOn: 'a', trees: { state: 'backpressure' } });
    expect(sentRates(now.s, now.a)).toEqual([5, 5]);
  });

  it('tells timeouts from fails, and says when the oldest tree will time out', async () => {
    const run = start({
      count: 10,
      b: 'if (n < 3) this.collector.fail(tuple);',
      setup: 'conf.setMessageTimeoutSecs(5);',
    });
    const { trees } = (await run.at(4)).now.s;
    expect(trees).toMatchObject({ pending: 7, timedOut: 0, failedExplicitly: 3, oldest: { messageId: '3' } });
    const dueSecs = trees.oldest.timesOutMs / 1000;
    expect((await run.at(dueSecs - 0.1)).now.s.trees.timedOut).toBe(0);
    expect((await run.at(dueSecs + 1.1)).now.s.trees).toMatchObject({
      pending: 0,
      timedOut: 7,
      failedExplicitly: 3,
    });
  });

  it('knows whether a spout gives message ids, even when a crash has taken its trees', async () => {
    const crashed = await start({ b: 'throw new Error();' }).at(1);
    expect(crashed.now.s.trees).toMatchObject({ pending: 0, hasIds: true });
    const setup = 'S.prototype.nextTuple = function () { this.collector.emit([1]); return sleep(100); };';
    expect((await start({ setup }).at(1)).now.s.trees).toMatchObject({ pending: 0, hasIds: false });
  });

  it('finds the slow few that a median hides', async () => {
    const { summary } = await start({ b: slow('n % 20 === 0 ? 80 : 10') }).at(30);
    expect(summary.medianMs / 10).toBeCloseTo(1, 0.8);
    expect(summary.p99Ms / 80).toBeCloseTo(1, 0.8);
    expect(summary.ackedPerSec).toBeCloseTo(10, 1);
  });

  it('sends a large topology only the component page that is open', async () => {
    const run = start({ count: 1, setup: 'hint = 500;' });
    expect((await run.at(1)).details).toEqual([]);
    expect((await run.at(1, { component: 'b' })).page.b.executorStats).toHaveLength(500);
  });
});
