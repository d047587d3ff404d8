import { readFile } from 'node:fs/promises';
import { expect, test, type Locator, type Page } from '@playwright/test';
import { button, openProgram, pressRun, pressStop, runProgram, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';

test.beforeEach(({ page }) => withoutMonaco(page));

/** Twenty orders arrive at once, pass through `price`, and are written by `save`. */
function orders({ save = 'await ledger.put(tuple.getString(0), 1);', setup = '' } = {}): string {
  return `import { BaseBasicBolt, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { sleep, store, topic, TopicSpout } from 'teacup';
const orders = topic('orders', { rate: 0, backlog: 20, record: (i) => ({ id: 'order-' + i }) });
const ledger = store('ledger', { latencyMs: 1 });
class Price extends BaseBasicBolt {
  declareOutputFields(declarer) { declarer.declare(['id']); }
  execute(tuple, collector) { collector.emit([tuple.getString(0)]); collector.emit([tuple.getString(0)]); }
}
class Save extends BaseBasicBolt {
  async execute(tuple) { ${save} }
}
const builder = new TopologyBuilder();
builder.setSpout('orders', () => new TopicSpout(orders, ['id']));
builder.setBolt('price', () => new Price()).setNumTasks(2).shuffleGrouping('orders');
builder.setBolt('save', () => new Save()).shuffleGrouping('price');
const conf = new Config();
conf.setNumWorkers(2);
${setup}
StormSubmitter.submitTopology('shop', conf, builder.createTopology());`;
}

function table(page: Page, name: string): Locator {
  return page.getByRole('table', { name, exact: true });
}

/** Waits until the row that begins with `id` has these cells, by heading. */
async function expectRow(
  page: Page,
  name: string,
  id: string,
  cells: Record<string, unknown>,
): Promise<void> {
  const read = (): Promise<Record<string, string>> =>
    table(page, name).evaluate((element: HTMLTableElement, id) => {
      const [headings, ...rows] = [...element.rows].map((row) =>
        [...row.cells].map((cell) => cell.innerText.trim()),
      );
      const row = rows.find(([first]) => first === id) ?? [];
      return Object.fromEntries(headings.map((heading, at) => [heading, row[at]]));
    }, id);
  await expect.poll(read).toMatchObject(cells);
}

function tally(card: Locator, name: string): Locator {
  return card.locator(`dt:text-is("${name}") + dd`);
}

test('Storm UI lists zeros before Run, then counts and opens component pages', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto('./');
  await expectRow(page, 'Spouts', 'sentences', { Emitted: '0', 'Complete latency (ms)': '0.000' });
  await expectRow(page, 'Bolts', 'count', { Executors: '3', Executed: '0' });
  await openProgram(page, orders());
  await pressRun(page);
  await expectRow(page, 'Spouts', 'orders', { Emitted: '20', Transferred: '20', Acked: '20', Failed: '0' });
  await expectRow(page, 'Bolts', 'price', { Executors: '1', Tasks: '2', Executed: '20', Emitted: '40' });
  await expect(table(page, 'Spouts')).toBeInViewport({ ratio: 0.99 });
  await expect(table(page, 'Bolts')).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);

  await page.getByRole('switch', { name: 'System stats' }).check();
  await expectRow(page, 'Bolts', '__acker', { Emitted: '20' });
  await expectRow(page, 'Spouts', 'orders', { Emitted: '40' });

  // A presentation has no such switch, and counts the program's own tuples.
  await button(page, 'Present').click();
  await expect(page.getByRole('definition')).toHaveText(['20', '60', '20', '0', /ms/, '0']);
  await button(page, 'Leave').click();

  const pages = page.getByRole('group', { name: 'Pages of Topology configuration' });
  await pages.getByRole('button', { name: 'Next page' }).click();
  await page.getByLabel('Search Topology configuration').fill('.');
  await expect(pages).toContainText('Page 1 of');

  await pressStop(page);
  await table(page, 'Bolts').getByRole('button', { name: 'price' }).click();
  await expectRow(page, 'Input stats', 'orders', { Stream: 'default', Executed: '20', Acked: '20' });
  await expectRow(page, 'Output stats', '__ack_ack', { Emitted: '20' });
  await expectRow(page, 'Executors', '[4-5]', { Executed: '20' });
  await expectAccessible(page);
  await button(page, 'shop').click();

  await pressRun(page);
  await expectRow(page, 'Beside the previous run', 'Workers', { Before: '2', Now: '2', Change: 'same' });
  await page.getByRole('switch', { name: 'Previous run' }).check();
  await expectRow(page, 'Bolts', 'save', { Executed: '40\nwas 40' });
});

