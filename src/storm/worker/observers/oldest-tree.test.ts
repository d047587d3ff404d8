import { expect, test } from 'vitest';
import { Random } from '../../../kernel/random';
import { RootIds } from '../../acking/ids';
import { RotatingMap } from '../../acking/rotating-map';
import { OldestTree } from './oldest-tree';

test.each([1, 50, 500])('it finds the oldest of about %i trees, in whatever order they end', (count) => {
  const random = new Random(count);
  const ids = new RootIds(random, 1);
  const pending = new RotatingMap<any>(2);
  const finder = new OldestTree(pending);
  const open: any[] = [];
  for (let step = 1; step <= 5000; step++) {
    const emittedMs = Math.floor(step / 20);
    open.push(pending.add({ rootHigh: ids.nextHigh(), rootLow: random.int31(), emittedMs }));
    while (open.length >= count && random.fraction() < 0.7)
      pending.remove(open.splice(Math.floor(random.fraction() * open.length), 1)[0]);
    if (step % 7 === 0) expect(finder.find()).toBe(open[0]);
  }
});
