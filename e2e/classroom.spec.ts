import { expect, test, type Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { ANSWERS, answerText, HIDDEN_SALES, PROGRAM } from '../src/classroom/testing/class';
import { button, openProgram } from './support/app';
import { teacup } from './support/command';
import { code, withoutMonaco } from './support/editor';
import { expectCheck, lessonPane } from './support/lessons';
import { downloadFrom, expectDrafts } from './support/workspace';

function upload(name: string, content: string | Uint8Array) {
  return { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
}

async function makeAssignment(page: Page): Promise<void> {
  await page.goto('./');
  await openProgram(page, PROGRAM);
  await button(page, 'Share').click();
  await page.getByRole('link', { name: 'Make an assignment' }).click();
  await page.getByLabel('Title').fill('Takings');
  await page
    .getByLabel('What students are to do')
    .fill('# Tea\n\nAdd up each tea. <img src=x> [More](javascript:alert(1))');
  for (const [index, [kind, points]] of [
    ['store', '2'],
    ['kept-up', '1'],
    ['store', '3'],
  ].entries()) {
    await button(page, 'Add a check').click();
    const check = page.getByRole('group', { name: `Check ${index + 1}` });
    await check.getByLabel('Kind').selectOption(kind);
    await check.getByLabel('Points').fill(points);
  }
  const last = page.getByRole('group', { name: 'Check 3' });
  await last.getByLabel('Hidden').check();
  await last.getByLabel('How the goal reads').fill('It works on **other** sales');
  await page.getByLabel('Replace sales.csv').setInputFiles(upload('other.csv', HIDDEN_SALES));
  await page.getByLabel('Starting code of main.ts').fill(ANSWERS.starter);
  await button(page, 'Hand out').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Your solution gets 6 points, and the starting code gets 1.',
    { timeout: 30_000 },
  );
}

test('an assignment is made, handed out, handed in and marked, and its marks are saved as CSV', async ({
  page,
  browser,
}) => {
  test.slow();
  await withoutMonaco(page);
  await makeAssignment(page);
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const [studentsCopy] = Object.values(await downloadFrom(page, 'Download the students’ copy'));
  expect(studentsCopy).not.toMatch(/this\.sums\.set|works on|,1\.6/);

  const home = await browser.newPage({ serviceWorkers: 'block' });
  await withoutMonaco(home);
  await home.goto(link);
  await expect(lessonPane(home)).toContainText('hidden checks, which are worth 3 more points');
  await expect(lessonPane(home).getByRole('heading', { name: 'Tea', exact: true })).toBeVisible();
  await expect(lessonPane(home).locator('img, [href^="javascript"]')).toHaveCount(0);
  await code(home).fill(ANSWERS.right);
  await home.reload();
  await expectCheck(home, 'Passed');
  await button(home, 'Hand in').click();
  await home.getByLabel('Your name').fill('王芳');
  const [answer] = Object.values(await downloadFrom(home, 'Download my answer'));
  await home.getByLabel('Your name').fill('Ольга');
  const answerLink = await home.getByRole('textbox', { name: 'Link' }).inputValue();
  await home.goto(new URL('#lessons', link).href);
  await button(home, 'Remove “Takings”').click();
  await expect(home.getByRole('region', { name: 'Assignment: Takings' })).toHaveCount(0);
  await button(home, 'Undo').click();
  await expect(home.getByRole('region', { name: 'Assignment: Takings' })).toContainText('Passed');
  await home.close();

  const { lesson, files } = JSON.parse(answer);
  expect(files).toEqual([['main.ts', ANSWERS.right]]);
  const zip = zipSync({
    王芳_1_assignsubmission_file_: { 'answer.json': strToU8(answer) },
    'Olga_2_assignsubmission_onlinetext_/onlinetext.html': strToU8(
      `<p><a href="${answerLink}">My work</a></p>`,
    ),
    'formula.json': strToU8(answerText('=1+1', ANSWERS.remembered, { lesson })),
    'hangs.json': strToU8(answerText('Hana', ANSWERS.hangs, { lesson })),
    'damaged.json': strToU8(answerText('Dan', ANSWERS.right, { lesson }).slice(0, -100)),
    '__MACOSX/._hangs.json': strToU8('\0'),
  });
  await page.goto('./#mark');
  await page.reload();
  await page.getByLabel('Add answers').setInputFiles(upload('class.zip', zip));
  await expect(button(page, 'Save as CSV')).toBeEnabled({ timeout: 60_000 });
  await page.reload();
  await expect(button(page, 'Save as CSV')).toBeEnabled({ timeout: 60_000 });
  const [csv] = Object.values(await downloadFrom(page, 'Save as CSV'));
  expect(Papa.parse<string[]>(csv).data.map((row) => [...row.slice(0, 6), row[8]])).toEqual([
    [
      'Name',
      'Points',
      'Out of',
      '1. The store totals ends with the right entries',
      '2. Every record of sales is done by the end',
      '3. It works on other sales',
      'Note',
    ],
    ["'=1+1", '3', '6', '2', '1', '0', expect.stringContaining("Check 3: The store 'totals' holds 120")],
    ['Dan', '', '6', '', '', '', 'This answer is damaged. It is not complete JSON.'],
    ['Hana', '0', '6', '0', '0', '0', expect.stringContaining('endless loop')],
    ['Ольга', '6', '6', '2', '1', '3', ''],
    ['王芳', '6', '6', '2', '1', '3', ''],
  ]);

  await page.getByRole('link', { name: '=1+1' }).click();
  await expect(code(page)).toHaveValue(ANSWERS.remembered);
  await expect(page.getByRole('tabpanel')).toContainText('200');
  await page.getByRole('link', { name: 'All answers' }).click();
  await button(page, 'Discard this table').click();
  await expect(button(page, 'Undo')).toBeVisible();
  await page.reload();
  await expect(page.getByText('The table stays in this browser')).toBeVisible();
  await page.getByRole('link', { name: 'Playground' }).click();
  await expectDrafts(page, ['main']);
});

test('the command judges an answer and proves a pack, which Open adds to the course', async ({ page }) => {
  const folder = test.info().outputDir;
  const lesson = join(folder, 'week/01-kettle');
  cpSync('lessons/01-a-spout', lesson, { recursive: true });
  const [right, wrong, packed] = await Promise.all([
    teacup(['check', lesson, join(lesson, 'solution/main.ts'), '--json']),
    teacup(['check', 'a-spout', join(lesson, 'starter')]),
    teacup(['pack', 'week', '--title', 'Week 1'], folder),
  ]);
  expect([right.status, wrong.status, packed.status, packed.stderr]).toEqual([0, 3, 0, '']);
  expect(JSON.parse(right.stdout)).toMatchObject({ lesson: 'kettle', passed: true });
  expect(wrong.stdout).toMatch(/\d of \d goals? met/);
  cpSync(join(lesson, 'solution/main.ts'), join(lesson, 'starter/main.ts'));
  const unproved = teacup(['pack', 'week'], folder);

  await withoutMonaco(page);
  await page.goto('./');
  await page.getByLabel('Open', { exact: true }).setInputFiles(join(folder, 'week-1.teacup-pack.json'));
  await expectCheck(page, /\d of \d goals? met/);
  await expect(button(page, 'Hand in')).toBeVisible();
  expect(await unproved).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('01-kettle: Not proved: the starter'),
  });
  expect(existsSync(join(folder, 'week.teacup-pack.json'))).toBe(false);
});
