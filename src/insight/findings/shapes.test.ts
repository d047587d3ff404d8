/** Topologies that are not plain pipelines: several spouts, work done in bursts, and things that are shared. */
import { describe, expect, test } from 'vitest';
import { isClean, raises, start } from './testing/cases';
import { basic, paced, reader, rich, spout, ticks, topology, windowed } from './testing/programs';

const pending = (most: number) => `conf.setMaxSpoutPending(${most});`;
const slow = (ms: number, part = {}) => basic(`await sleep(${ms});`, part);
const flushing = (tickSecs: number, before: string, each = '') =>
  rich(
    `if (!TupleUtils.isTick(t)) return void this.held.push(t);
    ${before} for (const one of this.held.splice(0)) { ${each} c.ack(one); }`,
    { declarer: ticks(tickSecs) },
  );
const secondReader = (rate: number) => ({
  before: `const others = topic('others', { record: (n) => ({ n }), rate: ${rate} });`,
  source: "new TopicSpout(others, ['n'])",
  isSpout: true,
});

function adviceOf(program: string, kind: string, seconds: number) {
  const simulation = start(program);
  simulation.advance({ timeMs: 1000 * seconds });
  return simulation.coordinator.engine.findings().flatMap((one) => (one.kind === kind ? [one.advice] : []));
}

describe('work in bursts', () => {
  raises(
    'max pending that is too low for a window',
    'pending-too-low s',
    topology({ s: reader('rate: 20'), w: windowed('withTumblingWindow(Duration.seconds(5))') }, pending(30)),
    { by: 35 },
  );
  raises(
    'or for a flush on a tick',
    'pending-too-low s',
    topology({ s: reader('rate: 20'), f: flushing(5, '') }, pending(20)),
    { by: 20 },
  );
  raises(
    'flushes that cannot keep up',
    'bottleneck f',
    topology({ s: reader('rate: 100'), f: flushing(2, '', 'await db.put(1, 1);') }, pending(1000)),
    { by: 8, seconds: 9, says: /cannot keep up/ },
  );
  isClean(
    'a long flush has not hung',
    topology({ s: reader('rate: 10'), f: flushing(20, 'await sleep(7000);') }),
    { seconds: 30 },
  );
  isClean(
    'batches that fill and empty are no queue',
    topology(
      {
        s: reader('rate: 100'),
        f: rich(
          'if (this.held.push(t) < 50) return; await sleep(900); for (const one of this.held.splice(0)) c.ack(one);',
          { executors: 3 },
        ),
      },
      pending(300),
    ),
    { seconds: 30 },
  );
  raises(
    'trees that leave a window just too late are not the fault of an idle acker',
    'replay-storm w',
    topology(
      {
        s: reader('rate: 50'),
        w: windowed('withTumblingWindow(Duration.seconds(8))'),
        v: windowed('withTumblingWindow(Duration.seconds(9))'),
      },
      'conf.setMessageTimeoutSecs(18);',
    ),
    { by: 38, says: /still in the window/ },
  );
  isClean(
    'a rare slow call has not hung',
    topology({ s: reader('rate: 10'), f: basic('await sleep(t.getValue(0) === 50 ? 8000 : 5);') }),
    { seconds: 20 },
  );
  isClean(
    'a wave that has passed is no overload',
    topology({ s: reader('rate: (s) => (s % 20 < 4 ? 100 : 10)'), x: slow(20) }, pending(100)),
    { seconds: 30 },
  );
  raises(
    'the replays of a stalled window are not late data',
    'stalled-watermark w',
    topology(
      {
        s: reader('rate: 10, limit: 100, record: () => ({ n: Date.now() })'),
        w: windowed("withTumblingWindow(Duration.seconds(5)).withTimestampField('n')"),
      },
      'conf.setMessageTimeoutSecs(12);',
    ),
    { by: 25, seconds: 45 },
  );
});

