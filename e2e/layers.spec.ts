import { expect, test, type Page } from '@playwright/test';
import { button, chooseMode, expectInLog, pressRun, pressStop, showTab } from './support/app';
import { code, expectHover, withoutMonaco } from './support/editor';

async function runExample(page: Page, title: string) {
  await withoutMonaco(page);
  await page.goto('./');
  await button(page, 'Examples').click();
  await page.getByRole('dialog').getByRole('button', { name: title }).click();
  await expect(code(page)).not.toHaveValue(/sentences/);
  await chooseMode(page, 'Live');
}

test('on the Live clock, checkpoints cross workers, and show on the graph and on the bolt’s page', async ({
  page,
}) => {
  await runExample(page, 'A stateful count');
  const program = (await code(page).inputValue())
    .replace('INTERVAL, 4000);', 'INTERVAL, 300); conf.setNumWorkers(2);')
    .replace('this.counts = state;', "this.counts = state; this.context.registerGauge('teas', () => 7);");
  await code(page).fill(program);
  await pressRun(page);
  await expect(page.getByRole('list', { name: 'Legend' })).toContainText('checkpoint');
  await page.getByRole('table', { name: 'Bolts' }).getByText('count', { exact: true }).click();
  await expect(page.getByRole('table', { name: 'Registered metrics' })).toContainText(/teas\s*4\s*gauge\s*7/);
  await expect(page.getByRole('table', { name: 'Checkpoints' }).getByRole('row').nth(1)).toContainText(
    /^4\s*[1-9]/,
  );
  await showTab(page, 'State');
  await expect(page.getByRole('tabpanel')).toContainText(/committed.*assam.*pending/s);
  await expectInLog(page, 'assam 1');
  await pressStop(page);
});

test('the editor says that Teacup lacks a class of Storm’s, and makes no guess', async ({ page }) => {
  await page.goto('./');
  const lines = page.locator('.monaco-editor .view-lines').first();
  await expect(lines).toBeVisible();
  await code(page).press('ControlOrMeta+End');
  await page.keyboard.insertText("import { WorkerState } from 'storm';\n");
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  const hover = await expectHover(
    lines.getByText('WorkerState', { exact: true }),
    'Storm has WorkerState, but Teacup does not support it.',
  );
  await expect(hover).not.toContainText('WorkerSlot');
});
