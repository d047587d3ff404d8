import { expect, test } from 'vitest';
import { rowsOf, valueAt, type Series } from './chart';
import { lookOf } from './plot-options';

const values = [3, 7, null, null, null, null, null, null];
const series: Series = {
  label: '',
  color: 'accent',
  values,
  timesMs: values.map((_, at) => 1000 * (at + 1)),
};

test('a line that stopped long ago has no latest value', () => {
  expect(valueAt(series, null)).toBeNull();
  expect(valueAt(series, 1500)).toBe(7);
});

test('a line that trails, as delays do while batches wait, keeps its last known value', () => {
  expect(valueAt({ ...series, trails: true }, null)).toBe(7);
});

test('series with different times share rows, and a gap is an empty cell', () => {
  const now = { ...series, label: '007', timesMs: [1000, 2000], values: [0, null] };
  const before = { ...series, label: 'Average 4', name: 'Before', timesMs: [2000, 10_000], values: [4, 5] };
  expect(rowsOf({ title: 'Lag', unit: 'records', series: [now, before] })).toEqual([
    ['Time (s)', 'Lag: 007 (records)', 'Lag: Before (records)'],
    [1, 0, null],
    [2, null, 4],
    [10, null, 5],
  ]);
});

test('a small chart keeps its look while a level line grows, and loses it at any change', () => {
  const look = (values: number[], markers = []) => {
    const timesMs = values.map((_, at) => (at + 1) * 5000);
    return lookOf({ title: '', markers, series: [{ label: '', color: 0, timesMs, values }] });
  };
  expect(look([2, 2, 2])).toEqual(look([2, 2]));
  expect(look([2])).not.toEqual(look([2, 2]));
  expect(look([2, 2, 3])).not.toEqual(look([2, 2]));
  const markers = [{ timeMs: 1, label: '', kind: 'action' }];
  expect(look([2, 2, 2], markers)).not.toEqual(look([2, 2], markers));
});