describe('advice', () => {
  raises(
    'more executors alone do not help a hot key',
    'bottleneck x',
    topology(
      {
        s: reader("rate: 100, record: () => ({ n: 'tea' })"),
        x: slow(25, { inputs: ".fieldsGrouping('s', ['n'])" }),
      },
      pending(100),
    ),
    { by: 7, says: /The key 'tea' alone .* partialKeyGrouping/ },
  );
  raises(
    'they do help beside a cheap broadcast',
    'bottleneck x',
    topology(
      {
        s: reader('rate: 20'),
        rules: secondReader(30),
        x: basic("await sleep(t.getSourceComponent() === 's' ? 100 : 1);", {
          inputs: ".shuffleGrouping('s').allGrouping('rules')",
        }),
      },
      pending(100),
    ),
    { by: 7, says: /Give 'x' about \d executors/ },
  );
  raises(
    'calls that overlap are no queue',
    'replay-storm x',
    topology(
      {
        s: reader('rate: 20'),
        x: rich('sleep(t.getValue(0) % 40 === 7 ? 25000 : 20).then(() => c.ack(t));'),
      },
      'conf.setMessageTimeoutSecs(10);',
    ),
    { by: 22, seconds: 45, says: /Raise the message timeout to about 40 s/ },
  );

  test('a store needs connections for all that use it', () => {
    const user = basic('await shared.get(1);', { executors: 8 });
    const program = topology(
      { a: reader('rate: 100'), x: user, b: secondReader(60), y: user },
      `const shared = store('shared', { latencyMs: 40, connections: 4 }); ${pending(100)}`,
    );
    const advice = adviceOf(program, 'bottleneck', 20);
    // 160 calls a second of 40 ms each keep 6.4 connections busy.
    expect(advice.map(([{ what, to }]) => [what, to > 6.4])).toEqual(Array(2).fill(['connections', true]));
  });

  test('every spout that fills a queue needs max pending', () => {
    const program = topology(
      {
        a: reader('rate: 200'),
        b: paced(5),
        x: slow(20, { inputs: ".shuffleGrouping('a').shuffleGrouping('b')" }),
      },
      'conf.setMessageTimeoutSecs(5);',
    );
    // Half a timeout holds 125 calls, which the two share.
    expect(adviceOf(program, 'replay-storm', 20)).toMatchObject([
      [
        { of: 'a', to: expect.closeTo(62.5, -0.5) },
        { of: 'b', to: expect.closeTo(62.5, -0.5) },
      ],
    ]);
  });
});

describe('failures by chance', () => {
  const failing = (when: string) =>
    topology({ s: reader('rate: 40'), x: basic(`if (${when}) throw new FailedException();`) });
  isClean('a run of bad luck is no poison', failing('Math.random() < 0.6'), { seconds: 40 });
  raises(
    'a bad record among them is',
    'poison-tuple x',
    failing('t.getValue(0) === 30 || Math.random() < 0.2'),
    {
      by: 10,
    },
  );
});

test.each([
  'withTumblingWindow(Count.of(200))',
  'withWindow(Count.of(200))',
  'withWindow(Duration.seconds(2), Count.of(200))',
  'withWindow(Count.of(150), Count.of(50))',
])('the timeout that is advised for a slow window is enough: %s', (window) => {
  const withTimeout = (seconds: number) =>
    topology(
      { s: paced(2, { members: 'fail() {}' }), w: windowed(window) },
      `conf.setMessageTimeoutSecs(${seconds});`,
    );
  const [[{ to }]] = adviceOf(withTimeout(5), 'queue-timeout', 20);
  expect(to).toBeLessThanOrEqual(250);
  const mended = start(withTimeout(to));
  mended.advance({ timeMs: 1000 * 3 * to });
  expect(mended.coordinator.engine.findings()).toEqual([]);
});

test.each([
  'withTumblingWindow(Count.of(5))',
  'withWindow(Count.of(5))',
  'withWindow(Count.of(5), Duration.seconds(1))',
  'withWindow(Duration.seconds(2), Count.of(5))',
])('no longer timeout is advised for a window that waits for input that has ended: %s', (window) => {
  const seven = spout('if (this.next < 7) this.collector.emit([1], ++this.next); await sleep(100);');
  const withWindow = (shape: string) =>
    topology({ s: seven, w: windowed(shape) }, 'conf.setMessageTimeoutSecs(5);');
  expect(adviceOf(withWindow(window), 'queue-timeout', 15)).toEqual([[]]);
  expect(adviceOf(withWindow('withTumblingWindow(Duration.seconds(2))'), 'queue-timeout', 15)).toEqual([]);
});
