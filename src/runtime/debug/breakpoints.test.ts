import { expect, test } from 'vitest';
import { topology } from '../testing/runs';
import { debugged, variablesIn } from './testing/debugged';

/** A bolt, 'sink', whose class has `members`, and takes 0, 1, 2… ten times a second. They begin on line 2. */
function sink(members: string, top = '') {
  return topology(`${top} class Sink extends BaseBasicBolt { declareOutputFields(d) { d.declare(['v']); }
${members}
}
builder.setSpout('numbers', () => new Numbers(Infinity, 100));
builder.setBolt('sink', () => new Sink()).shuffleGrouping('numbers');
builder.setBolt('end', () => new Does()).shuffleGrouping('sink');`);
}

test('a breakpoint shows the task, its input, the variables, the state before and after, and the emits', async () => {
  const { call, resume } = debugged(
    sink(`totals = new Map(); #calls = 0;
execute(tuple, collector) {
  const n = tuple.getInteger(0);
  this.#calls++;
  this.totals.set(n % 2, (this.totals.get(n % 2) ?? 0) + n); // stop if n === 3 || this.#calls === 6
  const later = n * 2;
  collector.emit([later]);
}`),
  );
  const first = await call();
  expect(first.pause).toMatchObject({
    reason: 'breakpoint',
    location: { line: 6 },
    call: { component: 'sink', callback: 'execute' },
  });
  expect(first.variables).toMatchObject({
    tuple: 'Tuple {n: 3}',
    n: '3',
    this: '{totals: Map(2) {0 => 2, 1 => 1}, #calls: 4}',
  });
  expect(first.unset).toEqual(['later']);
  expect(first.input!.fields.entries).toMatchObject([{ label: 'n', value: { text: '3' } }]);
  expect(first.state!.changes.items).toEqual([
    { path: ['this.#calls'], before: '3', after: '4' },
    { path: ['this.totals', '1'], before: '1', after: '4' },
  ]);
  expect(first.deeds.items).toMatchObject([
    { kind: 'emit', values: '[6]' },
    { kind: 'ack', isInput: true },
  ]);
  expect(first.visits.items.map(({ location }) => location.line)).toEqual([4, 5, 6, 7, 8]);
  expect(first.ancestry).toMatchObject([{ values: '[3]', spout: { messageId: '3' } }]);
  await resume();
  expect((await call()).variables).toMatchObject({ n: '5' });
});

test('variables are those that the line sees: shadowed, closed over, and in other files', async () => {
  const { call } = debugged({
    'main.ts': `import { scaler } from './scale';${sink('execute(tuple) { const n = 7; triple(tuple.getInteger(0) + 1); }', 'const triple = scaler(3);')}`,
    'scale.ts': `const unit = 'ms', unused = 1, n = 'outer';
export function scaler(factor) {
  return (n) => {
    { const factor = 'inner'; }
    for (const n of [10]) {
      return n * factor + unit; // stop
    }
  };
}`,
  });
  const { variables, pause } = await call();
  expect(pause.location).toEqual({ file: 'scale.ts', line: 6 });
  expect(variables).toEqual({ n: '10', factor: '3', unit: "'ms'" });
});

test('a line that one call passes many times has a hit for each, as things then were', async () => {
  const { call } = debugged(
    sink(`execute() { const seen = [];
for (let k = 0; k < 2000; k++) {
  seen.push(k); // stop if k < 3 || k === 1500
} }`),
  );
  const { visits, hits, variables } = await call();
  const shown = visits.items.filter(({ isHit }) => isHit).map(variablesIn);
  expect([hits, visits.count, variables.k]).toEqual([4, 2002, '0']);
  expect(shown.map(({ k }) => k)).toEqual(['0', '1', '2', '1500']);
  expect(shown.slice(0, 3).map(({ seen }) => seen)).toEqual(['[]', '[0]', '[0, 1]']);
});

test('after an await, the call is shown whole: from before its first line to its end', async () => {
  const { call } = debugged(
    sink(`count = 0;
async execute(tuple, collector) { const n = tuple.getInteger(0); this.count++;
  await sleep(20);
  const ready = await (async () => { await null; return n; })(); // stop if n === 2
  await sleep(30); this.count++; collector.emit([ready]);
}`),
  );
  const { pause, variables, state, deeds, endedMs, ancestry } = await call();
  expect(variables).toMatchObject({ n: '2', this: '{count: 5}' });
  expect(pause.moment.timeMs - pause.call!.beganMs).toBeCloseTo(20);
  expect(endedMs! - pause.call!.beganMs).toBeCloseTo(50);
  expect(state!.changes.items).toEqual([{ path: ['this.count'], before: '4', after: '6' }]);
  expect(deeds.items.map(({ kind }) => kind)).toEqual(['emit', 'ack']);
  expect(ancestry[0].values).toBe('[2]');
});

test('a call that its worker does not live to end is said not to end', async () => {
  const { call } = debugged(sink('async execute() {\nawait sleep(5000); // stop\n}'), {
    actions: ['2 stop worker:1'],
  });
  expect((await call()).endedMs).toBeNull();
});

