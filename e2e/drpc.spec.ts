import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { button, expectInLog, runProgram } from './support/app';
import { withoutMonaco } from './support/editor';

const EXAMPLE = readFileSync(new URL('../src/workspace/examples/drpc/main.ts', import.meta.url), 'utf8');

for (const mode of ['Live', 'Simulated'] as const) {
  test(`on ${mode}, a request from the box is answered and followed`, async ({ page }) => {
    await withoutMonaco(page);
    await runProgram(page, EXAMPLE.replace('new Config()', "{ 'topology.workers': 2 }"), mode);
    await expectInLog(page, /4$/);
    const box = page.getByRole('region', { name: 'DRPC' });
    await box.getByRole('textbox', { name: 'Request' }).fill('a "b" a c');
    await button(page, 'Send').click();
    await expect(box.getByLabel('Answer')).toHaveText('3');
    await expect(page.getByRole('group', { name: 'Following' })).toContainText(/Hop \d+ of \d\d/);

    // The program's own request was sent once, although two workers evaluated it too.
    await button(page, '2 requests').click();
    const requests = page.getByRole('dialog', { name: 'Requests' });
    await requests.getByRole('button', { name: 'Send it again' }).last().click();
    await expect(box.getByLabel('Answer')).toHaveText('4');
    await expect(requests).toContainText('3 answered, 0 failed, 0 waiting');
  });
}
