import { readFileSync } from 'node:fs';
import { expect, test, type Page } from '@playwright/test';
import { pipeline } from '../src/insight/traces/testing/programs';
import { SCREENS } from '../src/ui/graph/testing/screens';
import { measure } from '../src/ui/graph/testing/type';
import { button, chooseMode, pressStop, runProgram, showTab, stepUntil } from './support/app';
import { expectAccessible } from './support/axe';
import { withoutMonaco } from './support/editor';
import { clickOn, graphTarget, watchPainting } from './support/graph';
import { goToLesson, LESSONS } from './support/lessons';
import { figure, WORD_COUNT, wordCountWith } from './support/word-count';

test.beforeEach(({ page }) => withoutMonaco(page));

const legend = (page: Page) => page.getByRole('list', { name: 'Legend' });
const following = (page: Page) => page.getByRole('group', { name: 'Following' });
const inspector = (page: Page) => page.getByRole('region', { name: 'Tree', exact: true });

test('before a run, the graph is drawn, regrouped, zoomed and exported', async ({ page }) => {
  await page.goto('./');
  const cards = graphTarget(page, /task/);
  const expectCards = (names: string[]) =>
    expect.poll(() => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual(names);
  await expectCards(['sentences, spout, 1 task', 'split, bolt, 2 tasks', 'count, bolt, 3 tasks']);
  await expect(cards.last()).toHaveAccessibleDescription('Receives from split by fields (word) grouping.');

  const widthOf = async () => (await cards.first().boundingBox())!.width;
  const fitted = await widthOf();
  await button(page, 'Zoom in').click();
  await expect.poll(widthOf).toBeGreaterThan(fitted * 1.3);
  await button(page, 'Fit the graph').click();
  await expect.poll(widthOf).toBeCloseTo(fitted);
  await cards.first().press('+');
  await expect.poll(widthOf).toBeGreaterThan(fitted * 1.3);
  await cards.first().press('0');
  await expect.poll(widthOf).toBeCloseTo(fitted);

  const downloading = page.waitForEvent('download');
  await button(page, 'Export as PNG').click();
  const download = await downloading;
  const png = readFileSync(await download.path());
  expect([download.suggestedFilename(), png.toString('latin1', 1, 4)]).toEqual(['word-count.png', 'PNG']);
  expect(png.readUInt32BE(16)).toBeGreaterThan(1000);
  expect(png.length).toBeGreaterThan(10_000);

  await page.getByRole('switch', { name: 'Ackers' }).click();
  await expect(graphTarget(page, /^__acker, acker, 2 tasks$/)).toHaveCount(1);
  await page.getByRole('switch', { name: 'Workers' }).click();
  await expect(graphTarget(page, /in worker 1$/)).toHaveCount(3);
  await expect(graphTarget(page, /in worker 2$/)).toHaveCount(4);
  await expect(legend(page)).toContainText('between workers');

  await page.setViewportSize({ width: 390, height: 800 });
  await showTab(page, 'Graph');
  await page.getByRole('switch', { name: 'Ackers' }).click();
  await page.getByRole('switch', { name: 'Workers' }).click();
  await expect(cards).toHaveCount(3);
  for (const card of await cards.all()) await expect(card).toBeInViewport({ ratio: 0.99 });
});

test('dots carry values, freeze on a pause, and open their tree; a card opens its page', async ({ page }) => {
  const painted = await watchPainting(page);
  await runProgram(page, WORD_COUNT, 'Simulated');
  await expect
    .poll(async () => (await painted()).dotTexts)
    .toEqual(expect.arrayContaining([expect.stringMatching(/^a storm in .*…$/), 'a']));
  await expect(legend(page)).toContainText('1 dot = 1 tuple');
  await expect
    .poll(async () => (await painted()).gaugeTexts)
    .toContainEqual(expect.stringMatching(/^capacity 0\.\d\d$/));

  await button(page, 'Pause').click();
  const word = graphTarget(page, /^tuple \['\w+'\] from split task \d to count task \d/).first();
  await expect(word).toBeAttached();
  const activity = async () => {
    const before = await painted();
    await page.waitForTimeout(400);
    const after = await painted();
    return [after.repaints - before.repaints, after.animationFrames - before.animationFrames];
  };
  await expect.poll(activity).toEqual([0, 0]);

  await clickOn(word);
  await expect(inspector(page)).toContainText('from sentences task 6');
  await expect(following(page)).toContainText(
    /Hop 2 of 2\s+\['\w+'\] goes from split task \d to count task \d/,
  );
  await button(page, 'Previous hop').click();
  await expect(following(page)).toContainText('goes from sentences task 6');
  const dimmed = async () => (await painted()).writings.filter(({ dim }) => dim).map(({ text }) => text);
  await expect.poll(dimmed).toEqual(expect.arrayContaining(['count', 'fields (word)']));
  expect(await dimmed()).not.toContain('split');
  await button(page, 'Stop following').click();
  await expect.poll(dimmed).toEqual([]);

  await button(page, 'Follow').click();
  await page.getByRole('dialog').getByRole('button', { name: 'a', exact: true }).click();
  await button(page, 'Resume').click();
  await expect(following(page)).toContainText(/The key a has been seen to reach count task \d\./);
  await expect.poll(dimmed).toContain('sentences');
  await button(page, 'Pause').click();
  await button(page, 'Stop following').click();
  await clickOn(graphTarget(page, /^sentences,/));
  await expect(page.getByRole('tabpanel').getByRole('heading', { name: /sentences/ })).toBeVisible();

  await page.getByRole('slider', { name: 'Timeline' }).press('Home');
  await expect(word).toHaveCount(0);
  await stepUntil(page, 'a storm in a teacup');
  await expect(graphTarget(page, /^tuple .* from sentences/)).toHaveCount(1);
  await expect
    .poll(async () => (await painted()).gaugeTexts)
    .toEqual(expect.arrayContaining(['1 sent', '0 sent', '0 executed']));
  await graphTarget(page, /^sentences,/).press('End');
  await page.keyboard.press('Enter');
  await expect(inspector(page)).toContainText('Message 0');
});

test('in a flood the inboxes show full, and dots keep leaving the busy bolt', async ({ page }) => {
  const painted = await watchPainting(page);
  await runProgram(page, wordCountWith('await sleep(500);', ''), 'Live');
  await expect
    .poll(async () => (await painted()).gaugeTexts)
    .toEqual(expect.arrayContaining(['inbox full', 'blocked']));
  await expect(legend(page)).toContainText(/1 dot ≈ [\d.]+K? tuples/);

  const edgesOf = (name: RegExp) =>
    graphTarget(page, name).evaluate((card: HTMLElement) => [
      card.offsetLeft,
      card.offsetLeft + card.offsetWidth,
    ]);
  const [[, from], [to]] = [await edgesOf(/^split,/), await edgesOf(/^count,/)];
  const leaving = async () => (await painted()).discs.filter(({ x }) => x > from && x < to).length;
  // Three seconds' work for the three tasks. By then, what was on its way when the inboxes filled has landed.
  const executed = () => figure(page, 'Bolts', 'count', 'Executed');
  await expect.poll(executed).toBeGreaterThan((await executed()) + 3 * 3 * 50);
  await expect.poll(leaving).toBeGreaterThan(3);
});

test('the inspector shows a ledger down to zero, a failure, and where a tree timed out, also after Stop', async ({
  page,
}) => {
  const sink = `if (side === 'left' || n > 1) this.collector.ack(tuple); else if (n === 1) this.collector.fail(tuple);`;
  await runProgram(page, pipeline({ sink }), 'Simulated');
  await showTab(page, 'Tuples');
  const pick = async (outcome: string) => {
    await page.getByRole('radio', { name: outcome, exact: true }).click();
    await page.getByRole('list', { name: 'Trees' }).getByRole('button').first().click();
  };

  await pick('Acked');
  const ledger = page.getByRole('table', { name: "The acker's ledger" }).getByRole('row');
  await expect(ledger).toHaveCount(5);
  await expect(ledger.last()).toContainText('= 0000000000000000');
  await pick('Failed');
  await expect(inspector(page)).toContainText(/\[1, 'right'\] was failed by sink task \d/);
  await pick('Timed out');
  await expect(inspector(page)).toContainText(/\[0, 'right'\] sat at sink task \d for .* without acking/);
  await expect(page.getByRole('row', { name: /\[0, 'right'\]/ })).toContainText('not acked');

  await pressStop(page);
  await pick('Failed');
  await expect(inspector(page)).toContainText('was failed by sink');
  await expectAccessible(page);
});

test('on each screen the graph has the room, and its text the size, that the layout tests take them to have', async ({
  page,
}) => {
  const painted = await watchPainting(page);
  const stage = page.getByRole('region', { name: 'Graph' }).locator('.stage');
  for (const place of ['playground', 'lesson'] as const) {
    await page.setViewportSize(SCREENS[0].window);
    if (place === 'playground') await page.goto('./');
    else
      await goToLesson(
        page,
        LESSONS.find(({ id }) => id === 'bottleneck')!,
      );
    for (const screen of SCREENS) {
      await page.setViewportSize(screen.window);
      if (screen.window.width < 900) await showTab(page, 'Graph');
      await expect(async () => {
        const box = (await stage.boundingBox())!;
        expect([box.width, box.height].map(Math.floor)).toEqual([screen[place].width, screen[place].height]);
        const { writings } = await painted();
        expect(writings.map(({ text }) => text)).toEqual(expect.arrayContaining(['shuffle', '7']));
        for (const { text, px, weight, width, x, y } of writings) {
          expect(px, text).toBeGreaterThanOrEqual(11);
          expect(width, text).toBeCloseTo(measure(text, { size: px, weight }), 0);
          const margins = [
            x - width / 2 - box.x,
            box.x + box.width - x - width / 2,
            y - px - box.y,
            box.y + box.height - y,
          ];
          expect(Math.min(...margins), text).toBeGreaterThan(0);
        }
      }).toPass({ timeout: 10_000 });
    }
  }
});

test("Spark's picture has no small or clipped text on any screen, and fits a desktop's pane", async ({
  page,
}) => {
  await goToLesson(
    page,
    LESSONS.find(({ id }) => id === 'cores-and-partitions')!,
  );
  await page.getByLabel('Speed').selectOption('Fastest');
  await button(page, 'Run').click();
  await expect(button(page, 'Resume')).toBeVisible();
  await page.getByLabel('Speed').selectOption('1×');
  await button(page, 'Resume').click();
  await button(page, 'Pause').click();
  const job = page.getByRole('group', { name: /^Spark job/ });
  for (const { window } of SCREENS) {
    await page.setViewportSize(window);
    if (window.width < 900) await showTab(page, 'Graph');
    const faults = () =>
      job.evaluate((root) => [
        ...(innerWidth > 900 && root.scrollHeight > root.clientHeight ? ['It scrolls.'] : []),
        ...[...root.querySelectorAll<HTMLElement>('h3, p, button, li')]
          .filter(
            (one) => parseFloat(getComputedStyle(one).fontSize) < 11 || one.scrollWidth > one.clientWidth + 1,
          )
          .map((one) => one.innerText),
      ]);
    await expect.poll(faults, { message: `At ${window.width}`, timeout: 5000 }).toEqual([]);
  }
});

test('a presentation is large, and is run from the keyboard', async ({ page }) => {
  const painted = await watchPainting(page);
  await page.goto('./');
  await chooseMode(page, 'Simulated');
  await button(page, 'Present').click();
  await expect(page.getByRole('main', { name: 'Presentation' })).toBeFocused();
  await expect
    .poll(async () => (await painted()).writings.find(({ text }) => text === 'shuffle')?.px)
    .toBeGreaterThan(18);
  await page.keyboard.press('Space');
  await expect(page.getByRole('definition').first()).toHaveText(/[1-9]/);
  await page.keyboard.press('ArrowRight');
  await expect(page.getByTestId('step')).toContainText('task');
  await page.keyboard.press('w');
  await expect(graphTarget(page, /in worker 1$/)).toHaveCount(2);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Present')).toBeFocused();
  await expect(button(page, 'Resume')).toBeVisible();
});

test('a lesson shows only what has been taught, until the rest is asked for', async ({ page }) => {
  await goToLesson(
    page,
    LESSONS.find(({ id }) => id === 'word-count')!,
  );
  const headings = page.getByRole('table', { name: 'Bolts' }).getByRole('columnheader');
  await expect(headings).toHaveText(['Id', 'Emitted', 'Executed']);
  await expect(page.getByRole('switch')).toHaveCount(0);
  await button(page, 'Show every control and column').click();
  await expect(headings.filter({ hasText: 'Capacity' })).toHaveCount(1);
  await expect(page.getByRole('switch', { name: 'Ackers' })).toBeVisible();
});

test('the largest topology is drawn, and its cards can be reached', async ({ page }) => {
  const setup = `for (let i = 0; i < 196; i++)
    builder.setBolt('bolt-' + i, () => new Sink(), 10).shuffleGrouping('fork');`;
  await runProgram(page, pipeline({ setup, nextTuple: 'await sleep(5000);' }), 'Simulated');
  await expect(graphTarget(page, /, bolt, 10 tasks$/)).toHaveCount(196);
  await graphTarget(page, /^bolt-195,/).press('Enter');
  await expect(page.getByRole('tabpanel').getByRole('heading', { name: /bolt-195/ })).toBeVisible();
});
