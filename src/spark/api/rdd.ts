import { dequal } from 'dequal';
import { KeyMap } from '../../kernel/key-map';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { sum } from '../../kernel/totals';
import { changedPartitions } from '../changes';
import { cached, union } from '../data/dataset';
import type { Dataset, OffsetRange } from '../data/dataset';
import { groupByKey, joined } from '../data/join';
import type { JoinKind } from '../data/join';
import { pairOf } from '../data/keys';
import { eachRecord, foreachPartition, mapPartitions } from '../data/narrow';
import type { StepKind } from '../data/narrow';
import { givenOrder, naturalOrder, sortBy } from '../data/order';
import { countByValue, defaultPartitions, halves, reduceByKey, repartition } from '../data/wide';
import { callbackAt, operationAt } from '../data/work';
import type { Callback, Operation } from '../data/work';
import type { Settings } from '../settings';
import { shareWithTasks } from '../../world/copies';
import { aggregate, ask, checkNotEmpty, firstOf, runForEffect, totalOf } from './actions';
import { checkCount, checkFlag, checkMadeByTeacup, checkPartitions, makeStrict } from './strict';

/** Any function may be `async`. Its task waits for it, and holds its core meanwhile. */
export type Awaitable<T> = T | PromiseLike<T>;
export type Reducer<V> = (a: V, b: V) => Awaitable<V>;
/** Below 0 if `a` comes first, as for an array's `sort`. */
export type Order<T> = (a: T, b: T) => number;

const whole = (items: unknown[]): unknown[] => items;

/** The records of one batch, in partitions. Nothing is computed until an action, such as `foreachPartition`, asks. */
export class RDD<T> {
  readonly #settings: Settings;

  /** @internal */
  constructor(
    /** @internal */ readonly dataset: Dataset,
    settings: Settings,
  ) {
    checkMadeByTeacup('RDD', Boolean(dataset?.compute), 'ssc.sparkContext.parallelize([1, 2])');
    this.#settings = settings;
  }

  /** One task runs for each partition. */
  getNumPartitions(): number {
    return this.dataset.partitions;
  }

  /** What a direct stream read for this batch, to give to `commitAsync`. Ask before any other operation. */
  offsetRanges(): OffsetRange[] {
    const { offsetRanges } = this.dataset;
    if (offsetRanges) return offsetRanges.map((range) => ({ ...range }));
    throw new ProgramError(
      msg(
        'Only an RDD that comes straight from a direct stream has offset ranges. Ask for them before map or any other operation.',
      ),
    );
  }

  /** Turns each record into another. Return `[key, value]` to make a pair. */
  map<K, V>(fn: (record: T) => Awaitable<[K, V]>): RDD<[K, V]>;
  map<U>(fn: (record: T) => Awaitable<U>): RDD<U>;
  map(fn: (record: T) => unknown): RDD<unknown> {
    return this.#eachRecord('map', fn);
  }

  /** Turns each record into any number of others. */
  flatMap<U>(fn: (record: T) => Awaitable<Iterable<U>>): RDD<U> {
    return this.#eachRecord('flatMap', fn);
  }

  /** Keeps the records for which `fn` is true. */
  filter(fn: (record: T) => Awaitable<unknown>): RDD<T> {
    return this.#eachRecord('filter', fn);
  }

  /** Changes the value of each pair. */
  mapValues<K, V, U>(this: RDD<[K, V]>, fn: (value: V) => Awaitable<U>): RDD<[K, U]> {
    return this.#eachRecord('mapValues', fn);
  }

  /** Turns each pair into any number of pairs with the same key. */
  flatMapValues<K, V, U>(this: RDD<[K, V]>, fn: (value: V) => Awaitable<Iterable<U>>): RDD<[K, U]> {
    return this.#eachRecord('flatMapValues', fn);
  }

  /** Turns each whole partition into another. */
  mapPartitions<U>(fn: (records: T[]) => Awaitable<Iterable<U>>): RDD<U> {
    return this.#next(mapPartitions(this.dataset, callbackAt('mapPartitions', fn)));
  }

