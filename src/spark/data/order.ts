/** Putting records in order. */
import { javaOrder } from '../../kernel/java-order';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { derived } from './dataset';
import type { Dataset } from './dataset';
import type { Pair } from './keys';
import { pack, unpack } from './packed';
import type { Packed } from './packed';
import { shuffled } from './shuffle';
import { Meter } from './work';
import type { Callback, Operation } from './work';

export type Comparator<T = unknown> = (a: T, b: T) => number;

const ORDERED_TYPES = ['number', 'string', 'bigint', 'boolean'];

/** Numbers, strings and dates have an order of their own, and arrays go by their first difference. */
export function naturalOrder({ name, location }: Operation): Comparator {
  return function compare(a, b): number {
    if (Array.isArray(a) && Array.isArray(b)) {
      for (let index = 0; index < Math.min(a.length, b.length); index++) {
        const order = compare(a[index], b[index]);
        if (order !== 0) return order;
      }
      return a.length - b.length;
    }
    if (
      (typeof a === typeof b && ORDERED_TYPES.includes(typeof a)) ||
      (a instanceof Date && b instanceof Date)
    )
      return javaOrder(a, b);
    throw new ProgramError(
      msg(
        '{name} cannot tell whether {a} comes before {b}. It can put numbers, strings, dates and arrays of them in order.',
        { name, a: preview(a), b: preview(b) },
      ),
      location,
    );
  };
}

export function givenOrder({ name, location, fn }: Callback): Comparator {
  return (a, b) => {
    const order = fn(a, b);
    if (typeof order === 'number' && !Number.isNaN(order)) return order;
    throw new ProgramError(
      msg(
        'The function of {name} compares two records, as in <code>{example}</code>, so it must return a number and cannot be async. It returned {given}.',
        { name, example: '(a, b) => a.price - b.price', given: preview(order) },
      ),
      location,
    );
  };
}

/** Cuts sorted pairs as evenly as it can without parting equal keys. */
function cutByKey(sorted: Pair[], partitions: number, compare: Comparator<Pair>): Pair[][] {
  let end = 0;
  return Array.from({ length: partitions }, (_, range) => {
    const start = end;
    end = Math.max(start, Math.ceil(((range + 1) * sorted.length) / partitions));
    while (end < sorted.length && compare(sorted[end - 1], sorted[end]) === 0) end++;
    return sorted.slice(start, end);
  });
}

/** Each partition holds one range of the keys. Spark finds the ranges from a sample; here they are exact. */
export function sortBy(parent: Dataset, keyOf: Callback, ascending: boolean, partitions: number): Dataset {
  const withKeys = derived(parent, keyOf.name, false, function* (items, meter) {
    const pairs: Pair[] = [];
    for (const item of items) pairs.push([yield* meter.apply(keyOf, item), item]);
    return pairs;
  });
  const gathered = shuffled(withKeys, 1, keyOf, () => 0);
  const order = naturalOrder(keyOf);
  const compare: Comparator<Pair> = ([a], [b]) => order(a, b);
  let ranges: Packed[] | undefined;
  function cutRanges(meter: Meter): Packed[] {
    const reading = gathered.compute(0, meter);
    let step = reading.next();
    while (!step.done) step = reading.next();
    const cut = cutByKey((step.value as Pair[]).sort(compare), partitions, compare);
    const ordered = ascending ? cut : cut.reverse().map((pairs) => pairs.sort((a, b) => compare(b, a)));
    return ordered.map((pairs) =>
      pack(
        pairs.map(([, item]) => item),
        keyOf,
      ),
    );
  }
  return {
    ...gathered,
    partitions,
    operations: [keyOf.name],
    *compute(partition, meter) {
      // The first task to come cuts the ranges for all, and pays only for its own.
      ranges ??= cutRanges(new Meter(meter.threadStatus));
      const items = unpack(ranges[partition], meter);
      if (meter.overdrawn) yield;
      return items;
    },
  };
}
