/** From dropping a class's zip to its last mark, with the answers that a real class has among them. */
import { strToU8, zipSync } from 'fflate';
import { storeAssignment } from '../../src/classroom/assignment/assignment';
import { ANSWERS, answerText, takings } from '../../src/classroom/testing/class';
import { button } from '../support/app';
import { atMost } from './case';
import type { Bench, Case } from './case';

/** Each kind of answer, how many students give it, and its points. */
const CLASS = [
  [ANSWERS.right, 44, 6],
  [ANSWERS.remembered, 6, 3],
  [ANSWERS.starter, 5, 1],
  [ANSWERS.crashes, 2, 0],
  [ANSWERS.crashesAtOnce, 1, 0],
  [ANSWERS.hangs, 2, 0],
] as const;

async function secondsToMark({ page, url }: Bench): Promise<number> {
  const students = CLASS.flatMap(([code, count, points]) =>
    Array.from({ length: count }, () => ({ code, points })),
  );
  const answers = students.map(({ code }, n) => [
    `${n}/answer.json`,
    strToU8(answerText(`Student ${n}`, `${code}// ${n}`)),
  ]);
  const mimeType = 'application/octet-stream';
  await page.goto('about:blank');
  await page.goto(`${url}#mark`);
  await page.getByLabel('Add answers').waitFor();
  const startMs = performance.now();
  await page.getByLabel('Add answers').setInputFiles([
    { name: 'takings.json', mimeType, buffer: Buffer.from(JSON.stringify(storeAssignment(takings()))) },
    { name: 'class.zip', mimeType, buffer: Buffer.from(zipSync(Object.fromEntries(answers))) },
  ]);
  await button(page, 'Save as CSV').and(page.locator(':enabled')).waitFor({ timeout: 300_000 });
  const seconds = (performance.now() - startMs) / 1000;
  const given = (await page.locator('td.points').allInnerTexts()).filter(Boolean).join();
  if (given !== students.map(({ points }) => points).join()) throw new Error(`The marks are wrong: ${given}`);
  await button(page, 'Discard this table').click();
  await button(page, 'Undo').waitFor();
  return seconds;
}

export const MARKING: Case[] = [
  {
    name: 'Marking 60 answers, two of which hang',
    start: 'blank',
    run: async (bench) => atMost(await bench.once('marking', () => secondsToMark(bench)), 60, 's'),
  },
];
