import { expect, test } from 'vitest';
import { latestOf } from './kept-batch';

const batch = (txid, phase, group = 'bg0'): any => ({ group, txid, attempts: [{ phase }] });

test('a batch that the run has forgotten is still shown, but never as under way', () => {
  const [open, done] = [batch(1, 'processing'), batch(1, 'committed')];
  const later = [batch(40, 'processing'), batch(1, 'processing', 'bg1')];
  expect(latestOf(open, [...later, done])).toBe(done);
  expect(latestOf(done, later)).toBe(done);
  expect(latestOf(open, later)).toBeNull();
});
