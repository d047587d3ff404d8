import { expect, type Locator, type Page } from '@playwright/test';

export function code(page: Page, file = 'main.ts'): Locator {
  return page.getByRole('textbox', { name: `Code of ${file}` });
}

/** Leaves the plain editor in place, whose whole text can be filled in and read back. It saves seconds, too. */
export async function withoutMonaco(page: Page): Promise<void> {
  // Not its style sheet, which would hold back the page's load event.
  await page.route(/RichEditor.*\.js/, () => {});
}

/** A hover that opened before the type checker had its answer stays as it is, so each try moves away first. */
export async function expectHover(word: Locator, text: string): Promise<Locator> {
  const hover = word.page().locator('.monaco-hover').first();
  await expect(async () => {
    await word.page().mouse.move(0, 0);
    await expect(hover).toBeHidden({ timeout: 3000 });
    await word.hover({ force: true });
    await expect(hover).toContainText(text, { timeout: 3000 });
  }).toPass();
  return hover;
}
