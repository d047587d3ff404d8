import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { button, pressRun, showTab } from './support/app';
import { expectAccessible } from './support/axe';
import { expectHover, withoutMonaco } from './support/editor';
import {
  editor,
  enterSolution,
  expectCheck,
  goToLesson,
  goToPrediction,
  goToTask,
  lessonPane,
  LESSONS,
} from './support/lessons';

const [SPOUT, BOLT] = LESSONS;
const SOLVED = SPOUT.solution.files['main.ts'];
const CHAPTER_OPENERS = LESSONS.filter(({ chapter }, index) => chapter !== LESSONS[index - 1]?.chapter);

const lessonById = (wanted: string) => LESSONS.find(({ id }) => id === wanted)!;
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const goals = (page: Page) => page.getByRole('list', { name: 'Goals' });

/** A node tells its figures and findings when it has the focus. */
async function whatTheGraphSays(page: Page) {
  const nodes = page.getByRole('toolbar', { name: 'Components' }).locator('[title]');
  await expect(nodes.first()).toBeAttached();
  let said = '';
  for (const node of await nodes.all()) {
    await node.focus();
    said += await node.getAttribute('title');
  }
  return said;
}

test.describe('with the plain editor', () => {
  test.beforeEach(({ page }) => withoutMonaco(page));

  test('the first lesson of each chapter can be completed, and the index and the export say so', async ({
    page,
  }) => {
    test.slow();
    for (const lesson of CHAPTER_OPENERS) {
      await test.step(lesson.title, async () => {
        await goToLesson(page, lesson);
        await enterSolution(page, lesson);
        await expectCheck(page, 'Passed');
        await expect(goals(page).getByRole('img', { name: 'Met' })).toHaveCount(lesson.goals.length);
      });
    }
    await page.goto('./#lessons');
    await page.reload();
    await expect(page.getByText(`${CHAPTER_OPENERS.length} of ${LESSONS.length} passed`)).toBeVisible();
    await expect(page.getByRole('listitem').getByRole('link')).toHaveCount(LESSONS.length);
    await expectAccessible(page);
    const downloading = page.waitForEvent('download');
    await button(page, 'Export all work').click();
    const { progress } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
    expect(Object.keys(Object.fromEntries(progress)).sort()).toEqual(
      CHAPTER_OPENERS.map(({ id }) => id).sort(),
    );
  });

  test('a first visit leads to lesson 1, which runs before Monaco has loaded', async ({ page }) => {
    await page.goto('./');
    await expect(button(page, 'Stay in the playground')).toBeVisible();
    for (const name of ['Run', 'Share']) await button(page, name).click({ trial: true });
    await link(page, 'Start the first lesson').click();
    await expect(editor(page)).toHaveValue(SPOUT.starter['main.ts']);
    expect(SPOUT.starter['main.ts'].trimEnd().split('\n').length).toBeLessThanOrEqual(15);
    await expect(page.getByRole('tab')).toHaveText(['Log']);

    await expect(lessonPane(page).getByRole('article')).toBeFocused();
    await expect(goals(page)).toBeHidden();
    await lessonPane(page).getByRole('button', { name: 'spout', exact: true }).first().click();
    await expect(page.getByRole('complementary', { name: 'Glossary' })).toContainText(
      'Where tuples come from',
    );

    for (let step = 0; step < SPOUT.prediction.afterSteps; step++) await button(page, 'Continue').click();
    await page.getByRole('radio').first().check();
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('radio').nth(1)).toBeChecked();
    await editor(page).fill(SOLVED);
    await page.getByLabel('Speed').selectOption('Fastest');
    await button(page, 'Try it and see').click();
    await expect(lessonPane(page)).toContainText('You called it');
    await expect(page.getByRole('log')).toContainText('20 °C');
    await expect(page.getByRole('log')).not.toContainText('38 °C');
    await expect(page.getByRole('timer')).toHaveText('0:09.000');
    await expectAccessible(page);
    await goToTask(page);
    await expect(editor(page)).toHaveValue(SOLVED);

    await link(page, 'Playground').click();
    await expect(button(page, 'Examples')).toBeVisible();
    await expect(button(page, 'Stay in the playground')).toBeHidden();
    await page.goBack();
    await expect(lessonPane(page)).toBeVisible();
  });

  test('a missed goal says what it saw, and opens that run on the inputs that were hidden', async ({
    page,
  }) => {
    await goToLesson(page, SPOUT);
    await editor(page).fill(SOLVED.replace('celsius !== null', 'celsius'));
    await expectCheck(page, '1 of 2 goals met');
    await expect(goals(page).getByRole('listitem').first()).toContainText(/\b0\b/);
    await page.getByRole('button', { name: /^See that run/ }).click();
    await expect(button(page, 'Share')).toBeVisible();
    await expect(page.getByRole('log')).toContainText('83 °C');
    await expect(button(page, 'Resume')).toBeEnabled();
    await expectAccessible(page);
    await button(page, "Back to the lesson's own").click();
    await page.getByLabel('Speed').selectOption('Fastest');
    await pressRun(page);
    await expect(page.getByRole('log')).toContainText('100 °C');
  });

  test('hints come one at a time, and viewing the solution does not pass', async ({ page }) => {
    await goToLesson(page, SPOUT);
    await goToTask(page);
    await button(page, 'Hint 1 of 3').click();
    await expect(page.getByRole('list', { name: 'Hints' }).getByRole('listitem')).toHaveCount(1);
    await button(page, 'Solution').click();
    await expect(page.getByRole('deletion')).toHaveText('this.collector.emit([20]);');
    await expect(page.getByRole('insertion')).toContainText('celsius !== null');
    await expectAccessible(page);
    await page.reload();
    await goToTask(page);
    await expect(button(page, 'Hint 2 of 3')).toBeVisible();
    await expect(lessonPane(page)).not.toContainText('Passed');
  });

  test('each lesson keeps its own draft, and Reset can be undone', async ({ page }) => {
    await goToLesson(page, SPOUT);
    await editor(page).fill(SOLVED);
    await expectCheck(page, 'Passed');
    await link(page, 'Next lesson').click();
    await expect(editor(page)).toHaveValue(BOLT.starter['main.ts']);
    await page.goBack();
    await page.reload();
    await expect(editor(page)).toHaveValue(SOLVED);
    await button(page, 'Reset').click();
    await expect(editor(page)).toHaveValue(SPOUT.starter['main.ts']);
    await button(page, 'Undo').click();
    await expect(editor(page)).toHaveValue(SOLVED);

    await page.goto('./#lesson=no-such');
    await expect(page.getByRole('alert')).toContainText('There is no lesson “no-such”');
  });

  test('code that does not compile or never returns is named, and the next check works', async ({ page }) => {
    await goToLesson(page, SPOUT);
    await editor(page).fill(SOLVED.replace('class Kettle', 'class class'));
    await expectCheck(page, 'Cannot check');
    await expect(lessonPane(page).getByRole('alert')).toContainText('main.ts:4');
    await editor(page).fill(SOLVED.replace('const celsius', 'for (;;); const celsius'));
    await expectCheck(page, 'Cannot check');
    await expect(lessonPane(page).getByRole('alert')).toContainText('did not return from nextTuple');
    await editor(page).fill(SOLVED);
    await expectCheck(page, 'Passed');
  });

  test("a teacher can check a student's link, which is not evaluated before then", async ({
    page,
    browser,
  }) => {
    await goToLesson(page, SPOUT);
    await editor(page).fill(SOLVED);
    await button(page, 'Share').click();
    const shared = await page.getByRole('textbox', { name: 'Link' }).inputValue();

    const teacher = await browser.newPage();
    await withoutMonaco(teacher);
    await teacher.goto(shared);
    await expect(teacher.getByText('This is a shared answer')).toBeVisible();
    await expect(teacher.getByText('None of this code runs until')).toBeVisible();
    await expectCheck(teacher, 'Passed');
    await link(teacher, 'Go to my own draft').click();
    await expect(editor(teacher)).toHaveValue(SPOUT.starter['main.ts']);
    await expect(lessonPane(teacher)).not.toContainText('Passed');
    await link(teacher, 'Playground').click();
    await expect(button(teacher, 'Examples')).toBeVisible();
    await teacher.close();
  });

  test("the text points at a column of a bolt's page, and back at one of the topology's", async ({
    page,
  }) => {
    await goToLesson(page, lessonById('shuffle-and-none'));
    await goToPrediction(page);
    await page.getByRole('radio', { name: /^Exactly/ }).check();
    await button(page, 'Show the answer').click();
    await button(page, "the bolt's own page").click();
    const executors = page.getByRole('table', { name: 'Executors', exact: true });
    await expect(page.locator('th.highlighted')).toHaveCount(1);
    await expect(executors.locator('th.highlighted')).toContainText('Executed');
    await expect(executors.locator('th.highlighted')).toBeInViewport();
    await goToTask(page);
    await lessonPane(page).getByRole('button', { name: 'Emitted' }).first().click();
    await expect(page.getByRole('table', { name: 'Spouts' }).locator('th.highlighted')).toBeInViewport();
  });

  test('the answer to a prediction comes into view once the run has shown it', async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 650 });
    await goToLesson(page, lessonById('cores-and-partitions'));
    await goToPrediction(page);
    await page.getByRole('radio', { name: 'None' }).check();
    await page.getByLabel('Speed').selectOption('1/100×');
    await button(page, 'Try it and see').click();
    await expect(lessonPane(page)).toContainText('Watch until 0:10');
    await page.getByLabel('Speed').selectOption('Fastest');
    await expect(page.getByText('A receiver is a task that never ends')).toBeInViewport({ ratio: 1 });
  });

  test('an error in a read-only file leaves the editor where it is, and the text can lead there', async ({
    page,
  }) => {
    const avalanche = lessonById('avalanche');
    await goToLesson(page, avalanche);
    await page.getByLabel('Speed').selectOption('Fastest');
    await pressRun(page);
    await expect(button(page, 'Resume')).toBeEnabled();
    await expect(page.getByRole('alert')).toContainText('given.ts');
    await expect(editor(page)).toHaveValue(avalanche.starter['main.ts']);

    await goToLesson(page, lessonById('hooks'));
    await goToTask(page);
    await button(page, 'report').click();
    await expect(editor(page)).toHaveValue(/export function report/);
  });

  test('on a small laptop the whole Bolts table fits, and the tabs can take the room of the code', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await goToLesson(page, lessonById('bottleneck'));
    const bolts = page.getByRole('table', { name: 'Bolts', exact: true });
    await expect(bolts.getByRole('columnheader').last()).toBeInViewport({ ratio: 1 });
    await editor(page).fill('// mine');
    await button(page, 'Hide the code').click();
    await expect(editor(page)).toBeHidden();
    await expect.poll(async () => (await bolts.boundingBox())?.width).toBeGreaterThan(900);
    await button(page, 'Show the code').click();
    await expect(editor(page)).toHaveValue('// mine');
  });

  test('chosen actions are a whole answer, which is kept', async ({ page }) => {
    const lesson = LESSONS.find(({ solution }) => solution.actions.length > 0)!;
    await goToLesson(page, lesson);
    await goToTask(page);
    await page.getByLabel('Action', { exact: true }).fill('rate anything 0');
    await button(page, 'Add').click();
    await expect(lessonPane(page).getByRole('alert')).toContainText('the only actions that you can choose');
    await enterSolution(page, lesson);
    await page.reload();
    await expectCheck(page, 'Passed');
    await expectAccessible(page);
  });

  test('findings stay hidden until they are asked for', async ({ page }) => {
    const lesson = LESSONS.find(({ hideFindings }) => hideFindings)!;
    await goToLesson(page, lesson);
    await page.getByLabel('Speed').selectOption('Fastest');
    await pressRun(page);
    await expect(button(page, 'Resume')).toBeEnabled();
    expect(await whatTheGraphSays(page)).toContain('It is');
    expect(await whatTheGraphSays(page)).not.toContain('Finding:');
    await expect(page.getByRole('tab', { name: 'Findings' })).toBeHidden();
    await goToTask(page);
    await button(page, 'Show findings').click();
    await expect(page.getByRole('tab', { name: 'Findings' })).toHaveAttribute('aria-selected', 'true');
    expect(await whatTheGraphSays(page)).toContain('Finding:');
  });
});

