import { expect, test, type Page } from '@playwright/test';
import { button, chooseMode, pressRun, pressStop, showTab, stepUntil } from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';
import { figure } from './support/word-count';

test.beforeEach(({ page }) => withoutMonaco(page));

const clock = (page: Page) => page.getByRole('timer');
const timeline = (page: Page) => page.getByRole('slider', { name: 'Timeline' });
const emitted = (page: Page) => figure(page, 'Spouts', 'sentences', 'Emitted');

async function pause(page: Page) {
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
}

async function goTo(page: Page, seconds: number) {
  await timeline(page).fill(String(seconds * 1000));
  await expect(clock(page)).toHaveText(`0:${seconds}.000`);
}

test('Step starts a run paused, and tells each event in a sentence', async ({ page }) => {
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await button(page, 'Step').click();
  await expect(button(page, 'Resume')).toBeVisible();
  await stepUntil(page, 'a storm in a teacup');
  const sentence = page.getByTestId('step');
  const told = await sentence.innerText();
  await button(page, 'Step').click();
  await expect(sentence).not.toHaveText(told);
  await expectAccessible(page);
});

test('the timeline goes back to the same past each time, and an action there starts another future', async ({
  page,
}) => {
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('60×');
  await pressRun(page);
  await expect.poll(() => emitted(page)).toBeGreaterThan(100);
  await pause(page);

  await goTo(page, 20);
  await expect.poll(() => emitted(page)).toBe(40);
  await showTab(page, 'Log');
  await expect(page.getByRole('log')).toContainText('0:19.5');
  const log = await page.getByRole('log').innerText();
  await goTo(page, 40);
  await expect(page.getByRole('log')).toContainText('0:39.5');
  await goTo(page, 20);
  await expect(page.getByRole('log')).toHaveText(log, { useInnerText: true });

  await showTab(page, 'Storm UI');
  await button(page, 'Deactivate').click();
  const mark = button(page, 'Go to deactivate at 0:20.0');
  await expect(mark).toBeVisible();
  await button(page, 'Resume').click();
  await expect(clock(page)).not.toHaveText(/^0:/);
  expect(await emitted(page)).toBeLessThan(45);
  // The mark slides along while the run goes on, so a click could miss it.
  await mark.press('Enter');
  await expect(clock(page)).toHaveText(/^0:20\.00/);

  // After Stop the timeline keeps its length and its actions, and brings the run back.
  await pressStop(page);
  await goTo(page, 10);
  await expect.poll(() => emitted(page)).toBe(20);
  await goTo(page, 50);
  await expect(page.getByRole('table', { name: 'Pending trees' })).toContainText('deactivated');
  await expect(page.getByText(/^Replaying/)).toBeHidden();
  expect(await emitted(page)).toBeLessThan(45);
});

test('the clock goes on after the handle is dragged away and back', async ({ page }) => {
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await pressRun(page);
  await expect(clock(page)).not.toHaveText('0:00.000');
  await pause(page);
  await timeline(page).press('Home');
  await expect(clock(page)).toHaveText('0:00.000');

  const { x, y, width, height } = (await timeline(page).boundingBox())!;
  await page.mouse.move(x + 6, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(clock(page)).not.toHaveText('0:00.000');
  await page.mouse.move(x - 20, y + height / 2);
  await page.mouse.up();
  await expect(clock(page)).toHaveText('0:00.000');
  await button(page, 'Resume').click();
  await expect(clock(page)).not.toHaveText('0:00.000');
});

test('a Live run pauses and resumes', async ({ page }) => {
  await page.goto('./');
  await pressRun(page);
  await expect.poll(() => emitted(page)).toBeGreaterThan(0);
  await pause(page);
  await expect(page.getByRole('group', { name: 'Time' })).toContainText('Paused');
  const before = await emitted(page);
  await button(page, 'Resume').click();
  await expect.poll(() => emitted(page)).toBeGreaterThan(before + 1);
  expect(await figure(page, 'Spouts', 'sentences', 'Failed')).toBe(0);
});
