/** Real time, as the command and the page spend it. */
import type { Locator, Page } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { teacup } from '../../support/command';

/** Runs `teacup COMMAND FILE FLAGS` on a file with this text, from its launch to its exit. */
export async function timeCommand(
  command: 'run' | 'sweep' | 'import',
  text: string,
  ...flags: string[]
): Promise<{ ms: number; stdout: string }> {
  const folder = mkdtempSync(join(tmpdir(), 'teacup-'));
  const file = join(folder, command === 'import' ? 'topology.yaml' : 'main.ts');
  writeFileSync(file, text);
  const startMs = performance.now();
  const { status, stdout, stderr } = await teacup([command, file, ...flags]);
  const ms = performance.now() - startMs;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(stderr);
  return { ms, stdout };
}

/** The page's clock at the first frame in which something that `selector` finds has this text or this label. */
export async function shownAtMs(page: Page, selector: string, wanted: RegExp): Promise<number> {
  const shown = await page.waitForFunction(
    ([selector, wanted]) =>
      [...document.querySelectorAll(selector)].some((one) =>
        [one.ariaLabel ?? '', one.textContent].some((text) => wanted.test(text)),
      ) && performance.now(),
    [selector, wanted] as const,
    { timeout: 120_000 },
  );
  return (await shown.jsonValue()) as number;
}

/** Presses a button, and gives the page's clock as it did so. */
export function pressedAtMs(button: Locator): Promise<number> {
  return button.evaluate((element: HTMLElement) => [performance.now(), element.click()][0] as number);
}
