import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_STATISTICS_REQUEST } from '../../insight/statistics/statistics';
import { inEnglish } from '../../kernel/language';
import { LogBuffer } from '../../kernel/reporter';
import { compile } from '../../runtime/compile';
import { Player } from '../../runtime/simulated/player';
import { begin, run } from '../../runtime/testing/runs';
import { formatAction, parseAction } from '../../world/action-text';
import { manual, outcomes } from './testing/programs';

test.each([
  ['basic', ['tea gives tea!', 'cake gives cake!'], 'KILLED'],
  ['manual', ['tea!!!', 'cake!!!'], 'KILLED'],
  ['reach', ['6', '2', '0'], 'ACTIVE'],
])('the %s program runs as a Java user would type it', async (name, expected, status) => {
  const program = readFileSync(new URL(`./testing/fixtures/${name}.ts`, import.meta.url), 'utf8');
  const { lines, topology, findings, warnings } = await run(program, { seconds: 8 });
  expect([lines, topology!.status, findings, warnings]).toEqual([expected, status, [], []]);
});

describe('the top level is the client', () => {
  const ASK = `await sleep(100); console.log('asking'); console.log(await drpc.execute('f', 'a'));`;

  test.each([
    ['awaits', ASK],
    ['calls an async function', `async function main() { ${ASK} } main();`],
    ['sets a timer', `setTimeout(async () => { ${ASK} }, 10);`],
    ['loops over promises', `for await (const _ of [1]) { ${ASK} }`],
  ])('once, however many workers evaluate it, if it %s', async (_, after) => {
    const report = await run(manual({ before: 'conf.setNumWorkers(3);', after }), {
      seconds: 10,
      actions: ['1 stop worker:1'],
    });
    expect(report.lines).toEqual(['asking', 'a!']);
    expect(outcomes(report)).toEqual(['a!']);
    expect([...report.warnings, ...report.findings]).toEqual([]);
  });

  test('and a timer from before the submit still runs in each worker', async () => {
    const before = `conf.setNumWorkers(2); let n = 0; setTimeout(() => (n = 7), 10);`;
    const program = manual({ before, result: 'String(n)' });
    expect(outcomes(await run(program, { seconds: 2, actions: ['1 drpc f a'] }))).toEqual(['7']);
  });

  test.each([
    [{ before: "await drpc.execute('f', 'a');" }, /Before the submit/, 2],
    [{ after: "throw new Error('early'); await 1;" }, /early/, 4],
    [{ after: "console.log('Result: ' + drpc.execute('f', 'a'));" }, /Write await drpc.execute/, 4],
    [{ after: "drpc.execute('f', 7);" }, /two strings/, 4],
  ])('%j is refused at its line', async (parts, message, line) => {
    await expect(run(manual(parts))).rejects.toMatchObject({
      message: expect.stringMatching(message),
      location: { line },
    });
  });

  test('only main.ts can await', async () => {
    const files = { 'main.ts': manual({ before: "import './other';" }), 'other.ts': '\nawait 1;' };
    await expect(run(files)).rejects.toMatchObject({ location: { file: 'other.ts', line: 2 } });
  });

  test('a failed request that is not caught points at its call, and the topology goes on', async () => {
    const program = manual({ after: "await drpc.execute('f', 'fail');" });
    const report = await run(program, { seconds: 2, actions: ['1 drpc f b'] });
    expect(report.warnings).toEqual([
      { message: 'DRPCExecutionException: Request failed', location: { file: 'main.ts', line: 4 } },
    ]);
    expect(outcomes(report)).toEqual(['FAILED_REQUEST', 'b!']);
  });

  test('a request that is not awaited is a finding', async () => {
    const { findings } = await run(manual({ after: "console.log(drpc.execute('f', 'a'));" }), { seconds: 4 });
    expect(findings).toMatchObject([{ kind: 'missing-await', component: null }]);
  });
});

