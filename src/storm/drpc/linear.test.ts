import { describe, expect, test } from 'vitest';
import { Random } from '../../kernel/random';
import { run } from '../../runtime/testing/runs';
import { linear, outcomes } from './testing/programs';

const TICKS = ".addConfiguration('topology.tick.tuple.freq.secs', 1)";

const ask = (body, ...args) =>
  run(linear(body), { seconds: 3, actions: args.map((one) => `1 drpc f ${one}`) });

test('requests that overlap get their own counts, whatever the shape, the waits and the workers', async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const random = new Random(seed);
    const hint = () => 1 + random.below(4);
    const pick = (...options) => options[random.below(options.length)];
    const nap = 'await sleep(Math.random() * 5);';
    const first = pick(
      'words',
      `batch(async (id, [args], emit) => { ${nap} args.split(' ').forEach((word) => word && emit(id, word)); })`,
    );
    const middle = () =>
      pick(
        '',
        `b.addBolt(basic(async (id, word, emit) => { ${nap} emit(id, word); }), ${hint()}).shuffleGrouping();`,
        `b.addBolt(rich((t, c) => { setTimeout(() => { c.emit(t, t.getValues()); c.ack(t); }, Math.random() * 5); }), ${hint()}).noneGrouping();`,
        `b.addBolt(batch(async (id, all, emit) => { ${nap} all.forEach((word) => emit(id, word)); }, async () => { ${nap} }), ${hint()}).fieldsGrouping(['value']).setNumTasks(5);`,
      );
    const program = linear(
      `conf.setNumWorkers(${hint()}); b.addBolt(${first}, ${hint()}); ${middle()} ${middle()}
      b.addBolt(count, ${hint()}).fieldsGrouping(['id', 'value']); b.addBolt(sum, ${hint()}).fieldsGrouping(['id']);`,
      `for (let n = 0; n < 12; n++) void drpc.execute('f', Array.from({ length: n }, (_, i) => i).join(' ')).then();`,
    );
    const report = await run(program, { seconds: 3, seed });
    expect(outcomes(report), program).toEqual(Array.from({ length: 12 }, (_, n) => String(n)));
    expect([report.row('spout').acked, report.findings, report.warnings]).toEqual([12, [], []]);
  }
});

test.each([
  ['a basic bolt', "b.addBolt(basic(fail)); b.addBolt(count).fieldsGrouping(['id']);"],
  ['execute', "b.addBolt(words); b.addBolt(batch(() => {}, fail)).fieldsGrouping(['id']);"],
  ['an async finishBatch', "b.addBolt(words); b.addBolt(batch(async () => fail())).fieldsGrouping(['id']);"],
  ['the first finishBatch', "b.addBolt(batch(fail)); b.addBolt(count).fieldsGrouping(['id']);"],
  [
    'the last bolt, for a tuple in no tree',
    "b.addBolt(count); b.addBolt(batch(() => {}, fail)).fieldsGrouping(['id']);",
  ],
])('a FailedException in %s fails the request at once', async (_, body) => {
  const report = await ask(body, 'a b');
  expect([outcomes(report), report.warnings]).toEqual([['FAILED_REQUEST'], []]);
});

test('a result becomes text as it would in Java', async () => {
  const body = `b.addBolt(basic((id, args, emit) => emit(id, JSON.parse(args))));`;
  expect(outcomes(await ask(body, '7', 'true', '["a", [1]]', '{"a": 1, "b": null}'))).toEqual([
    '7',
    'true',
    '[a, [1]]',
    '{a=1, b=null}',
  ]);
  expect((await ask(body, 'null')).warnings[0].message).toMatch(/'bolt0' emitted null/);
});