  /** The key of each pair. */
  keys<K, V>(this: RDD<[K, V]>): RDD<K> {
    return this.#next(halves(this.dataset, 0, operationAt('keys'), ['keys']));
  }

  /** The value of each pair. */
  values<K, V>(this: RDD<[K, V]>): RDD<V> {
    return this.#next(halves(this.dataset, 1, operationAt('values'), ['values']));
  }

  /** The records of both. */
  union(other: RDD<T>): RDD<T> {
    return this.#next(union([this.dataset, datasetOf(other, 'union')], operationAt('union')));
  }

  /** Each different record once. It shuffles. */
  distinct(partitions?: number): RDD<T> {
    const operation = operationAt('distinct');
    const counts = countByValue(this.dataset, this.#partitions(operation, partitions, null), operation);
    return this.#next(halves(counts, 0, operation));
  }

  /** Merges the values of each key. It shuffles. */
  reduceByKey<K, V>(this: RDD<[K, V]>, fn: Reducer<V>, partitions?: number): RDD<[K, V]> {
    const reduce = callbackAt('reduceByKey', fn);
    return this.#next(reduceByKey(this.dataset, reduce, this.#partitions(reduce, partitions)));
  }

  /** Each key with an array of its values. It shuffles every record. */
  groupByKey<K, V>(this: RDD<[K, V]>, partitions?: number): RDD<[K, V[]]> {
    const operation = operationAt('groupByKey');
    return this.#next(groupByKey(this.dataset, this.#partitions(operation, partitions), operation));
  }

  /** `[key, [value, otherValue]]` for each two pairs with the same key. It shuffles. */
  join<K, V, W>(this: RDD<[K, V]>, other: RDD<[K, W]>, partitions?: number): RDD<[K, [V, W]]> {
    return this.#join('join', other, partitions);
  }

  /** `join`, which also keeps this RDD's pairs that have no match, with undefined for the other value. */
  leftOuterJoin<K, V, W>(
    this: RDD<[K, V]>,
    other: RDD<[K, W]>,
    partitions?: number,
  ): RDD<[K, [V, W | undefined]]> {
    return this.#join('leftOuterJoin', other, partitions);
  }

  /** `join`, which also keeps the pairs of `other` that have no match. */
  rightOuterJoin<K, V, W>(
    this: RDD<[K, V]>,
    other: RDD<[K, W]>,
    partitions?: number,
  ): RDD<[K, [V | undefined, W]]> {
    return this.#join('rightOuterJoin', other, partitions);
  }

  /** `join`, which also keeps the pairs on either side that have no match. */
  fullOuterJoin<K, V, W>(
    this: RDD<[K, V]>,
    other: RDD<[K, W]>,
    partitions?: number,
  ): RDD<[K, [V | undefined, W | undefined]]> {
    return this.#join('fullOuterJoin', other, partitions);
  }

  /** Each key with an array of its values on each side. It shuffles. */
  cogroup<K, V, W>(this: RDD<[K, V]>, other: RDD<[K, W]>, partitions?: number): RDD<[K, [V[], W[]]]> {
    return this.#join('cogroup', other, partitions);
  }

  /** Sorts by what `fn` gives for each record, smallest first unless `ascending` is false. It shuffles. */
  sortBy(fn: (record: T) => unknown, ascending?: boolean, partitions?: number): RDD<T> {
    return this.#sorted(callbackAt('sortBy', fn), ascending, partitions);
  }

  /** Sorts pairs by their keys, smallest first unless `ascending` is false. It shuffles. */
  sortByKey<K, V>(this: RDD<[K, V]>, ascending?: boolean, partitions?: number): RDD<[K, V]> {
    const keyOf: Callback = callbackAt('sortByKey', (item: unknown) => pairOf(item, keyOf)[0]);
    return this.#sorted(keyOf, ascending, partitions);
  }

  /** Deals the records out evenly over this many partitions. It shuffles. */
  repartition(partitions: number): RDD<T> {
    const count = checkPartitions('repartition', partitions);
    return this.#next(repartition(this.dataset, count, operationAt('repartition')));
  }

  /** Keeps what the first action computes, so that later ones do not compute it again. */
  cache(): this {
    cached(this.dataset, operationAt('cache'));
    return this;
  }

  /** Calls `fn` in each task with all of its records: the place to write to a store. */
  foreachPartition(fn: (records: T[]) => unknown): Promise<void> {
    return runForEffect(
      'foreachPartition',
      foreachPartition(this.dataset, callbackAt('foreachPartition', fn)),
    );
  }

  /** Calls `fn` for each record, in its task. */
  foreach(fn: (record: T) => unknown): Promise<void> {
    return runForEffect('foreach', eachRecord(this.dataset, 'foreach', callbackAt('foreach', fn)));
  }

  /** `await rdd.collect()` brings every record to the driver, partition by partition. */
  collect(): Promise<T[]> {
    return ask({ name: 'collect' }, this.dataset, whole, (items) => items as T[]);
  }

  /** `await rdd.collectAsMap()` brings every pair to the driver. Of a key's values, the last one stays. */
  collectAsMap<K, V>(this: RDD<[K, V]>): Promise<Map<K, V>> {
    return collectAsMap(this.dataset, operationAt('collectAsMap'));
  }

  /** `await rdd.lookup(key)` is the values of that key. */
  lookup<K, V>(this: RDD<[K, V]>, key: K): Promise<V[]> {
    const operation = operationAt('lookup');
    const matches = (items: unknown[]): unknown[] =>
      items
        .map((item) => pairOf(item, operation))
        .flatMap(([own, value]) => (dequal(own, key) ? [value] : []));
    return ask(operation, this.dataset, matches, (values) => values as V[]);
  }

  /** `await rdd.take(n)` brings the first `n` records to the driver. */
  take(n: number): Promise<T[]> {
    return firstOf(operationAt('take'), this.dataset, checkCount('take', n), (items) => items as T[]);
  }

  /** `await rdd.first()` is the first record. It throws if there is none. */
  first(): Promise<T> {
    const operation = operationAt('first');
    return firstOf(operation, this.dataset, 1, (items) => checkNotEmpty(items, operation)[0] as T);
  }

  /** `await rdd.top(n)` is the `n` largest records, largest first. */
  top(n: number, order?: Order<T>): Promise<T[]> {
    return this.#ranked('top', -1, order, checkCount('top', n)) as Promise<T[]>;
  }

  /** `await rdd.takeOrdered(n)` is the `n` smallest records, smallest first. */
  takeOrdered(n: number, order?: Order<T>): Promise<T[]> {
    return this.#ranked('takeOrdered', 1, order, checkCount('takeOrdered', n)) as Promise<T[]>;
  }

  /** `await rdd.max()` is the largest record. It throws if there is none. */
  max(order?: Order<T>): Promise<T> {
    return this.#ranked('max', -1, order, null) as Promise<T>;
  }

  /** `await rdd.min()` is the smallest record. It throws if there is none. */
  min(order?: Order<T>): Promise<T> {
    return this.#ranked('min', 1, order, null) as Promise<T>;
  }

  /** `await rdd.count()` is the number of records. */
  count(): Promise<number> {
    return ask(
      { name: 'count' },
      this.dataset,
      (items) => [items.length],
      (sizes) => sum(sizes as number[]),
    );
  }

  /** `await rdd.isEmpty()` is true if there are no records. */
  isEmpty(): Promise<boolean> {
    return firstOf(operationAt('isEmpty'), this.dataset, 1, (items) => items.length === 0);
  }

  /** `await rdd.countByValue()` says how often each different record comes. It shuffles. */
  countByValue(): Promise<Map<T, number>> {
    return this.#counted(this.dataset, operationAt('countByValue'));
  }

  /** `await rdd.countByKey()` says how many pairs each key has. It shuffles. */
  countByKey<K, V>(this: RDD<[K, V]>): Promise<Map<K, number>> {
    const operation = operationAt('countByKey');
    return this.#counted(halves(this.dataset, 0, operation), operation);
  }

  /** `await rdd.sum()` adds up an RDD of numbers. */
  sum(this: RDD<number>): Promise<number> {
    return totalOf(operationAt('sum'), this.dataset, (total) => total);
  }

  /** `await rdd.mean()` is the average of an RDD of numbers, or 0 if it is empty. */
  mean(this: RDD<number>): Promise<number> {
    return totalOf(operationAt('mean'), this.dataset, (total, count) => (count === 0 ? 0 : total / count));
  }

  /** `await rdd.reduce(fn)` merges all the records into one. It throws if there is none. */
  reduce(fn: Reducer<T>): Promise<T> {
    const merge = callbackAt('reduce', fn);
    return aggregate(this.dataset, [], merge, merge) as Promise<T>;
  }

  /** `reduce`, where each partition, and then the driver, begins from `zero`. */
  fold(zero: T, fn: Reducer<T>): Promise<T> {
    const merge = callbackAt('fold', fn);
    return aggregate(this.dataset, [zero], merge, merge) as Promise<T>;
  }

  /** `fold` into another type: tasks `add` their records to `zero`, and the driver will `merge` their results. */
  aggregate<U>(zero: U, add: (total: U, record: T) => Awaitable<U>, merge: Reducer<U>): Promise<U> {
    return aggregate(
      this.dataset,
      [zero],
      callbackAt('aggregate', add),
      callbackAt('aggregate', merge),
    ) as Promise<U>;
  }

  #eachRecord<U>(kind: StepKind, fn: unknown): RDD<U> {
    return this.#next(eachRecord(this.dataset, kind, callbackAt(kind, fn)));
  }

