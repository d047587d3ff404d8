/** What a program hands to a stream. Each task works with its own copy, and any of these methods may be async. */
/* eslint-disable @typescript-eslint/no-unused-vars -- the parameters document what an override receives */
import type { MaybeAsync } from '../../api/components';
import type { Config } from '../../api/config';
import type { TopologyContext } from '../../api/context';
import type { Value } from '../../api/tuple';
import type { Awaitable } from '../../api/waiting';
import type { TridentTuple } from './trident-tuple';

export interface TridentCollector {
  /** Passes on one tuple, with a value for each of the operation's output fields. */
  emit(values: Value[] | TridentTuple): void;
  /** Shows an error in Storm UI, and carries on. */
  reportError(error: unknown): void;
  /** Does nothing: emitted tuples never wait. */
  flush(): void;
}

/** A partition is the part of a stream that one task handles. Metrics show on the page of the operation's bolt. */
export interface TridentOperationContext extends Pick<
  TopologyContext,
  `register${'Counter' | 'Gauge' | 'Meter' | 'Histogram' | 'Timer'}`
> {
  /** This task's place among them, from 0. */
  getPartitionIndex(): number;
  numPartitions(): number;
}

export interface Operation {
  /** Called once, when the task starts in its worker. */
  prepare?(conf: Config, context: TridentOperationContext): MaybeAsync;
  /** Called when its worker shuts down, but not if the worker is killed. */
  cleanup?(): MaybeAsync;
}

export interface Function extends Operation {
  /** Each emit makes a tuple of the input's values with the emitted ones after them. Emit nothing to drop it. */
  execute(tuple: TridentTuple, collector: TridentCollector): MaybeAsync;
}

export interface Filter extends Operation {
  /** Whether the tuple goes on. */
  isKeep(tuple: TridentTuple): Awaitable<boolean>;
}

export interface MapFunction extends Operation {
  /** The values that replace the tuple. */
  execute(tuple: TridentTuple): Awaitable<Value[]>;
}

export interface FlatMapFunction extends Operation {
  /** The tuples that replace this one, each as an array of values. */
  execute(tuple: TridentTuple): Awaitable<Iterable<Value[]>>;
}

export interface Consumer extends Operation {
  accept(tuple: TridentTuple): MaybeAsync;
}

/** Since parts of its result can be combined, each task does its share before any tuple crosses the network. */
export interface CombinerAggregator<T = Value> {
  /** What one tuple amounts to. */
  init(tuple: TridentTuple): Awaitable<T>;
  combine(one: T, other: T): Awaitable<T>;
  /** What no tuples amount to. */
  zero(): Awaitable<T>;
}

export interface ReducerAggregator<T = Value> {
  /** The value to start from. */
  init(): Awaitable<T>;
  /** The value after one more tuple. */
  reduce(current: T, tuple: TridentTuple): Awaitable<T>;
}

/** The most general kind. It keeps an object of its own for each batch or group, and may emit at any point. */
export interface Aggregator<T = Value> extends Operation {
  /** Makes that object. `batchId` is a `TransactionAttempt`, except in a DRPC stream. */
  init(batchId: Value, collector: TridentCollector): Awaitable<T>;
  aggregate(state: T, tuple: TridentTuple, collector: TridentCollector): MaybeAsync;
  /** Called when all the batch's tuples have come. */
  complete(state: T, collector: TridentCollector): MaybeAsync;
}

export interface StateUpdater<S = Value> extends Operation {
  /** Writes this task's share of a batch. What it emits makes up `newValuesStream`. */
  updateState(state: S, tuples: TridentTuple[], collector: TridentCollector): MaybeAsync;
}

export interface QueryFunction<S = Value, T = Value> extends Operation {
  /** Looks up all of a batch's tuples at once, and gives one result for each. */
  batchRetrieve(state: S, tuples: TridentTuple[]): Awaitable<T[]>;
  /** Called for each tuple with its result. What it emits is added to the tuple. */
  execute(tuple: TridentTuple, result: T, collector: TridentCollector): MaybeAsync;
}

export class BaseOperation implements Operation {
  /** Called once, when the task starts in its worker. */
  prepare(conf: Config, context: TridentOperationContext): MaybeAsync {
    return;
  }

  /** Called when its worker shuts down, but not if the worker is killed. */
  cleanup(): MaybeAsync {
    return;
  }
}

/** For `each`. It adds fields to a tuple, and may make any number of tuples of it. */
export abstract class BaseFunction extends BaseOperation implements Function {
  abstract execute(tuple: TridentTuple, collector: TridentCollector): MaybeAsync;
}

/** For `filter` and `each`. It decides which tuples go on. */
export abstract class BaseFilter extends BaseOperation implements Filter {
  abstract isKeep(tuple: TridentTuple): Awaitable<boolean>;
}

/** For `aggregate` and `partitionAggregate`. It sees all the tuples of a batch, or of one group in it. */
export abstract class BaseAggregator<T = Value> extends BaseOperation implements Aggregator<T> {
  abstract init(batchId: Value, collector: TridentCollector): Awaitable<T>;
  abstract aggregate(state: T, tuple: TridentTuple, collector: TridentCollector): MaybeAsync;
  abstract complete(state: T, collector: TridentCollector): MaybeAsync;
}

/** For `partitionPersist`. It writes a batch to a state. */
export abstract class BaseStateUpdater<S = Value> extends BaseOperation implements StateUpdater<S> {
  abstract updateState(state: S, tuples: TridentTuple[], collector: TridentCollector): MaybeAsync;
}

/** For `stateQuery`. It reads from a state. */
export abstract class BaseQueryFunction<S = Value, T = Value>
  extends BaseOperation
  implements QueryFunction<S, T>
{
  abstract batchRetrieve(state: S, tuples: TridentTuple[]): Awaitable<T[]>;
  abstract execute(tuple: TridentTuple, result: T, collector: TridentCollector): MaybeAsync;
}