// On the Live clock, which bolt has the highest capacity is up to the machine.
test('a column sorts the table, and its heading works the formula with the highest row', async ({ page }) => {
  await runProgram(page, orders(), 'Simulated');
  await expectRow(page, 'Bolts', 'save', { Executed: '40' });
  await table(page, 'Bolts').getByRole('button', { name: 'Executed' }).click();
  await expect(table(page, 'Bolts').locator('tbody td:first-child')).toHaveText(['save', 'price']);
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  // The last heading's tooltip takes a moment to close.
  await expect(page.getByRole('tooltip')).toHaveCount(1);
  await expect(page.getByRole('tooltip')).toContainText(/save, the highest:\s+40 × .* ms ÷ .* = 0\.\d{3}/);
});

test('a topology that falls behind shows it without scrolling, and its chart can be downloaded', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const program = orders({ save: 'await sleep(1e7);' }).replace("topic('orders'", "topic('=1+1'");
  await runProgram(page, program, 'Simulated');
  await expect(page.getByRole('figure', { name: 'Lag' })).toHaveText(/Lag\s+20/);
  for (const name of ['Input rate', 'Throughput', 'Lag', 'Complete latency']) {
    await expect(page.getByRole('figure', { name })).toBeInViewport({ ratio: 1 });
  }
  await button(page, 'Lag').click();
  async function downloaded(kind: string): Promise<Buffer> {
    const download = page.waitForEvent('download');
    await button(page, `Download Lag as ${kind}`).click();
    return readFile(await (await download).path());
  }
  expect(String(await downloaded('CSV'))).toContain('"Time (s)","Lag: =1+1 (records)"\r\n1,20');
  const png = await downloaded('PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 900]);
  await expectAccessible(page);
});

test('a zero gives its reason, and an error its line', async ({ page }) => {
  const save = "if (tuple.getString(0) === 'order-19') throw new Error('<b>no such table</b>');";
  await runProgram(page, orders({ save, setup: 'conf.setNumAckers(0);' }), 'Simulated');
  await expectRow(page, 'Bolts', 'save', { Acked: '0', 'Last error': 'main.ts:10: <b>no such table</b>' });
  await expect(page.getByText('There are no ackers').first()).toBeVisible();
  await table(page, 'Bolts')
    .getByRole('button', { name: /no such table/ })
    .click();
  await expect(table(page, 'Errors')).toContainText('order-19');
  await expectAccessible(page);
});

test('a quiet spout says why, and a stalled bolt shows its inbox', async ({ page }) => {
  await runProgram(
    page,
    orders({ save: 'await sleep(1e7);', setup: 'conf.setMaxSpoutPending(5);' }),
    'Simulated',
  );
  await expectRow(page, 'Pending trees', 'orders', {
    nextTuple: 'Not called: max spout pending',
    Pending: '5 of 5',
    'Times out in': expect.stringMatching(/^\d+\.\d s$/),
  });
  await expectRow(page, 'Load', 'save', { State: 'Busy', Inbox: '9' });
  await expect(page.getByRole('figure', { name: 'Queue depth' })).toHaveText(/Queue depth\s+9/);
});