  #join<U>(kind: JoinKind, other: unknown, partitions: unknown): RDD<U> {
    const operation = operationAt(kind);
    const sides = [this.dataset, datasetOf(other, kind)];
    return this.#next(joined(kind, sides, this.#partitions(operation, partitions, sides), operation));
  }

  #sorted(keyOf: Callback, ascending: unknown = true, partitions: unknown): RDD<T> {
    const count = this.#partitions(keyOf, partitions, null);
    return this.#next(sortBy(this.dataset, keyOf, checkFlag(keyOf.name, ascending), count));
  }

  /** The first `n` records or, if that is null, the first one by itself. */
  #ranked(name: string, direction: 1 | -1, order: unknown, n: number | null): Promise<unknown> {
    const operation = operationAt(name);
    const compare = order === undefined ? naturalOrder(operation) : givenOrder(callbackAt(name, order));
    const finish = (items: unknown[]): unknown => (n === null ? checkNotEmpty(items, operation)[0] : items);
    return firstOf(operation, this.dataset, n ?? 1, finish, (a, b) => direction * compare(a, b));
  }

  #counted<K>(keys: Dataset, operation: Operation): Promise<Map<K, number>> {
    return collectAsMap(countByValue(keys, this.#partitions(operation, undefined), operation), operation);
  }

  /** `keyed` is what is grouped by key. If it is null, the default is to keep as many partitions as there are. */
  #partitions(operation: Operation, own: unknown, keyed: Dataset[] | null = [this.dataset]): number {
    const given = changedPartitions(operation) ?? own;
    if (given !== undefined) return checkPartitions(operation.name, given);
    const { setsParallelism, defaultParallelism } = this.#settings;
    return keyed
      ? defaultPartitions(keyed, setsParallelism ? defaultParallelism : null)
      : this.dataset.partitions;
  }

  #next<U>(dataset: Dataset): RDD<U> {
    return new RDD(dataset, this.#settings);
  }
}

function collectAsMap<K, V>(dataset: Dataset, operation: Operation): Promise<Map<K, V>> {
  const pairs = (items: unknown[]): unknown[] => items.map((item) => pairOf(item, operation));
  return ask(operation, dataset, pairs, (items) => {
    const latest = new KeyMap<K, V>();
    for (const [key, value] of items as [K, V][]) latest.set(key, value);
    return new Map(latest);
  });
}

/** @internal */
export function datasetOf(rdd: unknown, call: string): Dataset {
  if (rdd instanceof RDD) return rdd.dataset;
  throw new ProgramError(
    msg(
      '{call} needs an RDD here, not {given}. To make one from an array, call <code>ssc.sparkContext.parallelize(records)</code>.',
      { call, given: preview(rdd) },
    ),
  );
}

makeStrict(RDD.prototype, 'RDD');
shareWithTasks(RDD.prototype);
