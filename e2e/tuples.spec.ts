import { expect, test } from '@playwright/test';
import { pipeline } from '../src/insight/traces/testing/programs';
import { runProgram, showTab } from './support/app';
import { withoutMonaco } from './support/editor';

test('a list that is held under the pointer keeps the name of its own outcome', async ({ page }) => {
  await withoutMonaco(page);
  const sink = `if (n < 250) this.collector.ack(tuple); else this.collector.fail(tuple);`;
  await runProgram(page, pipeline({ sink }), 'Simulated');
  await showTab(page, 'Tuples');
  const outcome = (name: string) => page.getByRole('radio', { name, exact: true });
  await expect(outcome('Acked')).toBeChecked();
  await page.getByRole('list', { name: 'Trees' }).hover();

  // The first failure comes at 0:50.
  await page.getByRole('combobox', { name: 'Speed' }).selectOption({ label: 'Fastest' });
  await expect(page.getByRole('timer')).not.toHaveText(/^\s*0:/);
  await expect(outcome('Acked')).toBeChecked();
  await page.mouse.move(0, 0);
  await expect(outcome('Failed')).toBeChecked();
});
