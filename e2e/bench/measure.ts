/** Measurements of the real app, made as a user would see them: open a program, press Run, read the Log. */
import type { Browser, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { button, chooseMode, openProgram, pressRun, pressStop, showTab } from '../support/app';

export type Mode = 'Live' | 'Simulated';

const WARM_MS = 1500;
const TIMED_MS = 2500;

export async function load(
  page: Page,
  program: string,
  mode: Mode = 'Live',
  { monaco = true } = {},
): Promise<void> {
  if (await button(page, 'Stop').isEnabled()) await pressStop(page);
  await openProgram(page, program);
  await chooseMode(page, mode);
  if (mode === 'Simulated') await page.getByLabel('Speed').selectOption({ label: 'Fastest' });
  await page.locator('[aria-label=Graph][aria-busy=false]').waitFor();
  // Storm UI or, for Spark, Streaming.
  await page.getByRole('tab').first().click();
  // Monaco's look at the new program begins a moment after the last edit.
  if (monaco) await sleep(700);
  await settle(page);
}

/** Waits for the browser to fall quiet: Monaco's type checker takes seconds to load, on one of the few cores. */
export async function settle(page: Page): Promise<void> {
  const browser = page.context().browser() as Browser;
  for (let tries = 0; tries < 40 && (await coresUsed(browser, 250)) > 0.15;) tries++;
}

/** The numbers that `pattern` captures from each matching line of the Log, once there is one. */
export async function logged(page: Page, pattern: RegExp): Promise<number[][]> {
  await showTab(page, 'Log');
  const log = page.getByRole('log');
  await log.getByText(pattern).first().waitFor();
  const text = await log.innerText();
  return [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => match.slice(1).map(Number));
}

const COUNT = /count ([\d.]+) at ([\d.]+) in (\d+)/;

/** What a workload counts in a second, with the graph and Storm UI on screen. Each worker that counts adds its share. */
export async function liveRate(page: Page, program: string): Promise<number> {
  await load(page, program);
  await pressRun(page);
  await sleep(WARM_MS + TIMED_MS + 1000);
  await pressStop(page);
  const lines = (await logged(page, COUNT)).filter(([, atMs]) => atMs >= WARM_MS);
  let rate = 0;
  for (const worker of new Set(lines.map(([, , worker]) => worker))) {
    const own = lines.filter((line) => line[2] === worker);
    const [[firstCount, firstMs], [lastCount, lastMs]] = [own[0], own[own.length - 1]];
    rate += ((lastCount - firstCount) * 1000) / (lastMs - firstMs);
  }
  return rate;
}

/** The same on the simulated clock at its fastest, by real time. It reads a column of Storm UI's table. */
export async function simulatedRate(
  page: Page,
  program: string,
  table: string,
  column: string,
): Promise<number> {
  await load(page, program, 'Simulated');
  await pressRun(page);
  const nextChange = (): Promise<[number, number]> =>
    page.getByRole('table', { name: table }).evaluate(async (element: HTMLTableElement, heading) => {
      const place = [...element.rows[0].cells].findIndex((cell) => cell.innerText.trim().startsWith(heading));
      const read = (): number => Number(element.rows[1].cells[place].innerText.replace(/\D/g, ''));
      for (const before = read(); read() === before;) await new Promise(requestAnimationFrame);
      return [read(), performance.now()];
    }, column);
  await sleep(WARM_MS);
  const [firstCount, firstMs] = await nextChange();
  await sleep(TIMED_MS);
  const [lastCount, lastMs] = await nextChange();
  await pressStop(page);
  return ((lastCount - firstCount) * 1000) / (lastMs - firstMs);
}

/** The cores that all of the browser's processes use together, over this long. */
export async function coresUsed(browser: Browser, forMs: number): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const seconds = async (): Promise<Map<number, number>> => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime]));
  };
  const before = await seconds();
  await sleep(forMs);
  const used = [...(await seconds())].reduce((sum, [id, after]) => sum + after - (before.get(id) ?? 0), 0);
  await session.detach();
  return (used * 1000) / forMs;
}

/** The 95th percentile of the time between frames, and the longest main-thread task, over this long. */
export function frameTimes(page: Page, forMs: number): Promise<{ p95Ms: number; longestTaskMs: number }> {
  return page.evaluate(async (lengthMs) => {
    let longestTaskMs = 0;
    const observer = new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) longestTaskMs = Math.max(longestTaskMs, duration);
    });
    observer.observe({ type: 'longtask' });
    const times = [await new Promise(requestAnimationFrame)];
    while (times[times.length - 1] - times[0] < lengthMs)
      times.push(await new Promise(requestAnimationFrame));
    observer.disconnect();
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    return { p95Ms: gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.95)], longestTaskMs };
  }, forMs);
}

export interface Repeated {
  median: number;
  /** Half of the range of the measurements, as a share of their median. */
  noise: number;
}

export async function repeated(runs: number, measure: () => Promise<number>): Promise<Repeated> {
  const values: number[] = [];
  while (values.length < runs) values.push(await measure());
  const median = values.sort((a, b) => a - b)[Math.floor(runs / 2)];
  return { median, noise: (values[runs - 1] - values[0]) / 2 / median };
}
