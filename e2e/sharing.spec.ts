import { expect, test, type FrameLocator, type Locator, type Page } from '@playwright/test';
import { deflateSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { linkAround } from '../src/workspace/testing/programs';
import {
  button,
  chooseMode,
  closeDialog,
  expectInLog,
  openProgram,
  pressRun,
  pressStop,
  showTab,
} from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';
import {
  addComment,
  denyStorage,
  downloadFrom,
  draftsButton,
  editor,
  expectDrafts,
  share,
} from './support/workspace';

const WAITS_FOR_RUN = 'None of this code runs until you press Run';

/** Its counters depend on the seed. */
const SEEDED = `import { BaseRichBolt, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { topic, TopicSpout, work } from 'teacup';
class Flaky extends BaseRichBolt {
  async execute(tuple) {
    await work(Math.random() * 10);
    if (Math.random() < 0.2) this.collector.fail(tuple);
    else this.collector.ack(tuple);
  }
}
const numbers = topic('numbers', { rate: 20, record: (n) => ({ n }) });
const builder = new TopologyBuilder();
builder.setSpout('numbers', () => new TopicSpout(numbers, ['n']));
builder.setBolt('count', () => new Flaky(), 2).shuffleGrouping('numbers');
StormSubmitter.submitTopology('seeded', new Config(), builder.createTopology());
`;

function linkTo(name: string, source: string, more = {}): string {
  const program = { name, files: [['main.ts', source]], mode: 'simulated', seed: 1, actions: [], ...more };
  return `./${linkAround(JSON.stringify(program))}`;
}

function inGraph(page: Page | FrameLocator, component: string): Locator {
  return page.getByRole('region', { name: 'Graph', exact: true }).getByRole('button', { name: component });
}

async function counters(page: Page): Promise<string[]> {
  await showTab(page, 'Storm UI');
  const tables = ['Spouts', 'Bolts'].map((name) => page.getByRole('table', { name, exact: true }));
  await expect(tables[1]).toContainText('count');
  return Promise.all(tables.map((table) => table.innerText()));
}

test('a link to a moment replays to identical counters in a fresh profile', async ({ page, browser }) => {
  await withoutMonaco(page);
  await page.goto(linkTo('Seeded', SEEDED, { seed: 7, actions: [[1500, 'rate numbers 80']] }));
  await pressRun(page);
  await page.getByLabel('Speed').selectOption('10×');
  await expect(page.getByRole('timer')).not.toHaveText(/^\s*0:0[0-3]/);
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  await button(page, 'Step').click();
  await expect(page.getByTestId('step')).not.toBeEmpty();
  const link = await share(page, 'Link', { atMoment: true });
  const [time, sent] = [await page.getByRole('timer').innerText(), await counters(page)];

  const receiver = await browser.newPage();
  await receiver.goto(link);
  await expect(editor(receiver)).toContainText('TopologyBuilder');
  await pressRun(receiver);
  await expect(receiver.getByRole('timer')).toHaveText(time);
  await expect.poll(() => counters(receiver)).toEqual(sent);

  // Another seed gives another run, in which that moment means nothing.
  await pressStop(receiver);
  await expect(receiver.getByTestId('step')).toContainText('Run replays to');
  await button(receiver, 'Seed 7').click();
  await receiver.getByRole('spinbutton', { name: 'Seed' }).fill('8');
  await expect(receiver.getByTestId('step')).toBeEmpty();
  await receiver.close();
});

test("the word count's link is short, and shows code and graph with nothing evaluated", async ({
  page,
  browser,
}) => {
  await withoutMonaco(page);
  await page.goto('./');
  const link = await share(page, 'Link');
  expect(link.length).toBeLessThan(2000);

  const receiver = await browser.newPage();
  // Code reaches a sandbox only in a message, so this sees any attempt to evaluate it.
  await receiver.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...rest) {
      if (JSON.stringify(message)?.includes('submitTopology')) document.body.dataset.evaluated = 'yes';
      postMessage.call(this, message, ...rest);
    };
  });
  await receiver.goto(`${link}.`);
  await expect(inGraph(receiver, 'sentences')).toBeAttached();
  await addComment(receiver, 'edited');
  await receiver.reload();
  await expect(editor(receiver)).toContainText('//edited');
  await share(receiver, 'Link');
  await expect(receiver.getByText(WAITS_FOR_RUN)).toBeVisible();
  await expect(receiver.locator('body')).not.toHaveAttribute('data-evaluated');
  await pressRun(receiver);
  await expect(receiver.locator('body')).toHaveAttribute('data-evaluated');
  await expectInLog(receiver, 'teacup');
  await receiver.close();
});

test('a link pasted into an open tab becomes its own draft, once', async ({ page }) => {
  await page.goto('./');
  await addComment(page, 'mine');
  const encodedTwice = linkTo('Theirs', '//theirs').replace('#v2.', '#v2%252E');
  await page.goto(encodedTwice);
  await expect(editor(page)).toHaveText('//theirs');
  await page.reload();
  await addComment(page, 'changed');
  await page.reload();
  await expect(editor(page)).toHaveText('//changed//theirs');
  await expectDrafts(page, ['Theirs', 'Word count']);
  await draftsButton(page).click();
  await page.getByRole('button', { name: /^Word count/ }).click();
  await expect(editor(page)).toContainText('//mine');
});

