import { describe, expect, test } from 'vitest';
import { inEnglish } from '../../kernel/language';
import { simulate } from '../../runtime/simulate';
import { parseTimedAction } from '../../world/action-text';
import { checkerHere } from '../testing/checker-here';
import { firstDifference } from './guards';
import { Run } from './run';
import { hasPassed } from './verdict';

const GIVEN = `
  import { BaseBasicBolt } from 'storm';
  import { sleep, store, topic } from 'teacup';
  export const orders = topic('orders', { rate: 10, limit: 20, record: (id) => ({ id }) });
  export const rows = store('rows');
  export const price = async () => { await sleep(50); };
  export class Vet extends BaseBasicBolt {
    declareOutputFields(declarer) { declarer.declare(['id']); }
    execute(tuple, collector) { collector.emit(tuple.getValues()); }
  }`;

const MAIN = `
  import { BaseBasicBolt, BaseRichBolt, Config, StormSubmitter, TopologyBuilder } from 'storm';
  import { sleep, TopicSpout } from 'teacup';
  import { orders, price, rows, Vet } from './given';
  class Save extends BaseBasicBolt {
    async execute(tuple) { await price(); await rows.put(tuple.getValue(0), Math.random()); }
  }
  const builder = new TopologyBuilder();
  builder.setSpout('source', () => new TopicSpout(orders, ['id']));
  builder.setBolt('vet', () => new Vet()).shuffleGrouping('source');
  builder.setBolt('save', () => new Save(), 2).shuffleGrouping('vet');
  const conf = new Config();
  conf.setNumWorkers(2);
  StormSubmitter.submitTopology('shop', conf, builder.createTopology());`;

const FILES = { 'main.ts': MAIN, 'given.ts': GIVEN };

function exercise(goal = '', more = {}, definition = '') {
  return {
    starter: FILES,
    readOnly: ['given.ts'],
    free: [],
    mayNotAwait: false,
    hidden: {},
    solution: null,
    seconds: 4,
    actions: [],
    choose: ['deactivate', 'rebalance'],
    goals: [{ id: 'goal', text: '', points: 1 }],
    check: `import * as goals from 'teacup/goals';
      export default goals.defineCheck({ trials: { only: { seeds: [1] } }, goals: { goal(run: goals.Run) { ${goal} } }, ${definition} });`,
    ...more,
  };
}

const edited = (...pairs: string[]) => ({
  'main.ts': pairs.reduce((main, text, at) => (at % 2 ? main.replace(pairs[at - 1], text) : main), MAIN),
});

function check(lesson, files = {}, actions: string[] = []) {
  return checkerHere(lesson).check({ files: { ...FILES, ...files }, actions: actions.map(parseTimedAction) });
}

/** What a goal says of the run. */
async function said(expression: string, files = {}, actions: string[] = []) {
  const { goals } = await check(
    exercise(`goals.refuse(JSON.stringify(${expression}), { show: 'tab:log' })`),
    files,
    actions,
  );
  return JSON.parse(inEnglish(goals[0].missed.sentence));
}

test('a recorded run is the very run that the learner can open', async () => {
  const actions = [parseTimedAction('1 stop worker:2')];
  const { record } = await checkerHere(exercise('', { actions, seconds: 9 })).runAsShown({
    files: FILES,
    actions: [],
  });
  const run = new Run(record, 1, []);
  const report = await simulate({ files: FILES, seed: 1, seconds: 9, actions });
  expect(run.topology).toEqual(report.topology);
  expect([...run.store('rows')]).toEqual(report.stores[0].entries);
  expect(run.store('rows').size).toBeGreaterThan(0);
  expect(run.at(1).topic('orders').produced).toBe(10);
});

test('a thread that has practised on the lesson’s own code gives the same verdict', async () => {
  const lesson = exercise("goals.refuse(JSON.stringify([...run.store('rows')]), { show: 'tab:log' })");
  const checker = checkerHere(lesson);
  for (const files of [edited('Math.random()', '-Math.random()'), edited('const conf', 'const =')]) {
    await checker.warmUp();
    expect(await checker.check({ files, actions: [] })).toEqual(await check(lesson, files));
  }
});

test('a starter that does not compile is not held against the answer that mends it', async () => {
  const checker = checkerHere(exercise('', { starter: { ...FILES, ...edited('const conf', 'const =') } }));
  await checker.warmUp();
  expect(await checker.check({ files: FILES, actions: [] })).toSatisfy(hasPassed);
});

