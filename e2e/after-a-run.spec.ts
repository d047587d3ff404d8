/** What stays on the screen, and what goes, when a run has stopped or its code has changed. */
import { expect, test } from '@playwright/test';
import { button, chooseMode, expectInLog, pressRun, pressStop, runProgram, showTab } from './support/app';
import { code, withoutMonaco } from './support/editor';
import { graphTarget } from './support/graph';

test.beforeEach(({ page }) => withoutMonaco(page));

const program = (execute: string): string => `import * as storm from 'storm';
import { topic, TopicSpout } from 'teacup';
class Save extends storm.BaseRichBolt {
  execute(tuple) { ${execute} }
}
const ids = topic('ids', { rate: 5, record: (id) => ({ id }) });
const builder = new storm.TopologyBuilder();
builder.setSpout('ids', () => new TopicSpout(ids, ['id']));
builder.setBolt('save', () => new Save(), 1).shuffleGrouping('ids');
console.log('submitting');
storm.StormSubmitter.submitTopology('saving', {}, builder.createTopology());`;

test('findings and the Log outlast an edit that changes the graph, and links follow their lines', async ({
  page,
}) => {
  const ran = program('this.collector.ack(tuple); this.collector.ack(tuple);');
  await runProgram(page, ran, 'Simulated');
  await showTab(page, 'Findings');
  const findings = page.getByRole('list', { name: 'Findings' });
  await expect(findings).toContainText('main.ts:4');
  await pressStop(page);

  await code(page).fill(`// One.\n// Two.\n${ran.replace('new Save(), 1', 'new Save(), 3')}`);
  await expect(page.getByText('These were found before your edits')).toBeVisible();
  await expect(findings).toContainText('main.ts:6');
  await expectInLog(page, 'submitting');
  await expect(page.getByRole('timer')).toHaveText('0:00.000');
  await code(page).fill(ran);
  await expect(page.getByRole('timer')).not.toHaveText('0:00.000');
});

test('tools come with the first run, and a card leads to where its class now is', async ({ page }) => {
  await page.goto('./');
  const tools = page.getByRole('button', { name: /^(Follow|Throughput|Kill)$/ });
  await expect(page.getByRole('table', { name: 'Bolts' })).toBeVisible();
  await expect(tools).toHaveCount(0);
  const ran = program('this.collector.ack(tuple);');
  await code(page).fill(ran);
  await pressRun(page);
  await expect(tools).toHaveCount(3);
  await expect(page.getByText('New to Storm?')).toBeHidden();

  await code(page).fill(`${'\n'.repeat(200)}${ran}`);
  await code(page).press('ControlOrMeta+Home');
  await graphTarget(page, /^save,/).press('Enter');
  await expect.poll(() => code(page).evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(2000);
});

test('an error goes when it is fixed, on its own line or elsewhere', async ({ page }) => {
  const ran = program("throw new Error('no such table');");
  await runProgram(page, ran, 'Simulated');
  const alert = page.getByRole('alert');
  await expect(alert).toContainText('no such table');
  await code(page).fill(program('this.collector.ack(tuple);'));
  await expect(alert).toBeHidden();
  await code(page).fill(ran.replace('rate: 5', 'rate: 0'));
  await expect(alert).toContainText('no such table');
  await pressStop(page);
  await expect(alert).toBeHidden();

  // Code that cannot run has no graph, so the one on show must not pass for its own.
  const note = page.getByText('This is the graph of your earlier code.');
  await code(page).fill(ran.replace("Grouping('ids')", "Grouping('id')"));
  await button(page, 'Run').click();
  await expect(alert).toContainText('Cannot run');
  await expect(note).toBeVisible();
  await code(page).fill(ran);
  await expect(note).toBeHidden();
});

test('Step goes on from a stopped run, whose seed stays on show, and the next example starts afresh', async ({
  page,
}) => {
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await pressRun(page);
  const clock = page.getByRole('timer');
  await expect(clock).not.toHaveText(/^0:00/);
  await pressStop(page);
  const stoppedAt = await clock.innerText();
  await button(page, 'Step').click();
  await expect(page.getByTestId('step')).not.toBeEmpty();
  expect((await clock.innerText()) >= stoppedAt).toBe(true);

  await page.getByRole('button', { name: 'Seed' }).click();
  await page.getByRole('spinbutton', { name: 'Seed' }).fill('42');
  await expect(page.getByRole('button', { name: 'Seed' })).toHaveText('Seed 1, next 42');
  await page.keyboard.press('Escape');

  await page.getByLabel('Speed').selectOption({ label: '1/100×' });
  await button(page, 'Examples').click();
  await page.getByRole('button', { name: /^A cycle/ }).click();
  await chooseMode(page, 'Simulated');
  await expect(page.getByLabel('Speed').locator(':checked')).toHaveText('1×');
  await code(page).fill(`// Mine.\n${await code(page).inputValue()}`);
  await expect(page.getByText('What to watch')).toBeVisible();
});
