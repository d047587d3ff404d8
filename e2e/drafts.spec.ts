import { expect, test } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { button, expectInLog, openProgram, pressRun } from './support/app';
import { expectAccessible } from './support/axe';
import { code, withoutMonaco } from './support/editor';
import { expectCheck, goToLesson, LESSONS } from './support/lessons';
import {
  addComment,
  denyStorage,
  downloadFrom,
  draftsButton,
  editor,
  expectDrafts,
} from './support/workspace';

test('an example becomes a draft at its first edit, which survives a reload or a crash at once', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await expectDrafts(page, []);
  await addComment(page, 'before-reload');
  await page.reload();
  await expect(editor(page)).toContainText('before-reload');

  // The database is kept busy, so that the edit is certain not to have reached it.
  await page.evaluate(async () => {
    const opening = indexedDB.open('teacup');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const hold = () => (store.count().onsuccess = hold);
    hold();
  });
  await addComment(page, 'before-crash');
  const devtools = await context.newCDPSession(page);
  await Promise.race([page.waitForEvent('crash'), devtools.send('Page.crash').catch(() => {})]);
  const next = await context.newPage();
  await next.goto('./');
  await expect(editor(next)).toContainText('before-crash');
  await expectDrafts(next, ['Word count']);
});

test('two tabs that edit one draft both keep their work', async ({ page, context }) => {
  await page.goto('./');
  await openProgram(page, { 'shared.ts': '//start' });
  await expect(draftsButton(page)).toHaveText('shared');
  const other = await context.newPage();
  await other.goto('./');
  await addComment(other, 'newer-tab');
  // A tab hears of a write a moment later, and until then either may become the copy. A new name shows that it has.
  await draftsButton(other).click();
  await button(other, 'Rename shared').click();
  await other.keyboard.type('Tea\n');
  await expect(draftsButton(page)).toHaveText('Tea');
  await addComment(page, 'older-tab');
  await expect(page.getByText('changed in another tab')).toBeVisible();

  await Promise.all([page.reload(), other.reload()]);
  await expect(editor(page)).toHaveText('//older-tab//start');
  await expect(editor(other)).toHaveText('//newer-tab//start');
  await expectDrafts(other, ['Tea (copy)', 'Tea']);
});

test('drafts can be renamed, duplicated, deleted and brought back, and exported to another browser', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await openProgram(page, { 'main.ts': '//entry', 'größe.ts': '\uFEFF//茶\r\n' });
  await expect(draftsButton(page)).toHaveText('main');
  await button(page, 'größe.ts').click();
  await button(page, 'Delete größe.ts').click();
  await button(page, 'Undo').click();

  await draftsButton(page).click();
  await button(page, 'Rename main').click();
  await page.keyboard.type('Tea');
  await page.keyboard.press('Enter');
  await button(page, 'Duplicate Tea').click();
  await button(page, 'Delete Tea').click();
  await expect(button(page, 'Rename Tea')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Undo').click();
  const exported = await downloadFrom(page, 'Export all work');

  const elsewhere = await browser.newPage();
  await elsewhere.goto('./');
  await openProgram(elsewhere, { 'mine.ts': '//mine' });
  await openProgram(elsewhere, exported);
  await expect(elsewhere.getByText('Imported 2 drafts')).toBeVisible();
  await expectDrafts(elsewhere, ['mine', 'Tea (copy)', 'Tea']);
  await draftsButton(elsewhere).click();
  await elsewhere.getByRole('button', { name: /^Tea 2 files/ }).click();
  await button(elsewhere, 'größe.ts').click();
  await expect(editor(elsewhere)).toHaveText('//茶');
  await elsewhere.close();
});

test('a dropped file opens, and one that cannot be opened says why and changes nothing', async ({ page }) => {
  await page.goto('./');
  const dataTransfer = await page.evaluateHandle(() => {
    const dragged = new DataTransfer();
    dragged.items.add(new File(['//dropped'], 'dropped.js'));
    return dragged;
  });
  await editor(page).dispatchEvent('drop', { dataTransfer });
  await expect(editor(page)).toHaveText('//dropped');

  await openProgram(page, { 'huge.ts': 'x'.repeat(2 ** 20 + 1) });
  await expect(page.getByRole('alert')).toContainText('more than the limit of 1 MB');
  await openProgram(page, { 'cut.teacup.json': '{"format":"teacup-program",' });
  await expect(page.getByRole('alert')).toContainText('cut.teacup.json is damaged');
  await expectDrafts(page, ['dropped']);
});

