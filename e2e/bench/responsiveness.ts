/** How long things take, and what they cost while nothing happens. */
import type { Response } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { button, pressRun, pressStop } from '../support/app';
import { withoutMonaco } from '../support/editor';
import { enterSolution, goToLesson, lessonPane, LESSONS } from '../support/lessons';
import { WORD_COUNT } from '../support/word-count';
import { atMost, figure } from './case';
import type { Bench, Case } from './case';
import { coresUsed, frameTimes, load, logged } from './measure';
import { grouped, IDLE, PACED } from './workloads';

async function runToFirstTupleMs({ page }: Bench): Promise<number> {
  await load(page, PACED);
  const pressedMs = await button(page, 'Run').evaluate(
    (run: HTMLElement) => [Date.now(), run.click()][0] as number,
  );
  const [[firstMs]] = await logged(page, /first tuple (\d+)/);
  return firstMs - pressedMs;
}

/** Long enough to take in the collections that the browser makes now and then. */
const IDLE_MS = 30_000;

async function idleShare(bench: Bench, program: string, pause: boolean): Promise<number> {
  const { page, browser } = bench;
  await load(page, program);
  await pressRun(page);
  await sleep(3000);
  if (pause) await button(page, 'Pause').click();
  await sleep(2000);
  return 100 * (await bench.once(`idle ${pause}`, () => coresUsed(browser, IDLE_MS)));
}

function frames(name: string, program: string): Case {
  return {
    name,
    async run({ page }) {
      await load(page, program);
      await pressRun(page);
      await sleep(2000);
      const { p95Ms, longestTaskMs } = await frameTimes(page, 6000);
      const longest = longestTaskMs === 0 ? 'no task over 50 ms' : `a task of ${figure(longestTaskMs)} ms`;
      return {
        measured: `95% within ${figure(p95Ms)} ms, ${longest}`,
        target: '≤ 20 ms, none',
        met: p95Ms <= 20 && longestTaskMs === 0,
      };
    },
  };
}

async function rewindMs({ page }: Bench): Promise<number> {
  await load(page, WORD_COUNT, 'Simulated');
  await pressRun(page);
  const clock = page.getByRole('timer', { name: 'Clock time' });
  await clock.filter({ hasText: /\d\d:\d\d|\d:\d\d:/ }).waitFor();
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  return page.getByRole('slider', { name: 'Timeline' }).evaluate(async (slider: HTMLInputElement) => {
    const emitted = (): string => document.querySelector('table')?.textContent ?? '';
    const startMs = performance.now();
    slider.value = '599000';
    slider.dispatchEvent(new Event('change', { bubbles: true }));
    // Two sentences a second, for 599 seconds.
    while (!emitted().includes('1198') && performance.now() - startMs < 10_000)
      await new Promise(requestAnimationFrame);
    return performance.now() - startMs;
  });
}

/** From pressing Check on each lesson's solution, to its verdict. */
async function checkTimesMs({ browser, url }: Bench): Promise<[lesson: number, ms: number][]> {
  const page = await browser.newPage({ baseURL: url, serviceWorkers: 'block' });
  await withoutMonaco(page);
  const times: [number, number][] = [];
  for (const lesson of LESSONS) {
    await goToLesson(page, lesson);
    await enterSolution(page, lesson);
    await sleep(1200);
    const pane = await lessonPane(page).elementHandle();
    const ms = await button(page, 'Check').evaluate(async (check: HTMLElement, around) => {
      const startMs = performance.now();
      check.click();
      while (!around?.querySelector('[role=status]')?.textContent?.includes('Passed'))
        await new Promise(requestAnimationFrame);
      return performance.now() - startMs;
    }, pane);
    times.push([lesson.number, ms]);
  }
  await page.close();
  return times.sort((one, other) => other[1] - one[1]);
}

export const RESPONSIVENESS: Case[] = [
  {
    name: 'Run to first tuple',
    run: async (bench) => atMost(await bench.once('first', () => runToFirstTupleMs(bench)), 150, 'ms'),
  },
  {
    name: "emit to the spout's ack, 1,000 a second",
    async run({ page }) {
      await load(page, PACED);
      await pressRun(page);
      await sleep(5500);
      await pressStop(page);
      const means = (await logged(page, /latency ([\d.]+)/)).slice(1).flat();
      return atMost(means.reduce((a, b) => a + b) / means.length, 0.1, 'ms');
    },
  },
  frames('frames, 60 tasks at full rate', grouped("shuffleGrouping('source')", 59, { pending: 1000 })),
  frames('frames, the word count', WORD_COUNT),
  {
    name: 'idle, on two workers',
    run: async (bench) => atMost(await idleShare(bench, IDLE, false), 5, '% of a core'),
  },
  {
    name: 'paused, on two workers',
    run: async (bench) => atMost(await idleShare(bench, WORD_COUNT, true), 5, '% of a core'),
  },
  {
    name: 'rewind to 9:59 of the word count, 1,198 sentences',
    run: async (bench) => atMost(await bench.once('rewind', () => rewindMs(bench)), 1000, 'ms'),
  },
  {
    name: 'lesson check, the slowest',
    async run(bench) {
      const times = await checkTimesMs(bench);
      const slowest = times.slice(0, 3).map(([lesson, ms]) => `lesson ${lesson}: ${figure(ms)} ms`);
      return {
        ...atMost(times[0][1], 1000, 'ms'),
        measured: `${slowest.join(', ')}; median ${figure(times[times.length >> 1][1])} ms`,
      };
    },
  },
  {
    name: 'first screen',
    async run({ browser, url }) {
      const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 1440, height: 900 } });
      const responses: Response[] = [];
      await page.route(/RichEditor/, (route) => route.abort());
      page.on('response', (response) => responses.push(response));
      await page.goto(url, { waitUntil: 'networkidle' });
      await page.getByRole('table', { name: 'Spouts' }).waitFor();
      await page
        .getByRole('toolbar', { name: 'Components' })
        .getByRole('button')
        .first()
        .waitFor({ state: 'attached' });
      const kilobytes = { screen: 0, fonts: 0, engine: 0 };
      for (const response of responses.filter((one) => one.url().startsWith(url))) {
        const part = /woff2$/.test(response.url())
          ? 'fonts'
          : /session-worker/.test(response.url())
            ? 'engine'
            : 'screen';
        kilobytes[part] += gzipSync(await response.body()).length / 1000;
      }
      await page.close();
      const result = atMost(kilobytes.screen, 350, 'kB gzip');
      const later = `then fonts ${figure(kilobytes.fonts)} and the engine ${figure(kilobytes.engine)}`;
      return { ...result, measured: `${result.measured} for editor, graph and tables; ${later}` };
    },
  },
];
