import { expect, test, type Page } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { button, expectInLog, pressStop } from './support/app';
import { code, expectHover } from './support/editor';
import { WORD_COUNT } from './support/word-count';

const lines = (page: Page) => page.locator('.monaco-editor .view-lines').first();
const squiggles = (page: Page) => page.locator('.squiggly-error');

async function typeAtEnd(page: Page, text: string) {
  await code(page).press('ControlOrMeta+End');
  await page.keyboard.insertText(text);
}

test('the first screen is within 350 kB, and Monaco takes over mid-word without losing a key', async ({
  page,
}) => {
  let releaseTheRest!: () => void;
  const released = new Promise<void>((resolve) => (releaseTheRest = resolve));
  await page.route(/RichEditor|session-worker/, (route) => released.then(() => route.continue()));
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => response.url().startsWith('http') && bodies.push(response.body()));
  await page.goto('./', { waitUntil: 'commit' });
  await expect(code(page)).toHaveValue(WORD_COUNT);
  await typeAtEnd(page, '// before');
  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(350_000);
  page.removeAllListeners('response');

  releaseTheRest();
  await expect(lines(page)).toContainText('// before');
  await page.keyboard.type(' after');
  await expect(lines(page)).toContainText('// before after');

  const devtools = await page.context().newCDPSession(page);
  for (const text of ['ち', 'ちゃ']) {
    await devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await devtools.send('Input.insertText', { text: '茶' });
  await expect(lines(page)).toContainText('// before after茶');
  await expect(lines(page)).not.toContainText(/ち|茶茶/);
});

test('the editor knows the API, and a type error is underlined but runs', async ({ page }) => {
  await page.goto('./');
  await expect(lines(page)).toBeVisible();
  await typeAtEnd(page, "const cups: number = 'two';\nconsole.table('poured', cups);\n");
  await expect(squiggles(page)).toHaveCount(1);

  await page.keyboard.type('conf.setMaxSpoutP');
  await expect(page.locator('.suggest-widget')).toContainText('setMaxSpoutPending');
  await page.keyboard.press('Tab');
  await page.keyboard.insertText('(5);\n');
  await page.keyboard.type('TupleUti');
  await expect(page.locator('.suggest-widget')).toContainText("from 'storm'");
  await page.keyboard.press('Tab');
  await page.keyboard.press('ControlOrMeta+Home');
  await expect(lines(page)).toContainText(/TopologyBuilder,\s*TupleUtils/);

  await expectHover(lines(page).getByText('sleep', { exact: true }).first(), 'holds this executor');

  await expect(page.getByText('leaves the editor')).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(code(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(code(page)).not.toBeFocused();

  await page.keyboard.press('ControlOrMeta+Enter');
  await expectInLog(page, 'poured two');
  await expect(page.getByRole('alert')).toBeHidden();
  await pressStop(page);
});

test('files can be added, imported, renamed and deleted', async ({ page }) => {
  await page.goto('./');
  await expect(lines(page)).toBeVisible();
  await button(page, 'Add a file').click();
  const name = page.getByRole('textbox', { name: 'File name' });
  await name.fill('main');
  await name.press('Enter');
  await expect(page.getByRole('alert')).toContainText('already a file named main.ts');
  await name.fill('thé');
  await name.press('Enter');
  await code(page, 'thé.ts').focus();
  await page.keyboard.insertText("export const blend = 'earl grey';");
  await button(page, 'main.ts').click();
  await typeAtEnd(page, 'const tea = ');
  await page.keyboard.type('blen');
  await expect(page.locator('.suggest-widget')).toContainText("from './thé'");
  await page.keyboard.press('Tab');
  await page.keyboard.insertText(';\nconsole.log(tea, tea.nope);');
  await expect(squiggles(page)).toHaveCount(1);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expectInLog(page, 'earl grey');

  await button(page, 'thé.ts').click();
  await button(page, 'Rename thé.ts').click();
  await name.fill('blends.ts');
  await name.press('Enter');
  await expect(lines(page)).toContainText('earl grey');
  await button(page, 'main.ts').click();
  await code(page).press('ControlOrMeta+Home');
  await expect(lines(page)).toContainText("import { blend } from './blends';");
  await button(page, 'blends.ts').click();
  await button(page, 'Delete blends.ts').click();
  await expect(page.getByRole('navigation', { name: 'Files' })).toHaveText('main.ts');
});
