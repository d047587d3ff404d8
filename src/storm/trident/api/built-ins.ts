/** The operations that come with Trident. */
import { dequal } from 'dequal';
import { running } from '../../../kernel/actor';
import { msg } from '../../../kernel/message';
import { ProgramError } from '../../../kernel/source';
import { preview } from '../../../kernel/text';
import type { MaybeAsync } from '../../api/components';
import type { Config } from '../../api/config';
import type { Value } from '../../api/tuple';
import type { ReadOnlyMapState, Snapshottable } from '../state/state';
import { andThen } from '../../api/waiting';
import type { Awaitable } from '../../api/waiting';
import { checkOperation } from './arguments';
import { BaseFilter, BaseFunction, BaseQueryFunction } from './operations';
import type { CombinerAggregator, Filter, TridentCollector, TridentOperationContext } from './operations';
import type { TridentTuple } from './trident-tuple';

/** Counts tuples. It needs no input fields. */
export class Count implements CombinerAggregator<number> {
  init(): number {
    return 1;
  }

  combine(one: number, other: number): number {
    return one + other;
  }

  zero(): number {
    return 0;
  }
}

/** Adds up its first input field. A sum of bigints is a bigint, as one of Longs is a Long. */
export class Sum implements CombinerAggregator<number | bigint> {
  init(tuple: TridentTuple): number | bigint {
    const value = tuple.getValue(0);
    if (typeof value === 'number' || typeof value === 'bigint') return value;
    throw new ProgramError(msg('Sum adds numbers, but was given {given}.', { given: preview(value) }));
  }

  combine(one: number | bigint, other: number | bigint): number | bigint {
    if (typeof one === 'number' && typeof other === 'number') return one + other;
    const areWhole = Number.isInteger(Number(one)) && Number.isInteger(Number(other));
    return areWhole ? BigInt(one) + BigInt(other) : Number(one) + Number(other);
  }

  zero(): number {
    return 0;
  }
}

/** Emits each word of its first input field. */
export class Split extends BaseFunction {
  execute(tuple: TridentTuple, collector: TridentCollector): void {
    for (const word of tuple.getString(0).split(' ')) if (word !== '') collector.emit([word]);
  }
}

/** Drops a tuple if any of its input fields is null. */
export class FilterNull extends BaseFilter {
  isKeep(tuple: TridentTuple): boolean {
    return tuple.getValues().every((value) => value !== null && value !== undefined);
  }
}

/** Keeps a tuple if all its input fields are equal. */
export class Equals extends BaseFilter {
  isKeep(tuple: TridentTuple): boolean {
    return tuple.getValues().every((value) => dequal(value, tuple.getValue(0)));
  }
}

/** Keeps the tuples that another filter drops. */
export class Negate extends BaseFilter {
  private readonly filter: Filter;

  constructor(filter: Filter) {
    super();
    this.filter = checkOperation('Negate', filter, ['isKeep']);
  }

  override prepare(conf: Config, context: TridentOperationContext): MaybeAsync {
    return this.filter.prepare?.(conf, context);
  }

  isKeep(tuple: TridentTuple): Awaitable<boolean> {
    return andThen(this.filter.isKeep(tuple), (keep) => !keep);
  }

  override cleanup(): MaybeAsync {
    return this.filter.cleanup?.();
  }
}

/** Logs each tuple, and keeps it. */
export class Debug extends BaseFilter {
  constructor(private readonly name?: string) {
    super();
  }

  isKeep(tuple: TridentTuple): boolean {
    const { process, component, task } = running.actor;
    const now = new Date(process.host.epochMs + process.host.nowMs);
    const [weekday, day, month, year, time] = now.toUTCString().split(/,? /);
    const name = typeof this.name === 'string' ? `(${this.name})` : '';
    process.reporter.log(
      component,
      task,
      `<${weekday} ${month} ${day} ${time} UTC ${year}> DEBUG${name}: ${tuple}`,
    );
    return true;
  }
}

/** Looks up its input fields as a key of a map state. It gives null for a key that is not there. */
export class MapGet extends BaseQueryFunction<ReadOnlyMapState> {
  batchRetrieve(state: ReadOnlyMapState, keys: TridentTuple[]): Awaitable<Value[]> {
    return checkOperation('MapGet', state, ['multiGet']).multiGet(keys.map((key) => key.getValues()));
  }

  execute(_tuple: TridentTuple, result: Value, collector: TridentCollector): void {
    collector.emit([result ?? null]);
  }
}

/** Reads the one value of a state that was aggregated without `groupBy`. */
export class SnapshotGet extends BaseQueryFunction<Snapshottable> {
  batchRetrieve(state: Snapshottable, tuples: TridentTuple[]): Awaitable<Value[]> {
    return andThen(checkOperation('SnapshotGet', state, ['get']).get(), (value) => tuples.map(() => value));
  }

  execute(_tuple: TridentTuple, result: Value, collector: TridentCollector): void {
    collector.emit([result ?? null]);
  }
}

/** Emits every key of a `MemoryMapState`'s partition, each with its value. Put `broadcast` before it. */
export class TupleCollectionGet extends BaseQueryFunction {
  batchRetrieve(state: { getTuples(): Iterable<Value[]> }, tuples: TridentTuple[]): Iterable<Value[]>[] {
    return tuples.map(() => checkOperation('TupleCollectionGet', state, ['getTuples']).getTuples());
  }

  execute(_tuple: TridentTuple, result: Iterable<Value[]>, collector: TridentCollector): void {
    for (const values of result) collector.emit(values);
  }
}