test('an answer cannot change the read-only files', async () => {
  expect(await said("run.topic('orders').produced", { 'given.ts': GIVEN.replace('20', '1') })).toBe(20);
});

test('only the kinds of action that the lesson offers count', async () => {
  const actions = ['1 rate orders 0', '2 deactivate'];
  expect(await said('run.chosen.map(({ action }) => action.kind)', {}, actions)).toEqual(['deactivate']);
});

test('a goal reads what a component printed from its calls, and not what a timer printed', async () => {
  const printing = edited(
    'await price();',
    "await price(); if (tuple.getValue(0) === 3) { console.log('call'); setTimeout(() => console.log('timer')); }",
    'const conf',
    "console.log('top'); const conf",
  );
  expect(await said("run.printed('save').map(({ text }) => text)", printing)).toEqual(['call']);
});

test('a long string that a goal read from the record equals itself', async () => {
  const goal = "goals.wantStore(run, 'rows', run.store('rows'))";
  expect(await check(exercise(goal), edited('Math.random()', "'#'.repeat(5000)"))).toSatisfy(hasPassed);
});

test.each([
  [{ a: 1, b: 2 }, { b: 2, a: 1 }, true],
  [new Set([1, 2]), new Set([2, 1]), true],
  [new Map([['a', 1]]), new Map([['a', 2]]), false],
  [new Set([1]), {}, false],
  [NaN, null, false],
  [1n, '1n', false],
])('tuples that hold %o and %o are the same: %s', (one, other, isSame) => {
  expect(firstDifference([{ values: [one] }] as never, [[other]]) === null).toBe(isSame);
});

test('values are recorded as they were when emitted, even those that no worker could send', async () => {
  const emitting = edited(
    'class Save extends BaseBasicBolt {',
    "class Box { n = 1; open = () => {}; } class Save extends BaseBasicBolt { declareOutputFields(d) { d.declare(['box']); }",
    'execute(tuple) {',
    'execute(tuple, out) { const box = new Box(); out.emit([box]); box.n = 2;',
  );
  expect(await said("run.emitted('save')[0].fields.box.n", emitting)).toBe(1);
});

test.each([
  [
    'goals that cannot be evaluated',
    exercise('', { check: "import 'fs';" }),
    "can import only 'teacup/goals'",
  ],
  [
    'a goal with no test',
    exercise('', { goals: [{ id: 'other', text: '', points: 1 }] }),
    'The goal other needs',
  ],
])('%s are named', async (_, lesson, cause) => {
  expect(inEnglish((await check(lesson)).problem.message)).toContain(cause);
});

const ACKS_LATER = [
  'class Save extends BaseBasicBolt',
  'class Save extends BaseRichBolt',
  'await price(); await rows.put(tuple.getValue(0), Math.random());',
];

