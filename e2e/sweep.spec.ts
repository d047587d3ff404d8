import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { button, openProgram, runProgram, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { teacup } from './support/command';
import { withoutMonaco } from './support/editor';
import { downloadFrom } from './support/workspace';

/** 35 records a second, of 100 ms each, keep 3.5 executors busy. */
const QUEUE = `import { BaseBasicBolt, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { param, sleep, topic, TopicSpout } from 'teacup';
const ms = param('ms', 100);
const jobs = topic('jobs', { rate: 35, record: (id) => ({ id }) });
class Serve extends BaseBasicBolt { async execute() { await sleep(ms); } }
const builder = new TopologyBuilder();
builder.setSpout('jobs', () => new TopicSpout(jobs, ['id']));
builder.setBolt('serve', () => new Serve(), 2).shuffleGrouping('jobs');
const conf = new Config();
conf.put(Config.TOPOLOGY_DISABLE_LOADAWARE_MESSAGING, true);
StormSubmitter.submitTopology('queue', conf, builder.createTopology());
`;

test.beforeEach(({ page }) => withoutMonaco(page));

test('a sweep marks the smallest set-up, opens a cell as a run, and is shown to a colleague', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await openProgram(page, `${QUEUE}const SLOWDOWN = 10;\nexport const CLUSTER_FIGURES = [\n];`);
  await showTab(page, 'Lab');
  await page.getByRole('radio', { name: 'Sweep' }).click();
  await page.getByLabel('What to vary').selectOption({ label: 'Max pending of jobs' });
  await page.getByLabel('Values of Max pending of jobs').fill('2, 50');
  await button(page, 'Vary another').click();
  await page.getByLabel('What to vary').last().selectOption({ label: 'Executors of serve' });
  await button(page, 'Sweep').click();
  const answer =
    '2 of 8 keep up. The smallest that does is Max pending of jobs = 50 and Executors of serve = 4.';
  await expect(page.getByText(answer)).toBeVisible();
  await expectAccessible(page);
  const [csv] = Object.values(await downloadFrom(page, 'Download Sweep as CSV'));
  expect(csv).toMatch(/\n50,4,34\.\d+,\d+,[\d.]+,0\.87\d*,"Yes","Yes"/);

  await button(page, 'Show a colleague').click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Four will do.');
  const reader = await browser.newPage();
  await withoutMonaco(reader);
  await reader.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  const sent = reader.getByRole('region', { name: "The sender's results" });
  await expect(sent).toContainText('Four will do.');
  await expect(sent).toContainText(answer);
  await expect(sent).toContainText('multiply throughput by 10,');

  await sent.getByRole('button', { name: /It is the smallest that does/ }).click();
  await expect(reader.getByRole('spinbutton', { name: 'Executors of serve' })).toHaveValue('4');
  await showTab(reader, 'Storm UI');
  await expect(
    reader.getByRole('table', { name: 'Bolts' }).getByRole('row', { name: /^serve 4 / }),
  ).toBeVisible();
  await reader.close();
});

test("a finding's advice can be tried, and then run", async ({ page }) => {
  await runProgram(page, QUEUE, 'Simulated');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption({ label: '10×' });
  await showTab(page, 'Findings');
  await button(page, 'Try it').first().click();
  const trial = page.getByRole('table', { name: 'Before and after' });
  await expect(trial.getByRole('row', { name: /^Before/ })).toContainText("The lag of 'jobs' grows.");
  await expect(trial.getByRole('row', { name: /^After/ })).toContainText('It keeps up.');
  await button(page, 'Run with these values').click();
  await expect(page.getByText('No findings', { exact: true })).toBeVisible();
  await button(page, "Go back to the code's own value: Executors of serve").click();
  await expect(page.getByRole('spinbutton', { name: 'Executors of serve' })).toHaveCount(0);
});

test('the command sweeps, and sets parameters', async () => {
  const file = test.info().outputPath('queue.ts');
  writeFileSync(file, QUEUE);
  const [swept, misspelt, set] = await Promise.all([
    teacup(['sweep', file, '--vary', 'ms=50,100', '--seconds', '10', '--json']),
    teacup(['sweep', file, '--vary', 'sm=1,2']),
    teacup(['run', file, '--set', 'ms=10', '--set', 'executors:serve=3', '--seconds', '2', '--json']),
  ]);
  expect(JSON.parse(swept.stdout).rows).toMatchObject([
    {
      params: { ms: 50 },
      keepsUp: true,
      throughput: expect.closeTo(35, 0),
      capacity: expect.closeTo(0.87, 1),
    },
    {
      params: { ms: 100 },
      keepsUp: false,
      throughput: expect.closeTo(20, 0),
      lag: expect.any(Number),
      completeLatencyP99: expect.any(Number),
    },
  ]);
  expect(misspelt).toMatchObject({
    status: 2,
    stderr: "error: The program has no 'sm' to set. It has 'ms'.\n",
  });
  expect(JSON.parse(set.stdout).topology.bolts[0]).toMatchObject({
    executors: 3,
    executeLatency: expect.closeTo(10, 1),
  });
});
