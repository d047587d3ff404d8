import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { writeLink } from '../src/workspace/link';
import { programOf } from '../src/workspace/program';
import { button, pressRun, pressStop, runProgram, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { code, withoutMonaco } from './support/editor';

test.beforeEach(({ page }) => withoutMonaco(page));

const source = (path) => readFileSync(new URL(`../src/${path}`, import.meta.url), 'utf8');
const MICRO_BATCH = source('spark/testing/programs/micro-batch.ts');
const FALLING_BEHIND = source('workspace/examples/falling-behind/main.ts');

const rowsOf = (page, table) => page.getByRole('table', { name: table }).locator('tbody tr');

/** The scheduling delays of the completed batches on show, oldest first. */
async function delaysMs(page) {
  const cells = await rowsOf(page, 'Completed Batches').locator('td:nth-of-type(3)').allTextContents();
  return cells.map((text) => parseFloat(text) * (text.endsWith('ms') ? 1 : 1000)).reverse();
}

async function fastForward(page) {
  await page.getByRole('combobox', { name: 'Speed' }).selectOption({ label: '10×' });
}

test('delay grows under overload, and drains once backpressure is on', async ({ page }) => {
  await runProgram(page, FALLING_BEHIND, 'Simulated');
  await fastForward(page);
  await expect.poll(async () => (await delaysMs(page)).at(-1)).toBeGreaterThan(4000);
  const growing = await delaysMs(page);
  expect(growing).toEqual(growing.toSorted((one, other) => one - other));
  await expect(page.getByRole('list', { name: 'Waiting batches' })).toBeVisible();
  await showTab(page, 'Findings');
  await expect(page.getByRole('tabpanel').last()).toContainText('Batches are falling behind');

  await runProgram(page, FALLING_BEHIND.replace('BACKPRESSURE = false', 'BACKPRESSURE = true'), 'Simulated');
  await fastForward(page);
  await expect.poll(async () => (await delaysMs(page)).length).toBeGreaterThanOrEqual(20);
  await expect.poll(async () => (await delaysMs(page)).at(-1)).toBeLessThan(100);
  await showTab(page, 'Findings');
  await expect(page.getByRole('tabpanel').last()).toContainText(
    /rate limit is too low.*falling behind.*Cleared/s,
  );
});

test('Tuning puts its settings in the code, can undo that, and the job then keeps up', async ({ page }) => {
  await runProgram(page, FALLING_BEHIND, 'Simulated');
  await fastForward(page);
  await showTab(page, 'Tuning');
  const gauge = page.getByRole('group', { name: 'Processing time as a share of the interval' });
  await expect(gauge).toContainText('Falling behind');
  await button(page, 'Apply to the code').click();
  await expect(code(page)).not.toHaveValue(/local\[3\]/);
  await button(page, 'Undo').click();
  await expect(code(page)).toHaveValue(FALLING_BEHIND);

  await button(page, 'Apply to the code').click();
  await button(page, 'Try the settings').click();
  await expect(gauge).toContainText(/Well tuned|Room to spare/);
  await expect(button(page, 'Apply to the code')).toBeHidden();
});

test('Tuning takes away a value beside the code, where the code already has its settings', async ({
  page,
}) => {
  const tuned = FALLING_BEHIND.replace('local[3]', 'local[6]');
  const setup = { mode: 'simulated', params: { 'spark:cores': 3 }, moment: { timeMs: 20_000 } };
  await page.goto(`./${writeLink(programOf({ name: 'Tuned', files: { 'main.ts': tuned }, setup }))}`);
  await pressRun(page);
  await expect(page.getByRole('timer')).toContainText('0:20');
  await showTab(page, 'Tuning');
  const gauge = page.getByRole('group', { name: 'Processing time as a share of the interval' });
  await expect(gauge).toContainText('Falling behind');
  await button(page, 'Apply to the code').click();
  await expect(code(page)).toHaveValue(tuned);
  await button(page, 'Try the settings').click();
  await expect(gauge).toContainText(/Well tuned|Room to spare/);
});

test('the recipe’s job makes its batches on the Live clock', async ({ page }) => {
  await runProgram(page, MICRO_BATCH, 'Live');
  await expect(page.getByRole('img', { name: 'Core held by receiver-0' })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Core running/ })).toHaveCount(5);
  const firstBatch = rowsOf(page, /Completed Batches|Running Batches/).filter({ hasText: '0:10' });
  await expect(firstBatch).toContainText(/0:10\s*4,900\s*49/);
});

test('a batch opens to its stages after Stop, and the recipe starts from the measured rate', async ({
  page,
}) => {
  await runProgram(page, MICRO_BATCH, 'Simulated');
  await fastForward(page);
  await expect(rowsOf(page, 'Completed Batches').filter({ hasText: '0:20' })).toContainText(/5,000\s*50/);
  await expect(rowsOf(page, 'Completed Batches').filter({ hasText: '0:30' })).toBeVisible();
  await pressStop(page);
  await expect(page.getByText('Lag is growing')).toBeVisible();
  await expectAccessible(page);

  await button(page, '0:20').click();
  await expect(rowsOf(page, 'Stages')).toContainText([
    /receiverStream → map.*50\/50/s,
    /reduceByKey → foreachPartition.*6\/6/s,
  ]);

  await showTab(page, 'Tuning');
  await page.getByText('Work out settings from what the sink can take').click();
  await expect(page.getByLabel('Sink rate')).toHaveValue(/^6\d\d$/);
  await page.getByLabel('Sink rate').fill('1000');
  await page.getByLabel('Cores for tasks').fill('20');
  await expect(page.getByRole('list', { name: 'Steps of the recipe' })).toContainText(
    /500 a second.*lag would grow.*50 partitions/s,
  );
  await expectAccessible(page);
  await button(page, 'Apply the recipe to the code').click();
  await expect(code(page)).toHaveValue(/'spark.executor.instances', '11'/);
});

test('a topic that has reached its limit shows no rate', async ({ page }) => {
  await runProgram(page, FALLING_BEHIND.replace('rate: 1000,', 'rate: 1000, limit: 200,'), 'Simulated');
  await expect(page.getByRole('group', { name: /^Spark job/ })).toContainText(/orders\s*ended/);
});