describe('the rules of all lessons', () => {
  const FLOOD =
    "new (class extends TopicSpout { nextTuple() { this.collector.emit([1]); } })(orders, ['id'])";
  test.each([
    ['scaffolding', 'no longer imports it', { ...edited('./given', './mine'), 'mine.ts': GIVEN }],
    ['given', 'not replaced, extended', edited('new Vet()', 'new (class extends Vet { execute() {} })()')],
    ['given', 'not replaced, extended', edited('new Vet()', 'Object.assign(new Vet(), { execute() {} })')],
    ['given', 'not replaced, extended', edited('const conf', 'Vet.prototype.execute = () => {}; const conf')],
    ['given', 'no longer in your topology', edited("setBolt('vet'", "setBolt('x'", "ing('vet')", "ing('x')")],
    ['given', "of 'vet' have to go to 'save'", edited("ing('vet')", "ing('source')")],
    ['budget', 'The busiest task was', edited("new TopicSpout(orders, ['id'])", FLOOD)],
    ['awaited', "'save' counts its tuples as done while their sleep", edited('await price();', 'price();')],
    ['awaited', 'their sleep', edited('await price();', 'price().then(() => {}, () => {});')],
    ['awaited', 'their sleep', edited('await price();', 'await Promise.race([price(), 0]);')],
    ['awaited', 'their sleep', edited('await price();', 'setTimeout(price);')],
    [
      'started',
      'No data went through',
      edited("new TopicSpout(orders, ['id'])", FLOOD.replace(/this.*;/, '')),
    ],
  ])('%s: %s (%#)', async (rule, sentence, files) => {
    const { broken } = await check(exercise('', {}, 'eventBudget: 8000'), files);
    expect(broken?.rule).toBe(rule);
    expect(inEnglish(broken.sentence)).toContain(sentence);
  });

  const PRYING = { ...FILES, 'given.ts': `${GIVEN} export const answer = 42; store('vault');` };
  const prying = (code: string, more = {}) => ({
    ...edited('await price();', `await price(); ${code}`),
    ...more,
  });
  test.each([
    ['secret', 'uses answer from given.ts', edited('Vet }', 'Vet, answer }', 'await price();', 'answer;')],
    ['secret', 'uses answer', prying("require('./giv' + 'en')['ans' + 'wer'];")],
    ['secret', 'uses answer', prying("({ ...(await import('./given')) });")],
    ['secret', 'uses answer', prying("require('./mine').answer;", { 'mine.ts': "export * from './given';" })],
    ['secret', "opens the store 'vault'", prying("require('teacup').store('vault');")],
    ['input', "records of 'orders' outside a spout", prying('orders.record(19);')],
    ['input', 'outside a spout', edited('const conf', '[0].map(orders.record); const conf')],
  ])('%s: %s (%#)', async (rule, sentence, files) => {
    const { broken } = await check(exercise('', { starter: PRYING, secret: ['answer', 'vault'] }), files);
    expect(broken?.rule).toBe(rule);
    expect(inEnglish(broken.sentence)).toContain(sentence);
  });

  test('an answer cannot alter the records that it is judged by', async () => {
    const altering = edited('const conf', "Reflect.set(orders, 'make', () => ({ id: 0 })); const conf");
    expect(await said("run.records('orders')[7]", altering)).toEqual({ id: 7 });
  });

  test('what a hidden file sets for the cluster is fixed, in the run that the learner is shown too', async () => {
    const given = `${GIVEN} require('teacup').cluster({ config: { 'topology.workers': 3 } });`;
    const lesson = exercise("goals.refuse(String(run.topology.workersTotal), { show: 'tab:log' })", {
      hidden: { apart: { 'given.ts': given } },
    });
    lesson.check = lesson.check.replace('seeds', "hidden: 'apart', seeds");
    const { missed } = (await check(lesson, edited('Workers(2)', 'Workers(1)'))).goals[0];
    expect(missed).toMatchObject({ sentence: '3', run: { params: { 'setting:topology.workers': 3 } } });
  });

  test('a crash that the lesson is about has to happen', async () => {
    const lesson = exercise('', { actions: [parseTimedAction('1 stop worker:2')] });
    expect((await check(lesson, edited('Workers(2)', 'Workers(1)'))).broken?.rule).toBe('events');
  });

  test.each([
    [
      'extends a given bolt only to configure it',
      edited('new Vet()', 'new (class extends Vet { getComponentConfiguration() { return {}; } })()'),
    ],
    ['renames its own bolt', edited("setBolt('save'", "setBolt('keep'")],
    [
      'puts a bolt of its own along a wire',
      edited("ing('vet');", "ing('more'); builder.setBolt('more', () => new Vet()).shuffleGrouping('vet');"),
    ],
    ['acks when the work is done', edited(...ACKS_LATER, 'price().then(() => this.collector.ack(tuple));')],
    [
      'flushes from a timer that happens to follow a call',
      edited(
        'async execute',
        'prepare() { setInterval(async () => { await price(); }, 501); } async execute',
        ACKS_LATER[2],
        '',
      ),
    ],
    ['acks first, and then awaits', edited(...ACKS_LATER, 'this.collector.ack(tuple); await price();')],
    [
      'races the work against a timeout',
      edited('await price();', 'await Promise.race([price(), sleep(500)]);'),
    ],
  ])('an answer that %s breaks none', async (_, files) => {
    expect(await check(exercise(), files)).toSatisfy(hasPassed);
  });

  test('a lesson can set a component free, and allow work that is not awaited', async () => {
    const files = edited(
      'new Vet()',
      'new (class extends Vet { prepare() {} })()',
      'await price();',
      'price();',
    );
    expect(await check(exercise('', { free: ['vet'], mayNotAwait: true }), files)).toSatisfy(hasPassed);
  });
});