test('a topology is deactivated, rebalanced and killed from its page', async ({ page }) => {
  await runProgram(page, orders(), 'Simulated');
  await button(page, 'Deactivate').click();
  await expectRow(page, 'Pending trees', 'orders', { nextTuple: 'Not called: deactivated' });
  await button(page, 'Activate').click();
  await expect(button(page, 'Deactivate')).toBeEnabled();

  await button(page, 'Rebalance').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Wait (seconds)').fill('0');
  await dialog.getByLabel('price').fill('8');
  await expect(dialog).toContainText('Capped at its 2 tasks');
  await expectAccessible(page);
  await dialog.getByLabel('Workers').fill('30');
  await expect(dialog).toContainText('You will get only 6 workers');
  await dialog.getByLabel('Workers').fill('2');
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectRow(page, 'Bolts', 'price', { Executors: '2', Tasks: '2' });
  await button(page, 'Throughput').click();
  await expect(page.getByRole('list', { name: 'Marked on the charts' })).toContainText(
    'rebalance -w 0 -n 2 -e price=8',
  );

  await button(page, 'Kill').click();
  await dialog.getByRole('button', { name: 'Kill' }).click();
  await expect(page.getByText('KILLED').first()).toBeVisible();
  await expect(page.getByRole('list', { name: 'Countdowns' })).toBeVisible();
});

test('the cluster is broken and mended from its tab, and Storm UI has no data without Nimbus', async ({
  page,
}) => {
  await runProgram(page, orders(), 'Simulated');
  await showTab(page, 'Cluster');
  const worker = page.getByRole('group', { name: 'Worker 1' });
  await expect(worker).toContainText('__acker');
  await expect(table(page, 'Links between workers')).toContainText('__ack_ack');
  await expect(page.getByRole('region', { name: 'What ZooKeeper holds' })).toContainText('/assignments');

  await button(page, 'Stop worker 1').click();
  await expect(worker).toContainText('1 restart');
  await expect(page.getByRole('list', { name: 'Cluster events' })).toContainText('Supervisor');
  await button(page, 'Add node').click();
  await expect(page.getByRole('group', { name: 'Node 4' })).toContainText('4 free slots');
  await button(page, 'Freeze worker 2').click();
  await page.getByRole('dialog').getByLabel('Seconds').fill('600');
  await button(page, 'Freeze').click();
  await expect(page.getByRole('group', { name: 'Worker 2' })).toContainText('frozen');
  await expect(page.getByRole('list', { name: 'Countdowns' })).toBeVisible();

  await button(page, 'Stop Nimbus').click();
  await expect(button(page, 'Start Nimbus')).toBeVisible();
  await expectAccessible(page);
  await showTab(page, 'Storm UI');
  await expect(page.getByText('No data: Nimbus is down')).toBeVisible();
  await expect(table(page, 'Spouts')).toBeHidden();
  await button(page, 'Start Nimbus').click();
  await expect(table(page, 'Spouts')).toBeVisible();

  await showTab(page, 'Cluster');
  await button(page, 'Stop Nimbus').click();
  await expect(button(page, 'Start Nimbus')).toBeVisible();
  await pressStop(page);
  await showTab(page, 'Storm UI');
  await expect(table(page, 'Spouts')).toBeVisible();
});

test('a topic keeps score, and its rate and a store’s latency can be changed', async ({ page }) => {
  await runProgram(page, orders(), 'Simulated');
  await showTab(page, 'Topics');
  const topic = page.getByRole('region', { name: 'Topic orders' });
  const store = page.getByRole('region', { name: 'Store ledger' });
  await expect(tally(topic, 'Written more than once')).toHaveText('20');
  await expect(tally(store, 'Writes')).toHaveText('40');
  await expect(tally(store, 'Repeated writes')).toHaveText('20');
  await expect(table(page, 'Contents of ledger')).toContainText('order-0');
  await expectAccessible(page);

  await store.getByRole('spinbutton', { name: 'Latency' }).fill('600000');
  await button(page, 'Set latency of ledger').click();
  await topic.getByRole('spinbutton').fill('50');
  await page.keyboard.press('Enter');
  await expect(tally(topic, 'Produced')).not.toHaveText('20');
  await expect(store).toContainText('1 call is being served');
  await expect(tally(store, 'Writes')).toHaveText('40');

  // What was typed but never set must not pass for the stopped run's setting.
  await topic.getByRole('spinbutton').fill('7');
  await pressStop(page);
  await expect(topic.getByRole('spinbutton')).toHaveValue('50');
});
