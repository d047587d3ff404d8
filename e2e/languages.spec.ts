import { expect, test, type Locator } from '@playwright/test';
import { readPo } from '../src/learn/translation/po-file';
import { button, chooseMode, expectInLog, openProgram, pressRun } from './support/app';
import { expectAccessible } from './support/axe';
import { teacup } from './support/command';
import { code, withoutMonaco } from './support/editor';
import { LESSONS } from './support/lessons';
import { oneBolt } from './support/programs';
import {
  paintedTexts,
  pseudo,
  untranslatedWords,
  withPseudoLanguage,
  wordsIn,
} from './support/pseudo-language';
import { startStaticHost } from './support/static-host';

const wordsOf = (path: string) => {
  const translations = readPo(path);
  return (english: string) => translations.get(english)!.text;
};
const [ja, ru, zh] = ['ja', 'ru', 'zh'].map((language) => wordsOf(`translations/${language}/app.po`));

test('the language changes in the middle of a run, and loses neither it nor the code', async ({ page }) => {
  await withoutMonaco(page);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(...(request.url().match(/assets\/app-/) ?? [])));
  await page.goto('./');
  await openProgram(page, oneBolt(`try { sleep(-1); } catch (error) { console.log(error); } // mine`));
  await chooseMode(page, 'Simulated');
  await pressRun(page);
  await expect(page.getByRole('timer')).toContainText(/0:0[1-9]/);
  await button(page, 'Pause').click();
  await expect(button(page, 'Resume')).toBeVisible();
  const time = await page.getByRole('timer').innerText();
  await expectInLog(page, 'must be a number');
  expect(fetched).toHaveLength(0);

  await button(page, 'Language').click();
  await button(page, 'Русский').click();
  await expect(button(page, ru('Resume'))).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('translations/ru');
  await expect(page.getByRole('timer')).toHaveText(time);
  await expect(page.getByRole('log')).not.toContainText('must be a number');
  await expect(page.getByRole('log')).toContainText(/\[Error: .*[а-я]/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
  expect(fetched).toHaveLength(1);
  await expectAccessible(page);

  await page.reload();
  await expect(button(page, ru('Run'))).toBeVisible();
  await page.goto('./?lang=en');
  await expect(code(page)).toHaveValue(/\/\/ mine/);

  await page.route(/assets\/.*\.js/, (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText(ru('Teacup could not be loaded'));
});

test.describe('in a Japanese browser', () => {
  test.use({ locale: 'ja-JP', serviceWorkers: 'allow' });

  test('a lesson is passed offline, with Monaco and an input method', async ({ page, context }) => {
    const host = await startStaticHost();
    await page.goto(host.url, { waitUntil: 'commit' });
    await expect(page.getByText(ja('Teacup is ready to use offline.'))).toBeVisible();
    await page.close();
    host.close();

    const offline = await context.newPage();
    await offline.goto(`${host.url}#lesson=${LESSONS[0].id}`);
    const title = wordsOf('lessons/01-a-spout/ja.po')(LESSONS[0].title);
    await expect(offline.getByRole('heading', { name: title, exact: true })).toBeVisible();
    await button(offline, ja('Check')).click();
    await expect(offline.getByRole('list', { name: ja('Goals') })).toContainText('温度計');

    const lines = offline.locator('.monaco-editor .view-lines').first();
    await lines.click();
    await offline.keyboard.press('ControlOrMeta+a');
    await offline.keyboard.insertText(
      `${LESSONS[0].solution!.files['main.ts']}\nconst cups: number = '';\n// `,
    );
    const session = await context.newCDPSession(offline);
    await session.send('Input.imeSetComposition', { text: 'おちゃ', selectionStart: 3, selectionEnd: 3 });
    await session.send('Input.insertText', { text: 'お茶' });
    await expect(lines).toContainText(/\/\/\sお茶$/);
    await expect(offline.locator('.squiggly-error')).toBeAttached();
    await offline.keyboard.press('F8');
    await expect(offline.locator('.marker-widget')).toContainText('割り当てることはできません');
    await offline.keyboard.press('Escape');
    await offline.keyboard.press('ControlOrMeta+f');
    await expect(offline.locator('.find-widget').getByPlaceholder('検索')).toBeVisible();
    await button(offline, ja('Check')).click();
    await expect(
      offline.getByRole('region', { name: ja('Lesson'), exact: true }).getByRole('status'),
    ).toHaveText(ja('Passed'));

    await button(offline, ja('Language')).click();
    await button(offline, 'English').click();
    await offline.keyboard.press('Escape');
    await lines.click();
    await expect(async () => {
      await offline.keyboard.press('F8');
      await expect(offline.locator('.marker-widget')).toContainText('is not assignable', { timeout: 500 });
    }).toPass();
    await offline.keyboard.press('ControlOrMeta+z');
    await expect(lines).not.toContainText('お茶');
    await lines.click({ button: 'right' });
    const menu = offline.locator('.monaco-menu-container .monaco-scrollable-element').first();
    await expect(menu).toContainText('Set or remove a breakpoint');
    await expect(menu).toContainText(/Go to Definition.*Peek.*Rename Symbol.*Copy/s);
    await expect(menu).not.toContainText(/[぀-ヿ]/);
    await expect(menu).not.toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
    await offline.keyboard.press('Escape');
    await offline.keyboard.press('F1');
    await offline.keyboard.insertText('Toggle Line');
    await expect(offline.locator('.quick-input-list .label-name').first()).toHaveText('Toggle Line Comment');
    await offline.goto(`${host.url}#`);
    await expect(offline).toHaveTitle('Word count · Teacup');
  });
});

test('--lang changes the words of a report, and not its keys or kinds', async () => {
  const run = ['run', 'src/workspace/examples/falling-behind/main.ts', '--json'];
  const [english, chinese] = await Promise.all(
    [[], ['--lang', 'zh']].map(async (flags) => JSON.parse((await teacup([...run, ...flags])).stdout)),
  );
  const withoutWords = (report) => ({ ...report, findings: report.findings.map(({ kind }) => kind) });
  expect(withoutWords(chinese)).toEqual(withoutWords(english));
  expect(chinese.findings[0].message).toMatch(/\p{Script=Han}/u);
  expect((await teacup(['run', '--help', '--lang=zh'])).stdout).toContain(zh('the language of messages'));
  expect((await teacup([...run, '--sed', '--lang=zh'])).stderr).not.toMatch(/error|unknown|Did you mean/);
  expect((await teacup([...run, '--lang', 'xx'])).status).toBe(2);
});

/** Storm's own names for things, which a real cluster shows too. */
const STORMS = [
  ...wordsIn('src/ui/storm-ui/storm-names.ts', 'src/ui/spark/spark-names.ts'),
  ...'ACTIVE INITSTATE PREPARE PREPARING COMMIT COMMITTING COMMITTED'.split(' '),
  // A file's name, and the fields of what states hold and save.
  ...'main SnapshottableMap committed pending phase txid before rows from to'.split(' '),
];

/** A crash makes it count an order twice, which Break it soon finds. */
const ORDERS = `import { BaseBasicBolt, Config, StormSubmitter, TopologyBuilder } from 'storm';
import { store, topic, TopicSpout } from 'teacup';
const [orders, db] = [topic('orders', { rate: 10, limit: 40, record: (id) => ({ id }) }), store('db')];
class Save extends BaseBasicBolt { async execute() { await db.increment('orders'); } }
const builder = new TopologyBuilder();
builder.setSpout('orders', () => new TopicSpout(orders, ['id']));
builder.setBolt('save', () => new Save()).shuffleGrouping('orders');
StormSubmitter.submitTopology('orders', new Config(), builder.createTopology());`;

test('a pseudo-language leaves no text untranslated', async ({ page }) => {
  await withoutMonaco(page);
  await withPseudoLanguage(page);
  const loose = new Map<string, string>();
  let names = new Set([...STORMS, ...wordsIn('src/workspace/examples/word-count/main.ts')]);
  async function look(screen: string) {
    for (const word of await untranslatedWords(page))
      if (!names.has(word) && !loose.has(word)) loose.set(word, screen);
  }
  async function lookAtTabs(screen: string) {
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(page.getByRole('tabpanel').filter({ visible: true })).toContainText(/\S/);
      await look(`${screen}, ${await tab.innerText()}`);
    }
  }
  const press = (name: string) => button(page, pseudo(name)).click();
  const showTab = (name: string) => page.getByRole('tab', { name: pseudo(name) }).click();
  const field = (name: string) => page.getByLabel(pseudo(name), { exact: true });
  async function lookAt(screen: string, sign: Locator) {
    await expect(sign.first()).toBeVisible();
    await look(screen);
  }
  async function shownLink() {
    await expect(field('Link')).toHaveValue(/#/);
    return field('Link').inputValue();
  }
  async function open(name: string, text: string) {
    names = new Set([...names, ...text.match(/[A-Za-z]+/g)!, ...name.split('.')]);
    await field('Open').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    await page.locator('.cover').waitFor({ state: 'detached' });
  }
  const [alert, dialog] = [page.getByRole('alert'), page.getByRole('dialog')];

  await page.goto('./?lang=ru');
  await lookAtTabs('before a run');
  for (const opener of await page.locator('header [aria-haspopup=dialog]').all()) {
    await opener.click();
    await expect(page.getByRole('dialog').getByRole('button').first()).toBeVisible();
    await look(await opener.innerText());
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await page.getByRole('radio', { name: pseudo('Simulated') }).click();
  for (const example of ['slow-database', 'stateful-count', 'exactly-once', 'drpc', 'falling-behind']) {
    const file = `src/workspace/examples/${example}/main.ts`;
    names = new Set([...names, ...wordsIn(file)]);
    await field('Open').setInputFiles(file);
    await page.locator('.cover').waitFor({ state: 'detached' });
    await page.getByLabel(pseudo('Speed')).selectOption({ label: pseudo('Fastest') });
    await press('Run');
    await expect(page.getByRole('timer')).toContainText(/[1-9]\d*:\d\d/);
    await press('Pause');
    await expect(button(page, pseudo('Resume'))).toBeVisible();
    // The same moment each time, so that the same words are on the screen.
    await page.getByRole('slider', { name: 'Timeline' }).evaluate((slider: HTMLInputElement) => {
      slider.value = '59000';
      slider.dispatchEvent(new Event('change', { bubbles: true }));
    });
    await expect(page.getByRole('timer')).toContainText('0:59.0');
    await lookAtTabs(example);
    await press('Stop');
  }

  expect((await paintedTexts(page)).filter((text) => text.includes('⟦')).length).toBeGreaterThan(10);

  await open('tea.ts', oneBolt('f(1;'));
  await press('Run');
  await lookAt('a syntax error', alert.getByText('SyntaxError'));
  await open('tea.json', '{ "format": ');
  await lookAt('a damaged file', alert.getByText('The JSON ends'));
  await open('tea.ts', oneBolt('debugger; sleep(-1); } cleanup() { sleep(-2);'));
  await press('Run');
  await lookAt('the debugger', page.getByRole('region', { name: pseudo('Variables') }));
  await press('Resume');
  await showTab('Log');
  await lookAt('an exception', page.getByRole('log').getByText('threw as well'));
  await press('Stop');

  await open('orders.ts', ORDERS);
  await showTab('Lab');
  await press('Break it');
  await lookAt('Break it', button(page, pseudo('Show a colleague')));
  await page.getByRole('radio', { name: pseudo('Sweep') }).click();
  await press('Sweep');
  await lookAt('a sweep', page.getByText(/of \d+ keeps? up|None of these/));

  await press('Help');
  await lookAt('Help', page.locator('.help article'));
  await field('Search the manual').fill('zzz');
  await lookAt('a search of Help', page.locator('.help').getByRole('status'));
  await press('Close');

  await press('Share');
  const link = await shownLink();
  await page.getByRole('link', { name: pseudo('Make an assignment') }).click();
  await field('Title').fill('orders');
  await field('What students are to do').fill('orders');
  await page.getByLabel('Starting code of main.ts').fill(ORDERS.replace("await db.increment('orders');", ''));
  await press('Add a check');
  await look('an assignment');
  await press('Hand out');
  await lookAt('handing out', dialog.getByText('Your solution gets'));
  await page.goto((await shownLink()).replace('#', '?lang=ru#'));
  await press('Hand in');
  await field('Your name').fill('tea');
  await look('handing in');
  const answer = await shownLink();
  await page.goto('./?lang=ru#mark');
  await field('Add answers').setInputFiles({
    name: 'tea.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(answer),
  });
  await lookAt('marking', page.getByRole('button', { name: pseudo('Save as CSV'), disabled: false }));
  await page.goto('./?lang=ru#classroom');
  await lookAt('the classroom', page.getByRole('link', { name: 'orders' }));
  await page.goto(`./?lang=ru${new URL(link).hash.slice(0, 60)}`);
  await lookAt('a broken link', button(page, pseudo('Go to the playground')));

  await page.goto('./?lang=ru#lessons');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await look('the course');
  await page.goto(`./?lang=ru#lesson=${LESSONS[0].id}`);
  names = new Set([
    ...names,
    ...wordsIn('lessons/01-a-spout/starter/main.ts', 'lessons/01-a-spout/starter/given.ts'),
  ]);
  await press('Check');
  await expect(
    page
      .getByRole('list', { name: pseudo('Goals') })
      .getByRole('button')
      .last(),
  ).toContainText('See that run');
  await look('a refusal');
  for (const step of await page.getByRole('button', { name: /^⟦Step \d/ }).all()) {
    await step.click();
    await look('a lesson');
  }

  await page.goto(link.replace('#', '?embed&lang=ru#'));
  await press('Run');
  await lookAt('an embed', page.getByRole('table'));
  expect(Object.fromEntries(loose)).toEqual({});
});