describe('the server', () => {
  test('times a request out at the first half-timeout by which it is a whole one old', async () => {
    const before = "cluster({ config: { 'drpc.request.timeout.secs': 10 } });";
    const actions = ['1 drpc f drop', '4.9 drpc f drop', '5.1 drpc f drop'];
    const { drpc } = await run(manual({ before }), { seconds: 30, actions });
    expect(drpc!.requests.map(({ time, latency }) => Math.round(time + latency!))).toEqual([
      15e3, 15e3, 20e3,
    ]);
  });

  test('keeps requests while their spout is deactivated or its worker is down', async () => {
    const actions = ['1 deactivate', '2 drpc f a', '3 activate', '10 stop worker:1', '10.1 drpc f b'];
    const report = await run(manual(), { seconds: 20, actions });
    expect(outcomes(report)).toEqual(['a!', 'b!']);
    for (const { latency } of report.drpc!.requests) expect(latency).toBeGreaterThan(900);
  });

  test('leaves a request with the server while the spout is at max spout pending', async () => {
    const program = manual({ before: 'conf.setMaxSpoutPending(1);' });
    const report = await run(program, { seconds: 5, actions: ['1 drpc f hold', '2 drpc f a'] });
    expect([report.row('drpc').emitted, report.drpc!.waiting]).toEqual([1, 2]);
  });

  test('deals requests among spout tasks, and each client gets its own answer', async () => {
    const after = `const all = Array.from({ length: 300 }, (_, i) => String(i));
      const results = await Promise.all(all.map((args) => drpc.execute('f', args)));
      console.log(results.every((result, i) => result === i + '!'));`;
    const program = manual({ before: 'conf.setNumWorkers(2);', spouts: 3, after });
    const { lines, row } = await run(program, { seconds: 2 });
    expect([lines, row('drpc').acked]).toEqual([['true'], 300]);
  });

  test('fails what is waiting when it is shut down, and takes no more', async () => {
    const after = `drpc.execute('f', 'hold').catch((e) => console.log(e.get_type(), e.get_msg()));
      await sleep(500); drpc.shutdown();`;
    const { lines, warnings } = await run(manual({ after }), { seconds: 2, actions: ['1 drpc f a'] });
    expect(lines).toEqual(['SERVER_SHUTDOWN Server Shutting Down']);
    expect(warnings[0].message).toMatch(/shut its LocalDRPC down/);
  });

  test('refuses a request by hand for a function that nothing serves', async () => {
    await expect(run(manual(), { actions: ['1 drpc g a'] })).rejects.toThrow("The functions are: 'f'");
  });

  test('refuses args that would not fit in a tuple', async () => {
    const after = "await drpc.execute('f', 'x'.repeat(250_001));";
    const { warnings } = await run(manual({ after }), { seconds: 1 });
    expect(warnings).toMatchObject([{ message: expect.stringMatching(/250,000/), location: { line: 4 } }]);
  });
});

test('a request by hand is fetched at once and traced, even among thousands', async () => {
  const after = `for (;;) { void drpc.execute('f', 'x').then(); await sleep(1); }`;
  for (const program of [manual(), manual({ after })]) {
    const running = begin(program, ['1.5005 drpc f mine']);
    await running.at(2);
    const { coordinator } = running.simulation;
    const { sentMs, endedMs, tree } = coordinator.world.drpc.view(1)!.requests.find(({ byHand }) => byHand)!;
    expect(endedMs! - sentMs).toBeLessThan(1);
    expect(coordinator.tree(tree!)).toMatchObject({
      outcome: 'acked',
      values: expect.stringMatching(/mine/),
    });
  }
});

test('a request by hand can be stepped through, and is the same after going back', async () => {
  const spec = { files: {}, mode: 'simulated', seed: 1, actions: [], moment: { timeMs: 1000 } } as any;
  const player = new Player(compile({ 'main.ts': manual() }), spec, new Int32Array(16), new LogBuffer(10));
  const frame = () => player.frame({ storm: { statistics: DEFAULT_STATISTICS_REQUEST } } as any);
  const arrived = async () => {
    await expect.poll(async () => (await frame()).seekingMs).toBeNull();
    return frame();
  };
  await arrived();
  await player.act(parseAction('drpc f tea'));
  const steps: string[] = [];
  while (!steps.at(-1)?.includes('is complete')) {
    await player.step();
    steps.push(inEnglish((await frame()).step!));
  }
  expect(steps).toContain("The DRPC server answers f('tea') with 'tea!'.");
  const { moment, storm } = await frame();
  player.seek({ timeMs: 500 });
  expect((await arrived()).storm!.drpc!.requests).toEqual([]);
  player.seek(moment);
  expect((await arrived()).storm!.drpc).toEqual(storm!.drpc);
});

test.each([
  ['a null result is an internal error', '[null, info]', 'INTERNAL_ERROR'],
  ['swapped fields fail the request', "[info, 'a!']", 'FAILED_REQUEST'],
  ['an empty result is a result', "['', info]", ''],
])('in ReturnResults, %s', async (_, values, outcome) => {
  const report = await run(manual({ values }), { seconds: 2, actions: ['1 drpc f a'] });
  expect(outcomes(report)).toEqual([outcome]);
});

test('an action takes the rest of its line as args, and writes any args so that they come back', () => {
  expect(parseAction('drpc words  the "big" cat ')).toMatchObject({ args: 'the "big" cat' });
  expect(parseAction('drpc words')).toMatchObject({ function: 'words', args: '' });
  expect(() => parseAction('drpc')).toThrow('drpc FUNCTION ARGS');
  for (const text of ['', ' a ', '"a"', '"', '{"a": "b c"}', 'a\nb', '\\', '茶']) {
    const action = { kind: 'drpc', function: `f${text}`, args: text } as const;
    expect(parseAction(formatAction(action))).toEqual(action);
  }
});

describe('a burst of requests', () => {
  const burst = (args) => `for (let n = 0; n < 100; n++) void drpc.execute('f', ${args}).then();`;

  test('is answered in full', async () => {
    const report = await run(manual({ after: burst('String(n)') }), { seconds: 1 });
    expect(outcomes(report)).toEqual(Array.from({ length: 100 }, (_, n) => `${n}!`));
    expect([report.row('drpc').acked, report.findings]).toEqual([100, []]);
  });

  test('stays on the server while max spout pending holds the spout back', async () => {
    const program = manual({ before: 'conf.setMaxSpoutPending(3);', after: burst("'hold'") });
    expect((await run(program, { seconds: 1 })).row('drpc').emitted).toBe(3);
  });
});