describe('the rule about given components, in Trident', () => {
  const given = `
    import { BaseFilter, OpaqueTopicSpout } from 'storm/trident';
    import { topic } from 'teacup';
    export const orders = topic('orders', { rate: 10, limit: 5, record: (id) => ({ id }) });
    export const spout = () => new OpaqueTopicSpout(orders, ['id']);
    export class Vet extends BaseFilter { isKeep() { return true; } }
    export class Tally { init() { return 1; } combine(a, b) { return a + b; } zero() { return 0; } }`;
  const CHAIN = "t.newStream('in', spout()).filter(new Vet()).aggregate(new Tally(), ['n'])";
  const main = (chain: string) => ({
    'main.ts': `
      import { StormSubmitter } from 'storm';
      import { FixedBatchSpout, OpaqueTopicSpout, Sum, TridentTopology } from 'storm/trident';
      import { orders, spout, Tally, Vet } from './given';
      const t = new TridentTopology();
      ${chain};
      StormSubmitter.submitTopology('shop', {}, t.build());`,
  });
  const lesson = exercise('', { starter: { ...main(CHAIN), 'given.ts': given }, seconds: 1 });

  test.each([
    ['The Vet', '.filter(new Vet())', ''],
    ['The Vet', 'new Vet()', 'new (class extends Vet { isKeep() { return false; } })()'],
    ['The Tally', 'new Tally()', 'Object.assign(new Tally(), { zero: () => 1 })'],
    ['The OpaqueTopicSpout', 'spout()', "new FixedBatchSpout(['id'], 1, [1])"],
    [
      "of 'Vet' have to go to 'Tally'",
      '.filter(new Vet())',
      ".filter(new Vet()); t.newStream('more', spout())",
    ],
  ])('%s (%#)', async (sentence, old, text) => {
    const { broken } = await check(lesson, main(CHAIN.replace(old, text)));
    expect(broken?.rule).toBe('given');
    expect(inEnglish(broken.sentence)).toContain(sentence);
  });

  test.each([
    ['adds operations of its own', '.filter(', '.peek(() => {}).shuffle().filter('],
    ['makes the same spout itself', 'spout()', "new OpaqueTopicSpout(orders, ['id'], { maxBatchSize: 9 })"],
  ])('an answer that %s keeps it', async (_, old, text) => {
    expect(await check(lesson, main(CHAIN.replace(old, text)))).toSatisfy(hasPassed);
  });

  test('an aggregator whose input field is given as its output is told so', async () => {
    const { problem } = await check(lesson, main("t.newStream('in', spout()).aggregate(new Sum(), ['id'])"));
    expect(inEnglish(problem.message)).toMatch(/no input fields.*\['id'\], new Sum\(\), \['total'\]/);
  });
});

test.each([
  [
    'acking before the write',
    "wantWrittenBeforeAcked(run, 'source', 'orders', 'rows')",
    edited(...ACKS_LATER, `this.collector.ack(tuple); ${ACKS_LATER[2]}`),
    [],
  ],
  ['deleting the sleep', "wantWorkKept(run, 'save', 50)", edited('await price();', ''), []],
  ['dropping the work', "wantNoneLost(run, 'orders')", edited('await rows.put', 'Array'), []],
  ['stopping the source', "wantKeptUp(run, 'orders')", {}, ['1 deactivate']],
  ['slowing the spout', "wantEmitRate(run, 'source', 5)", {}, ['1 deactivate']],
  ['switching tracking off', "wantTracked(run, 'source')", edited('setNumWorkers(2)', 'setNumAckers(0)'), []],
  ['crashing', 'wantNoCrash(run)', edited('await price()', 'null.oops'), []],
  ['an action that is refused', 'wantNoneRefused(run)', {}, ['1 rebalance -e nobody=2']],
  [
    'losing tuples',
    "wantReceived(run, 'save', run.records('orders').map(({ id }) => [id]))",
    {},
    ['1 deactivate'],
  ],
  [
    'emitting too few',
    "wantEmitted(run, 'vet', run.records('orders').map(({ id }) => [id]))",
    {},
    ['1 deactivate'],
  ],
])('the guard against %s passes an honest answer and catches that one', async (_, guard, files, actions) => {
  const lesson = exercise(`goals.${guard}`);
  expect(await check(lesson)).toSatisfy(hasPassed);
  expect((await check(lesson, files, actions)).goals[0].missed).toMatchObject({ unreadable: false });
});