test('a link that is cut, newer or a bomb says so, and opens nothing else', async ({ page }) => {
  const whole = linkTo('Theirs', '//theirs');
  for (const [link, message] of [
    [whole.slice(0, -1), 'This link is damaged'],
    [whole.replace(/#v\d+/, '#v999'), 'newer version'],
    [`./${linkAround(deflateSync(new Uint8Array(20 * 2 ** 20)))}`, 'limit of 16 MB'],
  ]) {
    await page.goto(link);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(button(page, 'Run')).toBeHidden();
  }
  await expectAccessible(page);
  await button(page, 'Go to the playground').click();
  await expectDrafts(page, []);
});

test('a long link comes with a warning, and with a file that opens the same program', async ({
  page,
  browser,
}) => {
  await withoutMonaco(page);
  await page.goto('./');
  await openProgram(page, { 'long.ts': `${SEEDED}//${randomBytes(2000).toString('hex')}` });
  await expect(draftsButton(page)).toHaveText('long');
  await chooseMode(page, 'Simulated');
  const { hash } = new URL(await share(page, 'Link'));
  await button(page, 'Share').click();
  await expect(page.getByText('longer than 2,000 characters')).toBeVisible();
  await expectAccessible(page);
  const file = await downloadFrom(page, 'Download');

  const receiver = await browser.newPage();
  await withoutMonaco(receiver);
  await receiver.goto('./');
  await openProgram(receiver, file);
  await expect(receiver.getByText(WAITS_FOR_RUN)).toBeVisible();
  expect(new URL(await share(receiver, 'Link')).hash).toBe(hash);
  await receiver.close();
});

test("a stranger's names, values, logs and errors are shown as text", async ({ page }) => {
  const markup = '<img src=x class=injected>';
  const source = `import { BaseRichBolt, BaseRichSpout, Config, StormSubmitter, TopologyBuilder } from 'storm';
    import { sleep } from 'teacup';
    const markup = '${markup}';
    class Source extends BaseRichSpout {
      declareOutputFields(declarer) { declarer.declare([markup]); }
      async nextTuple() { this.collector.emit([markup], markup); await sleep(100); }
    }
    let seen = 0;
    class Sink extends BaseRichBolt {
      execute(tuple) {
        console.log('logged', tuple.getString(0));
        if (++seen === 8) throw new Error('thrown ' + markup);
        this.collector.ack(tuple);
      }
    }
    const builder = new TopologyBuilder();
    builder.setSpout(markup, () => new Source());
    builder.setBolt('sink', () => new Sink()).fieldsGrouping(markup, [markup]);
    StormSubmitter.submitTopology('markup', new Config(), builder.createTopology());`;
  await page.goto(
    linkTo(markup, '', {
      files: [
        ['main.ts', source],
        [`${markup}.ts`, ''],
      ],
    }),
  );
  await expect(draftsButton(page)).toHaveText(markup);
  await pressRun(page);
  await expect(page.getByRole('alert')).toContainText(`thrown ${markup}`);
  await expectInLog(page, `logged ${markup}`);
  for (const tab of ['Log', 'Storm UI', 'Cluster', 'Tuples']) {
    await showTab(page, tab);
    await expect(page.getByRole('tabpanel').getByText(markup).first()).toBeAttached();
    await expect(page.locator('.injected')).toHaveCount(0);
  }
  for (const opener of [draftsButton(page), button(page, 'Share')]) {
    await opener.click();
    await expect(page.getByRole('dialog')).toContainText(markup);
    await expect(page.locator('.injected')).toHaveCount(0);
    await closeDialog(page, opener);
  }
});

test('the embed runs in a sandboxed frame on another site, without isolation or storage, and only after Run', async ({
  page,
  context,
}) => {
  await withoutMonaco(page);
  await page.goto('./');
  await openProgram(page, SEEDED);
  const snippet = await share(page, 'Embed');
  const sandboxed = snippet.replace(
    '<iframe',
    '$& sandbox="allow-scripts allow-popups allow-popups-to-escape-sandbox"',
  );
  const blog = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html').end(`<!doctype html><title>A blog</title>${sandboxed}`);
  }).listen(0, '127.0.0.1');
  await once(blog, 'listening');
  try {
    await denyStorage(context);
    await page.goto(`http://localhost:${(blog.address() as AddressInfo).port}/`);
    const embed = page.frameLocator('iframe');
    await expect(embed.getByText(WAITS_FOR_RUN)).toBeVisible();
    await expect(inGraph(embed, 'numbers')).toBeAttached();
    await expect(embed.getByRole('table')).toBeHidden();
    expect(await embed.locator('body').evaluate(() => crossOriginIsolated)).toBe(false);

    await embed.getByRole('button', { name: 'Run', exact: true }).click();
    await expect(
      embed
        .getByRole('row', { name: /^numbers/ })
        .getByRole('cell')
        .first(),
    ).toHaveText(/\d\d/);
    await embed.getByRole('button', { name: 'Pause' }).click();
    await expect(embed.getByRole('button', { name: 'Resume' })).toBeVisible();

    const [full] = await Promise.all([
      context.waitForEvent('page'),
      embed.getByRole('link', { name: 'Open in Teacup' }).click(),
    ]);
    await expect(editor(full)).toContainText('Flaky');
  } finally {
    blog.close();
    blog.closeAllConnections();
  }
});