test('with storage denied the app runs, says that work is not being saved, and exports it', async ({
  page,
  context,
}) => {
  await denyStorage(context);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('Work is not being saved');
  await addComment(page, 'precious');
  await pressRun(page);
  await expectInLog(page, 'teacup');
  expect(Object.values(await downloadFrom(page, 'Export my work'))[0]).toContain('//precious');
});

test('with storage full an import says so, an edit outlives a reload, and it is saved once there is room', async ({
  page,
  context,
  baseURL,
}) => {
  await withoutMonaco(page);
  const noise = () => `//${randomBytes(375_000).toString('base64')}`;
  const { origin } = new URL(baseURL!);
  const devtools = await context.newCDPSession(page);
  await page.goto('./');
  await devtools.send('Storage.overrideQuotaForOrigin', {
    origin,
    quotaSize: 800_000,
  });
  await openProgram(page, { 'large.ts': noise() });
  await openProgram(page, { 'small.ts': '//small' });
  await expect(draftsButton(page)).toHaveText('small');
  await code(page).fill(`//no-room${noise()}`);
  await expect(page.getByRole('alert')).toContainText('storage is full');
  const exported = await downloadFrom(page, 'Export my work');
  await openProgram(page, exported);
  await expect(page.getByText('not all of the file was saved')).toBeVisible();
  page.once('dialog', (leaving) => leaving.accept());
  await page.reload();
  await expect(code(page)).toHaveValue(/^\/\/no-room/);

  await draftsButton(page).click();
  await button(page, 'Delete large').click();
  await button(page, 'Earlier versions').click();
  await button(page, 'Remove all…').click();
  await button(page, 'Remove for good').click();
  await expect(page.getByText('No earlier versions')).toBeVisible();
  for (const name of ['Earlier versions', 'Drafts']) {
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog', { name })).toBeHidden();
  }
  // A test's profile is in memory, where Chromium goes on counting room that has been freed.
  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  // Run tries to save again. The browser may take a moment to notice its new quota.
  await expect(async () => {
    await button(page, 'Run').click();
    await expect(page.getByText('storage is full')).toBeHidden({ timeout: 2000 });
  }).toPass();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('pending');
});

test('a lesson in two tabs stays the learner’s own, and what was reset or replaced can be restored', async ({
  page,
  context,
}) => {
  const [lesson] = LESSONS;
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await withoutMonaco(tab);
    await goToLesson(tab, lesson);
  }
  await code(other).fill('// my first idea');
  await expect(code(page)).toHaveValue('// my first idea');
  await code(page).fill(lesson.solution.files['main.ts']);
  await expectCheck(page, 'Passed');
  await expect(other.getByText('Passed')).toBeVisible();

  await button(page, 'Reset').click();
  await button(page, 'Earlier versions').click();
  await page.getByRole('list', { name: 'Earlier versions' }).getByRole('button').last().click();
  await expect(page.getByRole('region', { name: 'What this version holds' })).toContainText('my first idea');
  await expectAccessible(page);
  await button(page, 'Restore').click();
  await expect(code(other)).toHaveValue('// my first idea');
  await page.getByRole('link', { name: /^After/ }).click();
  await expect(button(page, 'Undo')).toBeHidden();
});

test("version 1's drafts open, and its link to a moment opens at that time, however often Run is pressed", async ({
  page,
}) => {
  const fixture = (name: string) => readFileSync(`src/workspace/formats/fixtures/v1/${name}`, 'utf8');
  await withoutMonaco(page);
  await page.goto('./icon.svg');
  await page.evaluate((items) => Object.assign(localStorage, items), JSON.parse(fixture('storage.json')));
  await page.goto(`./${fixture('moment-link.txt').trim()}`);
  await button(page, 'Step').click();
  await button(page, 'Resume').waitFor();
  await button(page, 'Run').dblclick();
  await expect(page.getByRole('timer')).toHaveText('0:04.500');
  await button(page, 'Resume').click();
  // Played past, the moment is forgotten, and the address no longer holds the link.
  await expect(page).toHaveURL(/\/$/);
  await draftsButton(page).click();
  await expect(button(page, 'Rename Wörter zählen 🫖')).toBeVisible();
});
