import { expect, test } from 'vitest';
import { preview, show } from './text';

test('a preview reads only the beginning of a large value, however deep it lies', () => {
  let reads = 0;
  const item = {
    get n() {
      return ++reads;
    },
  };
  expect(preview([{ rows: Array(100_000).fill(item) }])).toMatch(/^\[\{ rows: \[ .{100,}…$/);
  expect(reads).toBeLessThan(200);
});

test('and leaves a small one as it is', () => {
  class Point {
    at = [1, 2];
  }
  expect(preview([new Point(), new Map([['a', [1]]]), new Set([1]), NaN])).toBe(
    "[Point { at: [ 1, 2 ] }, Map (1) {'a' => [ 1 ]}, Set (1) {1}, NaN]",
  );
});

test('a preview either shows every item or ends in an ellipsis, and gives no false size', () => {
  for (let length = 0; length < 60; length++) {
    const ones = Array(length).fill(1);
    for (const text of [preview(ones), preview([ones]), preview({ ones })])
      expect(text.endsWith('…') || text.split('1').length - 1 === length, text).toBe(true);
  }
  const many = new Set(Array(1000).keys());
  expect(preview(many)).toMatch(/^Set \{0, 1, .*…$/);
  expect(preview([new Map(many.entries())])).toMatch(/^\[Map \{0 => 0, .*…$/);
});

test("showing a value never calls a program's own method named inspect", () => {
  class Gate {
    most = 5;
    inspect(order: { total: number }) {
      return order.total > this.most;
    }
  }
  expect(show({ gates: new Map([['a', new Gate()]]) })).toBe("{ gates: Map (1) {'a' => Gate { most: 5 }} }");
  expect(preview([[new Gate()]])).toBe('[[ Gate { most: 5 } ]]');
});