test('a change is found anywhere in a large state, and in a module variable', async () => {
  const { call } = debugged(
    sink(
      `big = new Map(Array.from({ length: 100_000 }, (_, k) => [k, k]));
execute() { this.big.delete(5); this.big.set(99_999, 'x'); shared.calls++; // stop
}`,
      'const shared = { calls: 0 };',
    ),
  );
  expect((await call()).state!.changes.items).toEqual([
    { path: ['this.big', '5'], before: '5', after: null },
    { path: ['this.big', '99999'], before: '99999', after: "'x'" },
    { path: ['shared', 'calls'], before: '0', after: '1' },
  ]);
});

test('a heading stands for its first statement, and the top level pauses only once', async () => {
  const { paused, resume, call } = debugged(
    `const name = 'top';\nname.length; // stop\n${sink('execute( // stop\n) {\nreturn;\n}', 'conf.setNumWorkers(2);')}`,
  );
  expect((await paused()).pause).toMatchObject({ location: { line: 2 }, moment: { events: 0 } });
  expect((await call()).variables).toMatchObject({ name: "'top'" });
  expect((await resume()).pause).toMatchObject({ location: { line: 6 } });
});

test('breakpoints can be added to a run, moved and removed, and it stays where it was', async () => {
  const { player, paused, resume, pauseRules } = debugged(
    sink('execute() {\nconsole.log(1);\nconsole.log(2);\n}'),
    { seconds: 1 },
  );
  const before = await paused();
  const at = (...lines) =>
    player.setPauseRules({
      ...pauseRules,
      breakpoints: lines.map((line) => ({ file: 'main.ts', line, condition: '' })),
    });
  at(3);
  expect(await paused()).toMatchObject({ moment: before.moment, log: before.log });
  expect((await resume()).pause!.location!.line).toBe(3);
  at(4);
  const moved = await resume();
  expect([moved.pause!.location!.line, moved.replay]).toEqual([4, 1]);
  at();
  player.resume();
  await expect.poll(() => player.coordinator.host.nowMs).toBeGreaterThan(5000);
});

test.each([
  ['n = 3', /never pauses.*cannot change a variable/],
  ['n++ > 0', /never pauses.*cannot use n\+\+/],
  ['(() => { while (true); })()', /never pauses.*cannot call/],
  ['Math.random() > 0', /never pauses.*cannot call Math.random/],
  ['touch()', /never pauses.*cannot call touch/],
  ['m === 1', /never pauses.*no variable named m/],
  ['n ===', /never pauses.*not an expression/],
  ['this.list.push(n)', /went on.*cannot call push/],
  ['this.list.some(touch)', /went on.*cannot call some/],
  ['this.sly > 0', /went on.*cannot call sly/],
  ['this + 1', /went on.*not a text or a number/],
  ['this.none.x', /went on.*cannot read x of undefined/],
  ['later > 0', /went on.*later has no value yet/],
  ["tuple.getValueByField('no')", /went on.*Field 'no' does not exist/],
])('the condition %s changes nothing, and is explained', async (condition, trouble) => {
  const { paused } = debugged(
    sink(
      `list = [1]; get sly() { return touch(); } valueOf() { return touch(); }
execute(tuple) { let n = tuple.getInteger(0);
  const later = n; // stop if ${condition}
  console.log(n, this.list.length);
}`,
      "const touch = () => console.log('touched');",
    ),
    { seconds: 0.25 },
  );
  const { pause, troubles, log } = await paused();
  expect([pause, log.map(({ text }) => text)]).toEqual([null, ['0 1', '1 1', '2 1']]);
  expect(troubles).toEqual([expect.stringMatching(trouble)]);
});

test.each([
  "word.startsWith('w2') && /\\d$/.test(word)",
  "tuple.getIntegerByField('n') == '2' && !TupleUtils.isTick(tuple)",
  'this.seen.has(`w${n - 1}`) && this.seen.size === 2',
  "['w2', 'w9'].includes(word)",
  '/^\\p{L}2$/u.test(word) && /^w2$/m.test(`a\\n${word}`) && /a.w/s.test(`a\\n${word}`)',
  '(this.none?.x.y ?? n) > 1',
  'this.rows.some((row) => row.n >= 1) && "rows" in this',
  'Math.floor(Date.now() / 100) === (n as number) && n === Object.keys(this.rows).length && n > 1',
])('the condition %s holds for the third tuple', async (condition) => {
  const { call, paused } = debugged(
    sink(`seen = new Set(); rows = [];
execute(tuple) { const n = tuple.getInteger(0), word = 'w' + n;
  this.seen.add(word); this.rows.push({ n }); // stop if ${condition}
}`),
    { seconds: 1 },
  );
  expect((await paused()).troubles).toEqual([]);
  expect((await call()).variables).toMatchObject({ n: '2' });
});

