import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { linkAround } from '../src/workspace/testing/programs';
import { firefoxPath } from './support/browsers';
import { LESSONS } from './support/lessons';
import { click, expectText, openApp } from './support/puppeteer';
import { startStaticHost, type StaticHost } from './support/static-host';

const executablePath = firefoxPath();
let browser: Browser;
let page: Page;
let host: StaticHost;

// One browser and one visit serve them all, since Firefox is slow to start.
test.describe.configure({ mode: 'serial' });
test.skip(!executablePath && !process.env.CI, 'There is no Firefox on PATH or in TEACUP_FIREFOX.');

test.beforeAll(async () => {
  host = await startStaticHost();
  browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  page = await browser.newPage();
});

test.afterAll(async () => {
  await browser?.close();
  host?.close();
});

test('in Firefox, on a host with no headers, the word count runs Live', async () => {
  await openApp(page, host.url);
  await expectText(page, '[aria-label=Clock] label:has(:checked)', 'Live');
  await click(page, 'Run');
  await click(page, 'Log');
  await expectText(page, '[role=log]', 'storm 4');
  await click(page, 'Stop');
});

test('in Firefox, an edit in Monaco runs, and the graph is drawn', async () => {
  // Monaco may only just have appeared, and keys that it does not get are lost without a sign.
  await expect(async () => {
    await page.locator('.monaco-editor .view-lines').click();
    expect(await page.$('.monaco-editor textarea:focus')).not.toBeNull();
  }).toPass();
  await page.keyboard.down('Control');
  await page.keyboard.press('End');
  await page.keyboard.up('Control');
  await page.keyboard.type(`console.log('from', 'Firefox');`);
  await expectText(page, '.monaco-editor .view-lines', "'Firefox');");
  await click(page, 'Run');
  await expectText(page, '[role=log]', 'from Firefox');
  await page.waitForSelector('[aria-label=Components] [aria-label^=split]');
  const isDrawn = () =>
    page.$$eval('[aria-label=Graph] canvas', (canvases) =>
      canvases.some((one) =>
        one.getContext('2d')?.getImageData(0, 0, one.width, one.height).data.some(Boolean),
      ),
    );
  await expect.poll(isDrawn).toBe(true);
  await click(page, 'Stop');
});

test('in Firefox, a lesson is checked offline', async () => {
  await expect.poll(() => page.evaluate((url) => caches.match(url).then(Boolean), host.url)).toBe(true);
  host.close();
  await page.close();
  page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.goto(`${host.url}#lesson=${LESSONS[0].id}`);
  await click(page, 'Check');
  await expectText(page, '[aria-label=Lesson] [role=status]', '0 of 2 goals met');
  await expectText(page, '[aria-label=Goals]', 'The thermometer read');
});

test('in Firefox, an embed runs in another site’s page', async () => {
  host = await startStaticHost();
  const files = [['main.ts', readFileSync('src/workspace/examples/word-count/main.ts', 'utf8')]];
  const link = linkAround(JSON.stringify({ name: 'Words', files, mode: 'simulated', seed: 1, actions: [] }));
  host.site.set(
    'blog.html',
    Buffer.from(`<iframe src="${host.url}?embed${link}" width="900" height="480"></iframe>`),
  );
  await page.goto(`${host.url.replace('127.0.0.1', 'localhost')}blog.html`);
  const embed = await page.waitForFrame((frame) => frame.url().includes('?embed'));
  await click(embed, 'Run');
  await expect.poll(() => embed.$$eval('tbody tr', (rows) => rows[0]?.textContent ?? '')).toMatch(/[1-9]/);
});
