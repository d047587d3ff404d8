import { expect, test } from '@playwright/test';
import { button, chooseMode, expectInLog, openProgram, pressRun, pressStop, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { expectHover, withoutMonaco } from './support/editor';
import { editor, share } from './support/workspace';

const PROGRAM = `import { BaseBasicBolt, Config, FailedException, StormSubmitter, TopologyBuilder } from 'storm';
import { param, store, topic, TopicSpout } from 'teacup';
import rides from './rides.csv';
const greeting = param('greeting', 'saw');
const input = topic('rides', { records: rides, timeField: 'at', speed: param('speed', 600), partitions: 3, key: (ride) => ride.bike });
const pulse = topic('pulse', { rate: (seconds) => 5 + seconds, record: (id) => ({ id }) });
const db = store('db', { latencyMs: () => 5 + Math.random() });
class Show extends BaseBasicBolt {
  execute(tuple) { console.log(greeting, tuple.getValues().join(' '), typeof tuple.getValue(1)); }
}
class Save extends BaseBasicBolt {
  async execute() { await db.put(1, 1).catch((error) => console.log(error.message)); }
}
const builder = new TopologyBuilder();
builder.setSpout('rides', () => new TopicSpout(input, ['bike', 'km']), 2);
builder.setSpout('pulse', () => new TopicSpout(pulse, ['id']));
builder.setBolt('show', () => new Show()).shuffleGrouping('rides');
builder.setBolt('save', () => new Save()).shuffleGrouping('pulse');
const conf = new Config();
conf.setNumWorkers(2);
StormSubmitter.submitTopology('rides', conf, builder.createTopology());
`;

const RIDES = '\uFEFFat;bike;km\r\n04.05.2026 07:00;007;1,5\r\n04.05.2026 07:05;012;2\r\n';

test('a data file and a parameter reach Live workers, and travel in the draft and in a link', async ({
  page,
  browser,
}) => {
  await withoutMonaco(page);
  await page.goto('./');
  await openProgram(page, PROGRAM);
  await openProgram(page, { 'rides.csv': RIDES });
  await expect(page.getByRole('table', { name: 'Rows of rides.csv' }).getByRole('row').nth(1)).toContainText(
    '007',
  );
  await page.getByLabel('greeting', { exact: true }).fill('hello');
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel('greeting', { exact: true })).toHaveValue('hello');
  await chooseMode(page, 'Live');
  await pressRun(page);
  await expectInLog(page, 'hello 007 1.5 number');
  await expectInLog(page, 'hello 012 2 number');
  await showTab(page, 'Topics & stores');
  await button(page, 'Stop store db').click();
  await expect(button(page, 'Start store db')).toBeVisible();
  await expectInLog(page, "Store 'db' is down.");
  await pressStop(page);

  const reader = await browser.newPage();
  await withoutMonaco(reader);
  await reader.goto(await share(page, 'Link'));
  await expect(reader.getByLabel('greeting', { exact: true })).toHaveValue('hello');
  await pressRun(reader);
  await expectInLog(reader, 'hello 007 1.5 number');
  await reader.close();
});

test("the editor knows a data file's columns, and a bad file is named and can be undone", async ({
  page,
}) => {
  await page.goto('./');
  await openProgram(page, {
    'main.ts': "import rides from './my rides.csv';\nrides[0].km.toFixed();\nrides[0].bike.toFixed();",
    'my rides.csv': RIDES,
  });
  await expect(editor(page)).toContainText('toFixed');
  await expectHover(editor(page).getByText('toFixed').last(), "does not exist on type 'string'");
  await expect(page.locator('.squiggly-error')).toHaveCount(1);
  await expect(page.getByText('TypeError: rides[0].bike.toFixed is not a function')).toBeVisible();

  await openProgram(page, { 'my rides.csv': 'a,b\n1,2,3\n4,5' });
  await expect(
    page.getByRole('region', { name: 'Preview of my rides.csv' }).getByRole('alert'),
  ).toContainText('Line 2: This row has 3 cells');
  await button(page, 'Undo').click();
  await button(page, 'my rides.csv').click();
  await expect(page.getByRole('table', { name: 'Rows of my rides.csv' })).toContainText('012');
});