test.each([
  ['debugger', 'debugger;', {}, /debugger statement/],
  ['assert', "console.assert(n < 2, 'too big');", {}, /assertion: too big/],
  ['exception', "throw 'boom';", { exception: true }, /exception: boom/],
  ['exception', '[1].map((one) => one); null.x;', { exception: true }, /exception: TypeError/],
  ['failure', "throw new FailedException('no');", { failure: true }, /'sink' fails \[2\]/],
])('it pauses at %s, with the variables there: %s', async (reason, code, kinds, sentence) => {
  const program = sink(
    `async execute(tuple) { const n = tuple.getInteger(0); await sleep(1);\nif (n >= 2) { const inner = n + 1;\n${code}\n} }`,
  );
  const { call, paused, resume } = debugged(program, { kinds, seconds: 1 });
  expect((await paused()).said).toMatch(sentence);
  expect(await call()).toMatchObject({ pause: { reason }, line: 4, variables: { n: '2', inner: '3' } });
  expect((await resume()).pause?.reason).toBe(Object.keys(kinds).length > 0 ? undefined : reason);
  const off = debugged(program, { kinds: { debugger: false, assert: false }, seconds: 1 });
  expect((await off.paused()).pause).toBeNull();
});

test('it pauses at the first timeout, in the spout', async () => {
  const { call } = debugged(
    topology(`conf.setMessageTimeoutSecs(2); builder.setSpout('numbers', () => new Numbers(3, 100));
builder.setBolt('sink', () => new (class extends BaseRichBolt { execute() {} })()).shuffleGrouping('numbers');`),
    { kinds: { timeout: true } },
  );
  expect(await call()).toMatchObject({
    pause: { reason: 'timeout', call: { callback: 'fail' } },
    messageId: '0',
  });
});

test("in Spark, a function sees its task's own copy of a variable", async () => {
  const { call, resume } =
    debugged(`import { Seconds, SparkConf, StreamingContext } from 'spark'; import { topic } from 'teacup';
const ssc = new StreamingContext(new SparkConf(), Seconds(1));
let total = 0;
ssc.directStream(topic('t', { rate: 5, partitions: 1, record: (i) => i }))
  .map((n) =>
    (total += n), // stop if n === 3 || n === 7
  ).print();
ssc.start();`);
  expect((await call()).variables).toEqual({ n: '3', total: '3' });
  await resume();
  expect((await call()).variables).toEqual({ n: '7', total: '11' });
});

test.each(['first', 'second'])(
  "on Spark's driver, a call is shown whole from its %s part, and apart from others",
  async (part) => {
    const stop = (here) => (here === part ? '// stop' : '');
    const { call } =
      debugged(`import { Seconds, SparkConf, StreamingContext } from 'spark'; import { topic } from 'teacup';
const ssc = new StreamingContext(new SparkConf(), Seconds(1));
ssc.directStream(topic('t', { rate: 0, backlog: 3, limit: 3, record: (i) => i }))
  .transform((rdd) => (console.log('another call'), rdd))
  .foreachRDD(async (rdd) => {
    console.log('before'); ${stop('first')}
    const count = await rdd.count();
    console.log(count); ${stop('second')}
  });
ssc.start();`);
    const { deeds, line } = await call();
    expect(deeds.items.map(({ text }: any) => text)).toEqual(['before', '3']);
    expect(line).toBe(part === 'first' ? 6 : 8);
  },
);

test('a change is named by its entry, in a KeyValueState and in an object that is put in the place of its like', async () => {
  const { call } =
    debugged(`import { BaseStatefulBolt } from 'storm'; import { StoreStateProvider } from 'teacup';
${topology(`class Counts extends BaseStatefulBolt {
  same = { a: [1] };
  buffer = [];
  initState(state) { this.counts = state; }
  execute(tuple) {
    [this.same, this.buffer] = [{ a: [1] }, [tuple.getInteger(0)]]; // stop if tuple.getInteger(0) === 1
    if (tuple.getInteger(0) === 1) this.counts.put('tea', 1);
  }
}
const saved = store('saved'); conf.put(Config.TOPOLOGY_STATE_PROVIDER, () => new StoreStateProvider(saved));
builder.setSpout('numbers', () => new Numbers(2, 2500));
builder.setBolt('counts', () => new Counts()).shuffleGrouping('numbers');`)}`);
  expect((await call()).state!.changes.items).toEqual([
    { path: ['this.buffer'], before: '[0]', after: '[1]' },
    { path: ['this.counts', 'pending', 'tea'], before: null, after: '1' },
  ]);
});

test('a window shows its tuples, and a condition can ask for them', async () => {
  const { call } = debugged(
    topology(`class Sum extends BaseWindowedBolt { execute(window) {
  const { getNew } = window; // stop if window.get().some((tuple) => tuple.getInteger(0) === 2)
  console.log(getNew().length);
} }
builder.setSpout('numbers', () => new Numbers(5, 100));
builder.setBolt('sum', () => new Sum().withWindow(Count.of(2), Count.of(1))).shuffleGrouping('numbers');`),
  );
  const { variables, deeds } = await call();
  expect(variables.window).toMatch(/^TupleWindow.* \{get: \[Tuple.*, Tuple.*\], getNew: \[Tuple/);
  expect(deeds.items.at(-1)).toEqual({ kind: 'log', text: '1' });
});