test.describe('on a phone, offline', () => {
  test.use({
    viewport: { width: 375, height: 667 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: 'allow',
  });

  test('a lesson that was never opened can be passed', async ({ page, context }) => {
    await page.goto('./#lessons');
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match('./')))).toBe(true);
    await context.setOffline(true);
    await page.reload();
    await link(page, /^Start with lesson 1/).click();
    await expectAccessible(page);
    await showTab(page, 'Code');
    await editor(page).fill(SOLVED);
    await showTab(page, 'Lesson');
    await expectCheck(page, 'Passed');
    await expect(link(page, 'Next lesson')).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

test('a lesson can be passed in Monaco on a small, slow laptop', async ({ page, context }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await goToLesson(page, SPOUT);
  const lines = page.locator('.monaco-editor .view-lines').first();
  await lines.getByText('20').click();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+Home');
  await page.keyboard.insertText('if (celsius !== null) this.collector.emit([celsius]);');
  for (const name of ['Run', 'Check']) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expectCheck(page, 'Passed');
});

test('the editor checks the lesson that is open, not the one before it', async ({ page }) => {
  await goToLesson(page, SPOUT);
  const hoverOn = (word: string, text: string) =>
    expectHover(page.locator('.monaco-editor .view-lines').getByText(word, { exact: true }).first(), text);
  await hoverOn('BaseRichSpout', 'class BaseRichSpout');
  await link(page, /^After/).click();
  await hoverOn('BaseBasicBolt', 'class BaseBasicBolt');
});
