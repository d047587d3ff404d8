import { expect, test } from 'vitest';
import { KEPT_LINES, KeptLog } from './kept-log.svelte';

const line = (text, component = 'count') => ({ time: 0, component, task: 1, text });

test('a flood keeps the latest lines, and accounts for every other', () => {
  const log = new KeptLog();
  log.append([line('first', 'quiet')]);
  log.append(
    Array.from({ length: 5000 }, (_, i) => line(`${i}`)),
    70,
  );
  expect(log.lines).toHaveLength(KEPT_LINES);
  expect(log.lines.at(-1).text).toBe('4999');
  expect(log.lines.length + log.droppedLines).toBe(5071);
  expect([...log.components]).toEqual(['quiet', 'count']);
});

test('a huge line is cut, and shows that it was', () => {
  const log = new KeptLog();
  log.append([line('x'.repeat(1_000_000))]);
  expect(log.lines[0].text).toMatch(/^x{3999}…$/);
});
