import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { summaryOf } from './summaries';

vi.mock('./summary-worker?worker', () => ({ default: EventTarget }));
vi.mock('comlink', () => ({
  wrap: (worker) => (_file, text) =>
    new Promise((resolve) => {
      if (text === 'fails') queueMicrotask(() => worker.dispatchEvent(new Event('error')));
      else resolve({ text });
    }),
}));

test('the summary of a text that has been typed over is let go', async () => {
  const first = new WeakRef(await summaryOf('a.csv', 'a'));
  await summaryOf('a.csv', 'ab');
  await setImmediate();
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  expect(first.deref()).toBeUndefined();
});

test('a thread that fails rejects what it was asked, and the next question is answered', async () => {
  await expect(summaryOf('a.csv', 'fails')).rejects.toMatchObject({ type: 'error' });
  expect(await summaryOf('a.csv', 'a')).toEqual({ text: 'a' });
});
