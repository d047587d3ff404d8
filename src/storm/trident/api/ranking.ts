import { checkNumber } from '../../../kernel/arguments';
import type { Value } from '../../api/tuple';
import type { Aggregator, TridentCollector } from './operations';
import type { TridentTuple } from './trident-tuple';

/** Less than 0 if `one` comes first, and more than 0 if `other` does. */
export type Comparator<T = Value> = (one: T, other: T) => number;

/** @internal Emits the tuples that come first, by one field or, with none named, as whole tuples. */
export class First implements Aggregator<TridentTuple[]> {
  constructor(
    private readonly count: number,
    private readonly field: string | null,
    private readonly order: { compare: Comparator },
    private readonly reverse: boolean,
    /** Which of two equal tuples comes first. */
    private readonly tie: 'earlier' | 'later',
  ) {
    checkNumber('FirstN(n)', count, { min: 1, whole: true });
  }

  init(): TridentTuple[] {
    return [];
  }

  aggregate(first: TridentTuple[], tuple: TridentTuple): void {
    const value = this.rankOf(tuple);
    if (value === null || value === undefined) return;
    const sign = this.reverse ? -1 : 1;
    const overtakes = (other: TridentTuple): boolean => {
      const order = sign * this.order.compare(value, this.rankOf(other));
      return order < 0 || (order === 0 && this.tie === 'later');
    };
    let place = first.length;
    while (place > 0 && overtakes(first[place - 1])) place--;
    first.splice(place, 0, tuple);
    if (first.length > this.count) first.pop();
  }

  complete(first: TridentTuple[], collector: TridentCollector): void {
    for (const tuple of first) collector.emit(tuple);
  }

  private rankOf(tuple: TridentTuple): Value {
    return this.field === null ? tuple : tuple.getValueByField(this.field);
  }
}
