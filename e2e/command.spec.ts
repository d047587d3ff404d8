import { expect, test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { BUILT_COMMAND, execute, teacup } from './support/command';
import { BODY_LINE, oneBolt } from './support/programs';
import { startStaticHost } from './support/static-host';

/** Saves the files in a folder `jobs`, and runs the first from outside it. */
function run(files: string | Record<string, string>, ...flags: string[]) {
  const named = typeof files === 'string' ? { 'my job.ts': files } : files;
  mkdirSync(test.info().outputPath('jobs'), { recursive: true });
  for (const [name, text] of Object.entries(named)) writeFileSync(test.info().outputPath('jobs', name), text);
  return teacup(['run', `jobs/${Object.keys(named)[0]}`, ...flags], test.info().outputDir);
}

async function report(files: string | Record<string, string>, ...flags: string[]) {
  const { status, stdout, stderr } = await run(files, '--json', ...flags);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

test('--json prints one object, for 60 seconds unless told otherwise', async () => {
  const result = await report(oneBolt(`console.log('got', tuple.getValue(0));`));
  expect(Object.keys(result).sort()).toEqual([
    'batches',
    'checks',
    'findings',
    'log',
    'lostState',
    'series',
    'state',
    'stores',
    'topics',
    'topology',
  ]);
  expect(result.topology).toMatchObject({ uptimeSeconds: 60, bolts: [{ boltId: 'sink', executed: 600 }] });
  expect(result.log).toHaveLength(600);
  expect(result.log[0]).toMatchObject({ component: 'sink', task: 2, text: 'got 1' });
});

test('the seed decides the run', async () => {
  const program = oneBolt('console.log(Math.random());');
  const unseeded = await report(program, '--seconds', '1');
  expect(await report(program, '--seconds', '1', '--seed', '1')).toEqual(unseeded);
  expect((await report(program, '--seconds', '1', '--seed', '2')).log).not.toEqual(unseeded.log);
});

test('--sys shows the acker, and each --do acts at its time', async () => {
  const actions = ['--do', '1.05 deactivate', '--do', '50 kill -w 30'];
  const { topology } = await report(oneBolt(''), '--sys', ...actions);
  expect(topology).toMatchObject({ status: 'KILLED', bolts: [{ boltId: '__acker' }, { boltId: 'sink' }] });
  expect(topology.spouts[0].acked).toBeLessThan(200);
});

test('text output has the log, the tables and the findings, and no control characters', async () => {
  const { stdout } = await run(oneBolt(String.raw`console.log('\x1b[2Jred\r\x9b');`), '--seconds', '1');
  expect(stdout).toContain(String.raw`[sink:2] \u001b[2Jred\u000d\u009b`);
  expect(stdout).toMatch(/Spouts\n[^]*source[^]*Bolts\n[^]*sink[^]*No findings\.\n$/);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('long output survives a pipe, and a reader that leaves early is no error', async () => {
  const { log } = await report(oneBolt(`console.log('é'.repeat(5000));`));
  expect(log.map(({ text }: { text: string }) => text.length)).toEqual(Array(600).fill(5000));
  const pipeline = `node "${BUILT_COMMAND}" run "jobs/my job.ts" | head -n 1`;
  expect(await execute('sh', ['-c', pipeline], test.info().outputDir)).toMatchObject({ stderr: '' });
});

test('a file may import those beside it, saved with a byte-order mark and CRLF', async () => {
  const { log } = await report({
    'job.js': `\ufeffimport { greeting } from './wörter';\r\nconsole.log(greeting);\r\n${oneBolt('')}`,
    'wörter.ts': '\ufeffexport const greeting: string = `a\r\nb`;\r\n',
    'unrelated.ts': 'not a program (',
  });
  expect(log).toEqual([{ time: 0, component: null, task: null, text: 'a\nb' }]);
});

test('a program that is refused exits 1 with the path that the user gave, the line and the cause', async () => {
  const cases: [Record<string, string>, RegExp][] = [
    [{ 'a.ts': '\nconst = 1;' }, /^jobs\/a\.ts:2: /],
    [
      { 'b.ts': `import './helper';`, 'helper.ts': `\n\nthrow new Error('boom');` },
      /^jobs\/helper\.ts:3: boom/,
    ],
    [{ 'c.ts': `\nimport './absent';` }, /^jobs\/c\.ts:2: .*absent/],
    [{ 'd.ts': '' }, /^jobs\/d\.ts:1: .*submitTopology/],
    [{ 'e.ts': `//${'x'.repeat(2 ** 20)}` }, /^jobs\/e\.ts:1: .*1 MB/],
  ];
  for (const [files, message] of cases) {
    expect(await run(files)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  }
});

test('what a program logged before it was refused is printed', async () => {
  const { status, stdout } = await run("console.log('so far so good');\nthrow new Error('No tea');");
  expect([status, stdout]).toEqual([1, expect.stringContaining('so far so good')]);
});

test('an exception while running sets lastError and exits 0', async () => {
  const { status, stdout, stderr } = await run(
    oneBolt(`throw new Error('boom');`),
    '--seconds',
    '1',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout).topology.bolts[0].lastError).toContain('boom');
  expect(stderr).toContain(`jobs/my job.ts:${BODY_LINE}: warning: `);
});

test('a rejection that nothing handles ends its worker, as an exception does', async () => {
  const { status, stdout, stderr } = await run(oneBolt(`Promise.reject(new Error('stray'));`), '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout).topology.bolts[0].lastError).toContain('stray');
  expect(stderr).toContain(`jobs/my job.ts:${BODY_LINE}: warning: A worker died in 'sink'`);
});

test('past each limit comes a refusal that names it', async () => {
  const bolts = (count: number, tasks: number) =>
    oneBolt('').replace(
      'StormSubmitter.submit',
      `for (let n = 0; n < ${count}; n++) builder.setBolt('b' + n, () => new Sink(), ${tasks}); $&`,
    );
  const half = `//${'風'.repeat(200_000)}`;
  const cases: [Record<string, string>, string][] = [
    [{ 'source.ts': `import './half';\n${half}`, 'half.ts': half }, 'at most 1 MB of source'],
    [{ 'components.ts': bolts(1e9, 1) }, 'at most 200 components'],
    [{ 'tasks.ts': bolts(2, 1e9) }, 'at most 2,000 tasks'],
    [{ 'workers.ts': oneBolt('').replace('new Config()', "{ 'topology.workers': 33 }") }, 'from 1 to 32'],
  ];
  for (const [files, limit] of cases) {
    const stderr = expect.stringMatching(RegExp(`^jobs/${Object.keys(files)[0]}:\\d+: .*${limit}`));
    expect(await run(files)).toEqual({ status: 1, stdout: '', stderr });
  }
  expect(await run(oneBolt(''), '--do', '1 rebalance -n 33')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('from 1 to 32'),
  });
  const large = oneBolt('').replace('emit([1]', "emit(['x'.repeat(2 ** 20 + 1)]");
  expect((await run(large, '--seconds', '1')).stderr).toContain('A tuple may hold at most 1 MB');
});

test('a file may import a main.ts that is not the entry, which may import it back', async () => {
  const { log } = await report({
    'job.ts': `import { greet } from './main';\nexport const name = 'job';\ngreet();\n${oneBolt('')}`,
    'main.ts': `import { name } from './job';\nexport const greet = () => console.log('hello', name);`,
  });
  expect(log).toMatchObject([{ text: 'hello job' }]);
});

test("a store's values that JSON has no form for are still reported", async () => {
  const put = `await db.put('key', [2n ** 70n, new Map([['a', 1]]), new Set([2])]);`;
  const { stores } = await report(
    `import { store } from 'teacup';\nconst db = store('db');\n${oneBolt(put)}`,
  );
  expect(stores[0].entries).toEqual([['key', ['1180591620717411303424', [['a', 1]], [2]]]]);
});

test('bad flags, actions and paths exit 2 and say what is wrong', async () => {
  const cases = [
    [['--seconds', 'soon'], 'a number of 0 or more'],
    [['--seed', '1.5'], 'a whole number'],
    [['--secs', '1'], "unknown option '--secs'"],
    [['--do', 'stop nimbus'], 'begins with its time'],
    [['--do', '1 rebalanse'], "Did you mean 'rebalance'"],
    [['--do', '1 stop worker:9'], /worker.9/],
  ] as const;
  for (const [flags, message] of cases) {
    expect(await run(oneBolt(''), ...flags)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  }
  expect(await teacup(['run', 'absent.ts'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('absent.ts'),
  });
  expect(await teacup(['rnu'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no command 'rnu'"),
  });
  expect(await teacup(['run', 'docs'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is a folder'),
  });
});

test('a download, an export, a Flux file or a link is refused for what it is', async () => {
  const cases: [Record<string, string>, string][] = [
    [{ 'x.teacup.json': '{}' }, 'is a download from Share'],
    [
      { 'renamed.txt': `\ufeff{\n  "format": "teacup-work",${' '.repeat(2 ** 20)}` },
      'is an export of saved work',
    ],
    [{ 'flux.yaml': 'name: tea' }, 'teacup import jobs/flux.yaml'],
  ];
  for (const [files, reason] of cases) {
    expect(await run(files)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  }
  expect((await teacup(['run', 'https://example.org/#v1.a.b'])).stderr).toContain('takes no links');
});

test('a port that something else has is never swapped for another, where the drafts would be missing', async () => {
  for (const [page, reason] of [
    ['<title>A blog</title>', 'Another program is using port'],
    ['<title>Teacup</title>', 'Another version of Teacup is running'],
  ]) {
    const host = await startStaticHost(new Map([['index.html', Buffer.from(page)]]), '/');
    const result = await teacup(['--port', new URL(host.url).port]).finally(host.close);
    expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });
  }
});

test('code that never returns exits 1 with the line that spins', async () => {
  const [inCallback, inPromises, atTopLevel] = await Promise.all([
    run({
      'callback.ts': oneBolt(
        "console.log('first');\nfor (let n = 0; ; n++) {\nfor (let k = 0; k < 500; k++) n += k;\n}",
      ),
    }),
    run({ 'promises.ts': oneBolt('while (true) await null;') }),
    run({ 'top.ts': '\n\nwhile (true) {}' }),
  ]);
  expect(inCallback.stderr).toContain(
    `jobs/callback.ts:${BODY_LINE + 1}: execute() has not returned after 10 s`,
  );
  expect(inCallback.stdout).toContain('first');
  expect(inPromises.stderr).toContain(`jobs/promises.ts:${BODY_LINE}: execute`);
  expect(atTopLevel.stderr).toContain("jobs/top.ts:3: The program's top level has not returned");
  expect([inCallback.status, inPromises.status, atTopLevel.status]).toEqual([1, 1, 1]);
});