test('a bolt that is given as an object is copied for each request, with its private fields', async () => {
  const body = `class Tally extends BaseBatchBolt { #seen = []; declareOutputFields(d) { d.declare(['id', 'n']); }
    execute(t) { this.#seen.push(t.getValue(0)); } finishBatch() { this.collector.emit([this.#seen[0], this.#seen.length]); } }
    b.addBolt(words); b.addBolt(new Tally()).fieldsGrouping(['id']);`;
  expect(outcomes(await ask(body, 'a b', 'c d e'))).toEqual(['2', '3']);
});

test('a task forgets a request after 1 to 1.5 message timeouts', async () => {
  const body = `conf.setMessageTimeoutSecs(4); b.addBolt(() => ({ execute() {}, timeoutId() { console.log('gone'); },
    declareOutputFields(d) { d.declare(['id', 'n']); } }));`;
  const { log } = await run(linear(body), { seconds: 20, actions: ['1 drpc f a'] });
  expect(log.map(({ time }) => Math.round(time / 1000))).toEqual([6]);
});

describe('a mistake in the wiring is told at its line', () => {
  test.each([
    ["b.addBolt('split', words);", /no id/],
    ['b.addBolt(BaseBatchBolt);', /addBolt takes a bolt/],
    ['b.addBolt(words, 0);', /Parallelism must be positive/],
    ["b.addBolt(words); b.addBolt(count).shuffleGrouping('bolt0');", /names no source/],
    ["b.addBolt(words); b.addBolt(count).fieldsGrouping(['nope']);", /non-existent field 'nope'/],
    ['const one = count(); b.addBolt(() => one); b.createRemoteTopology();', /same object twice/],
    ['b.createRemoteTopology();', /at least one bolt/],
    ['b.addBolt(words); b.createLocalTopology();', /takes a new LocalDRPC/],
    ['b.addBolt(words); b.createRemoteTopology(); b.addBolt(words);', /before you create/],
  ])('%s', async (body, message) => {
    await expect(ask(body)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      location: { line: 2 },
    });
  });

  test.each([
    ['b.addBolt(words); b.addBolt(count);', [/'bolt1' has no grouping/]],
    ['b.addBolt(words); b.addBolt(count, 2).shuffleGrouping();', [/Only one task of 'bolt1'/]],
    ["b.addBolt(words); b.addBolt(count, 2).fieldsGrouping(['id', 'value']);", [/Only one task/]],
    ['b.addBolt(count, 2);', [/Only one task of 'bolt0'/]],
    ["b.addBolt(count, 2).fieldsGrouping(['request']);", []],
    ['b.addBolt(words); b.addBolt(count).shuffleGrouping();', []],
  ])('%s', async (body, messages) => {
    expect((await ask(body)).warnings).toMatchObject(
      messages.map((message) => ({ message: expect.stringMatching(message), location: { line: 2 } })),
    );
  });

  test('a batch bolt that is given to setBolt', async () => {
    const program = linear(
      "const t = new TopologyBuilder(); t.setBolt('b', count); b.createLocalTopology = () => t.createTopology();",
    );
    await expect(run(program)).rejects.toThrow(/Nothing would call finishBatch/);
  });
});

// A tick's one value is its period, which is also the id of an early request.
test.each([
  ['first', `b.addBolt(passing, 1)${TICKS}; b.addBolt(count).fieldsGrouping(['id']);`],
  [
    'middle',
    `b.addBolt(words); b.addBolt(passing)${TICKS}.shuffleGrouping(); b.addBolt(count).fieldsGrouping(['id']);`,
  ],
  ['last', `b.addBolt(words); b.addBolt(count)${TICKS}.fieldsGrouping(['id']);`],
])('ticks to the %s bolt change no answer', async (_, body) => {
  const passing = `const passing = rich((t, c) => { if (t.size() === 2) c.emit(t, t.getValues()); c.ack(t); });`;
  const actions = ['1.5 drpc f tea', '2.5 drpc f tea'];
  const report = await run(linear(passing + body), { seconds: 4, actions });
  expect([outcomes(report), report.findings, report.warnings]).toEqual([['1', '1'], [], []]);
});
