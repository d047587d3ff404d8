import { expect, test } from '@playwright/test';
import { button, chooseMode, pressRun } from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';

test('Help opens beside a run, finds a heading, follows a link, and keeps its place', async ({ page }) => {
  await withoutMonaco(page);
  await page.goto('./');
  await pressRun(page);
  await button(page, 'Help').click();
  const help = page.getByRole('complementary', { name: 'Help' });
  const heading = (name: string) => help.getByRole('heading', { name, exact: true });
  await expect(help.locator('article')).toHaveAttribute('lang', 'en');

  await help.getByRole('searchbox').pressSequentially('joinbolt');
  await help
    .getByRole('button', { name: /^JoinBolt/ })
    .first()
    .click();
  await expect(heading('JoinBolt')).toBeInViewport();
  await expect(heading('JoinBolt')).toBeFocused();
  await button(page, 'Back').click();
  await expect(help.getByRole('searchbox')).toHaveValue('joinbolt');

  await button(page, 'All pages').click();
  await help.getByRole('link', { name: 'The playground', exact: true }).press('Enter');
  await help.getByRole('link', { name: 'the faults and changes of traffic' }).click();
  await expect(heading('The scenario')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Help')).toBeFocused();
  await expect(button(page, 'Stop')).toBeEnabled();

  await page.getByRole('link', { name: 'Lessons', exact: true }).click();
  await button(page, 'Help').click();
  await expect(heading('The scenario')).toBeInViewport();
  await expectAccessible(page);
});

test('a tab that Help has pushed out of sight can be reached with a mouse wheel', async ({ page }) => {
  await withoutMonaco(page);
  await page.setViewportSize({ width: 1100, height: 720 });
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await button(page, 'Help').click();
  const log = page.getByRole('tab', { name: 'Log' });
  await expect(log).not.toBeInViewport();
  await page.getByRole('tab', { name: 'Cluster' }).hover();
  await page.mouse.wheel(0, 120);
  await expect(log).toBeInViewport({ ratio: 0.9 });
});
