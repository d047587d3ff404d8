import { expect, test } from '@playwright/test';
import { button, pressStop, runProgram, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';
import { downloadFrom } from './support/workspace';

const PROGRAM = `import { BaseRichSpout, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { store } from 'teacup';
const sales = store('sales');
class Writer extends BaseRichSpout {
  async open() {
    for (let n = 1; n <= 120; n++) await sales.put('shop-' + n, { tea: n === 7 ? '=1+1' : 'assam', cups: (n * 37) % 121 });
    console.table([{ tea: 'assam', cups: 3 }, { tea: 'sencha', cups: 9 }]);
  }
  nextTuple() {}
}
const builder = new TopologyBuilder();
builder.setSpout('writer', () => new Writer());
StormSubmitter.submitTopology('sales', new Config(), builder.createTopology());`;

test('a store and a logged table are sorted, searched, charted and saved, after Stop too', async ({
  page,
}) => {
  await withoutMonaco(page);
  await runProgram(page, PROGRAM);
  await showTab(page, 'Topics & stores');
  await expect(page.getByText('120 rows')).toBeVisible();
  const first = page
    .getByRole('table', { name: 'Contents of sales' })
    .getByRole('row')
    .nth(1)
    .getByRole('cell');
  await button(page, 'cups').click();
  await expect(first).toHaveText(['shop-85', 'assam', '120', '1', /^0:\d\d$/]);
  const whole = (await downloadFrom(page, 'Download sales as CSV'))['sales.csv'].split('\r\n');
  expect([whole.length, whole[1]]).toEqual([121, '"shop-85","assam",120,1']);

  await page.getByLabel('Errors of sales, in percent').fill('1.1');
  await button(page, 'Set errors of sales').click();
  await expect(page.getByRole('region', { name: 'What each Run does' }).locator('code')).toHaveText(
    'errors sales 0.011',
  );

  await pressStop(page);
  await button(page, 'Enlarge sales').click();
  await page.getByRole('searchbox', { name: 'Search sales' }).fill('=1');
  await expect(page.getByText('1 of 120 rows')).toBeVisible();
  await expectAccessible(page);
  expect(await downloadFrom(page, 'Download sales as CSV')).toEqual({
    'sales.csv': `\uFEFF"Key","tea","cups","Writes"\r\n"shop-7","'=1+1",17,1`,
  });
  await page.keyboard.press('Escape');

  await showTab(page, 'Log');
  await button(page, 'Open this table of 2 rows').click();
  await page.getByRole('dialog').getByRole('button', { name: 'cups' }).click();
  await button(page, 'Chart writer').click();
  await expect(page.getByRole('list', { name: 'Chart of cups in writer' }).getByRole('listitem')).toHaveText([
    /sencha\s*9/,
    /assam\s*3/,
  ]);
});
