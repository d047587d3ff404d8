import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { changedPartitions } from '../changes';
import { union } from '../data/dataset';
import type { Dataset, OffsetRange } from '../data/dataset';
import { groupByKey, joined } from '../data/join';
import type { JoinKind } from '../data/join';
import { BATCHES_PER_CHECKPOINT } from '../data/mapped-with-state';
import type { MappedWithState } from '../data/mapped-with-state';
import { eachRecord, mapPartitions } from '../data/narrow';
import type { StepKind } from '../data/narrow';
import { count, countByValue, reduceByKey, reduceToOne, repartition } from '../data/wide';
import { callbackAt, operationAt } from '../data/work';
import type { Callback, Operation, Work } from '../data/work';
import { queueCommits } from '../inputs/direct';
import { SparkJob } from '../job';
import type { Output, Stream, Transform } from '../job';
import { shareWithTasks } from '../../world/copies';
import { incrementallyWindowed, mappingWithState, stateful, windowed } from '../windows';
import type { WindowShape } from '../windows';
import { millisecondsOf } from './duration';
import type { Duration } from './duration';
import { printBatch } from './print';
import { RDD } from './rdd';
import type { Awaitable, Reducer } from './rdd';
import { StateSpec } from './state-spec';
import { checkCount, checkMadeByTeacup, checkPartitions, makeStrict } from './strict';

/** A stream as a series of batches. Operations describe what to do with each; output operations set it going. */
export class DStream<T> {
  readonly #job: SparkJob;
  readonly #stream: Stream;

  /** @internal */
  constructor(job: SparkJob, stream: Stream) {
    checkMadeByTeacup('DStream', job instanceof SparkJob, 'ssc.receiverStream(topic)');
    this.#job = job;
    this.#stream = stream;
  }

  /** Turns each record into another. Return `[key, value]` to make a pair. */
  map<K, V>(fn: (record: T) => Awaitable<[K, V]>): DStream<[K, V]>;
  map<U>(fn: (record: T) => Awaitable<U>): DStream<U>;
  map(fn: (record: T) => unknown): DStream<unknown> {
    return this.#eachRecord('map', fn);
  }

  /** Turns each record into any number of others. */
  flatMap<U>(fn: (record: T) => Awaitable<Iterable<U>>): DStream<U> {
    return this.#eachRecord('flatMap', fn);
  }

  /** Keeps the records for which `fn` is true. */
  filter(fn: (record: T) => Awaitable<unknown>): DStream<T> {
    return this.#eachRecord('filter', fn);
  }

  /** Changes the value of each pair. Keys stay where they are, so grouping by them again needs no shuffle. */
  mapValues<K, V, U>(this: DStream<[K, V]>, fn: (value: V) => Awaitable<U>): DStream<[K, U]> {
    return this.#eachRecord('mapValues', fn);
  }

  /** Turns each pair into any number of pairs with the same key. */
  flatMapValues<K, V, U>(this: DStream<[K, V]>, fn: (value: V) => Awaitable<Iterable<U>>): DStream<[K, U]> {
    return this.#eachRecord('flatMapValues', fn);
  }

  /** Turns each whole partition into another: one call a task, to share a cost among its records. */
  mapPartitions<U>(fn: (records: T[]) => Awaitable<Iterable<U>>): DStream<U> {
    const callback = callbackAt('mapPartitions', fn);
    return this.#eachBatch(callback, (batch) => mapPartitions(batch, callback));
  }

  /** Turns each batch's RDD into another. `fn` runs on the driver as the batch forms, and `timeMs` is its time. */
  transform<U>(fn: (rdd: RDD<T>, timeMs: number) => Awaitable<RDD<U>>): DStream<U> {
    return this.#transformed(callbackAt('transform', fn), [this.#stream]);
  }

  /** `transform`, with the batches of two streams. */
  transformWith<W, U>(
    other: DStream<W>,
    fn: (rdd: RDD<T>, otherRdd: RDD<W>, timeMs: number) => Awaitable<RDD<U>>,
  ): DStream<U> {
    return this.#transformed(callbackAt('transformWith', fn), this.#with(other, 'transformWith'));
  }

  /** Merges the values of each key within each batch. It shuffles, by default into a partition for each core. */
  reduceByKey<K, V>(this: DStream<[K, V]>, fn: Reducer<V>, partitions?: number): DStream<[K, V]> {
    return this.#reduced(callbackAt('reduceByKey', fn), partitions);
  }

  /** Each key of a batch with an array of its values. It shuffles every record. */
  groupByKey<K, V>(this: DStream<[K, V]>, partitions?: number): DStream<[K, V[]]> {
    return this.#shuffled(operationAt('groupByKey'), partitions, groupByKey);
  }

  /** Merges all of a batch's records into one. It shuffles. */
  reduce(fn: Reducer<T>): DStream<T> {
    const reduce = callbackAt('reduce', fn);
    return this.#eachBatch(reduce, (batch) => reduceToOne(batch, reduce));
  }

  /** One number for each batch: how many records it holds. It shuffles. */
  count(): DStream<number> {
    return this.#shuffled(operationAt('count'), undefined, count);
  }

  /** Each different record of a batch, paired with how often it comes. It shuffles. */
  countByValue(partitions?: number): DStream<[T, number]> {
    return this.#shuffled(operationAt('countByValue'), partitions, countByValue);
  }

  /** Deals each batch out evenly over this many partitions, and so this many tasks. It shuffles. */
  repartition(partitions: number): DStream<T> {
    return this.#shuffled(
      operationAt('repartition'),
      checkPartitions('repartition', partitions),
      repartition,
    );
  }

  /** Both streams as one. Their partitions add up. They must slide alike. */
  union(other: DStream<T>): DStream<T> {
    const operation = operationAt('union');
    const parents = this.#with(other, 'union');
    return this.#next(operation, () => (batches) => union(batches, operation), { parents });
  }

  /** `[key, [value, otherValue]]` for each two pairs that have the same key and are in the same batch. It shuffles. */
  join<K, V, W>(this: DStream<[K, V]>, other: DStream<[K, W]>, partitions?: number): DStream<[K, [V, W]]> {
    return this.#join('join', other, partitions);
  }

  /** `join`, which also keeps this stream's pairs that have no match, with undefined for the other value. */
  leftOuterJoin<K, V, W>(
    this: DStream<[K, V]>,
    other: DStream<[K, W]>,
    partitions?: number,
  ): DStream<[K, [V, W | undefined]]> {
    return this.#join('leftOuterJoin', other, partitions);
  }

  /** `join`, which also keeps the pairs of `other` that have no match. */
  rightOuterJoin<K, V, W>(
    this: DStream<[K, V]>,
    other: DStream<[K, W]>,
    partitions?: number,
  ): DStream<[K, [V | undefined, W]]> {
    return this.#join('rightOuterJoin', other, partitions);
  }

  /** `join`, which also keeps the pairs on either side that have no match. */
  fullOuterJoin<K, V, W>(
    this: DStream<[K, V]>,
    other: DStream<[K, W]>,
    partitions?: number,
  ): DStream<[K, [V | undefined, W | undefined]]> {
    return this.#join('fullOuterJoin', other, partitions);
  }

  /** Each key of a batch with an array of its values in each stream. It shuffles. */
  cogroup<K, V, W>(
    this: DStream<[K, V]>,
    other: DStream<[K, W]>,
    partitions?: number,
  ): DStream<[K, [V[], W[]]]> {
    return this.#join('cogroup', other, partitions);
  }

  /** Keeps each batch once it is computed, so that a second output does not compute it again. */
  cache(): this {
    this.#job.checkNotStarted('cache');
    this.#stream.cachedFor ??= operationAt('cache');
    return this;
  }

  /**
   * Every `slide`, the records of the last `length`, by batch time. Both must be multiples of this stream's
   * slide, which is the batch interval unless it is a window itself, and is also the default.
   */
  window(length: Duration, slide?: Duration): DStream<T> {
    const operation = operationAt('window');
    return this.#windowed(operation, this.#shape(operation, length, slide));
  }

  /** `reduceByKey` over a window. */
  reduceByKeyAndWindow<K, V>(
    this: DStream<[K, V]>,
    reduce: Reducer<V>,
    length: Duration,
    slide?: Duration,
    partitions?: number,
  ): DStream<[K, V]>;
  /**
   * `reduceByKey` over a window, made from the last one: `inverse` takes out the batches that left. A key stays,
   * at zero, unless `keep` drops it. It needs `ssc.checkpoint(directory)`.
   */
  reduceByKeyAndWindow<K, V>(
    this: DStream<[K, V]>,
    reduce: Reducer<V>,
    inverse: Reducer<V>,
    length: Duration,
    slide?: Duration,
    partitions?: number,
    keep?: (pair: [K, V]) => Awaitable<unknown>,
  ): DStream<[K, V]>;
  reduceByKeyAndWindow(...given: unknown[]): DStream<unknown> {
    const reduce = callbackAt('reduceByKeyAndWindow', given[0]);
    const inverse = typeof given[1] === 'function' ? callbackAt(reduce.name, given[1]) : null;
    checkArguments(reduce.name, given, inverse ? 6 : 4);
    const [length, slide, partitions, keep] = given.slice(inverse ? 2 : 1);
    const shape = this.#shape(reduce, length, slide);
    const batches = this.#reduced(reduce, partitions);
    if (!inverse) return batches.#windowed(reduce, shape).#reduced(reduce, partitions);
    const functions = { reduce, inverse, keep: keep === undefined ? null : callbackAt(reduce.name, keep) };
    this.#job.needsCheckpoint ??= reduce;
    batches.#stream.cachedFor = reduce;
    return batches.#next(reduce, () => incrementallyWindowed(shape, functions), shape);
  }

  /**
   * Keeps a state for each key. In each batch, `fn` is called for every key, with its new values, if any, and
   * its state, if any. Return undefined to drop the key. It needs `ssc.checkpoint(directory)`.
   */
  updateStateByKey<K, V, S>(
    this: DStream<[K, V]>,
    fn: (values: V[], state: S | undefined) => Awaitable<S | undefined | null>,
    partitions?: number,
  ): DStream<[K, S]> {
    const update = callbackAt('updateStateByKey', fn);
    const count = this.#partitions(update, partitions);
    this.#job.needsCheckpoint ??= update;
    return this.#next(update, () => stateful(update, count));
  }

  /**
   * Keeps a state for each key, and calls a function only for the pairs that arrive:
   * `mapWithState(StateSpec.function((key, value, state) => result))`. It needs `ssc.checkpoint(directory)`.
   */
  mapWithState<K, V, S, U>(this: DStream<[K, V]>, spec: StateSpec<K, V, S, U>): MapWithStateDStream<K, S, U> {
    if (!(spec instanceof StateSpec)) {
      throw new ProgramError(
        msg('mapWithState takes a StateSpec, not {given}. Write <code>{example}</code>.', {
          given: preview(spec),
          // eslint-disable-next-line teacup/no-loose-text -- code
          example: 'mapWithState(StateSpec.function((key, value, state) => …))',
        }),
      );
    }
    const { mapping, timeoutMs, initial } = spec;
    const partitions = this.#partitions(mapping, spec.partitions);
    const checkpointMs = BATCHES_PER_CHECKPOINT * this.#stream.slideMs;
    this.#job.needsCheckpoint ??= mapping;
    const mapped = this.#next<U>(mapping, () =>
      mappingWithState({ mapping, partitions, timeoutMs, checkpointMs, initial }),
    );
    const snapshots = {
      stateSnapshots(): DStream<[K, S]> {
        const operation = operationAt('stateSnapshots');
        return mapped.#eachBatch(operation, (batch) => (batch as MappedWithState).snapshot(operation.name));
      },
    };
    makeStrict(snapshots);
    return Object.defineProperties(
      mapped,
      Object.getOwnPropertyDescriptors(snapshots),
    ) as MapWithStateDStream<K, S, U>;
  }

  /**
   * An output operation. `fn` runs on the driver for each batch; an action on `rdd`, such as
   * `foreachPartition`, sends tasks to the executors. `timeMs` is the batch's time.
   */
  foreachRDD(fn: (rdd: RDD<T>, timeMs: number) => unknown): void {
    const { settings } = this.#job;
    this.#output(callbackAt('foreachRDD', fn), function* (dataset, timeMs) {
      yield fn(new RDD(dataset, settings), timeMs);
    });
  }

  /** An output operation: logs the first `n` records of each batch, by default 10. */
  print(n?: number): void {
    const operation = operationAt('print');
    const count = n === undefined ? 10 : checkCount('print', n);
    this.#output(operation, (dataset, timeMs) => printBatch(operation, dataset, timeMs, count));
  }

  /**
   * On a direct stream: commits `rdd.offsetRanges()` when the next batch forms. Once a program has called this,
   * Teacup commits nothing more for it.
   */
  commitAsync(ranges: OffsetRange[]): void {
    queueCommits(
      this.#job.inputs.find(({ stream }) => stream === this.#stream),
      ranges,
    );
  }

  #output(operation: Operation, body: Output['body']): void {
    this.#job.checkNotStarted(operation.name);
    this.#job.outputs.push({ stream: this.#stream, operation, body });
  }

  #eachRecord<U>(kind: StepKind, fn: unknown): DStream<U> {
    const callback = callbackAt(kind, fn);
    return this.#eachBatch(callback, (batch) => eachRecord(batch, kind, callback));
  }

  #transformed<U>(operation: Callback, streams: Stream[]): DStream<U> {
    const { settings } = this.#job;
    const { name, location, fn } = operation;
    function* body(batches: Dataset[], timeMs: number): Work<Dataset> {
      const result = yield fn(...batches.map((batch) => new RDD(batch, settings)), timeMs);
      if (result instanceof RDD) return result.dataset;
      throw new ProgramError(
        msg('The function of {name} must return an RDD, not {given}.', { name, given: preview(result) }),
        location,
      );
    }
    const open = (): Transform => (parents, timeMs) => ({ operation, parents, body: body(parents, timeMs) });
    return this.#next(operation, open, { parents: streams });
  }

  #join<U>(kind: JoinKind, other: unknown, partitions: unknown): DStream<U> {
    const operation = operationAt(kind);
    const parents = this.#with(other, kind);
    const count = this.#partitions(operation, partitions);
    return this.#next(operation, () => (sides) => joined(kind, sides, count, operation), { parents });
  }

  /** This stream and another, whose batches come at the same times. */
  #with(other: unknown, call: string): Stream[] {
    if (!(other instanceof DStream) || other.#job !== this.#job) {
      throw new ProgramError(
        other instanceof RDD
          ? msg(
              '{call} takes another DStream, not an RDD. To use an RDD with each batch, call {call} inside transform.',
              { call },
            )
          : msg('{call} takes another DStream of the same StreamingContext, not {given}.', {
              call,
              given: preview(other),
            }),
      );
    }
    const [oneMs, otherMs] = [this.#stream.slideMs, other.#stream.slideMs];
    if (oneMs === otherMs) return [this.#stream, other.#stream];
    throw new ProgramError(
      msg('{call} needs streams with the same slide, but these slide by {oneMs} ms and {otherMs} ms.', {
        call,
        oneMs,
        otherMs,
      }),
    );
  }

  #reduced<U>(reduce: Callback, partitions: unknown): DStream<U> {
    return this.#shuffled(reduce, partitions, (batch, count) => reduceByKey(batch, reduce, count));
  }

  #shuffled<U>(
    operation: Operation,
    partitions: unknown,
    shuffle: (batch: Dataset, partitions: number, operation: Operation) => Dataset,
  ): DStream<U> {
    const count = this.#partitions(operation, partitions);
    return this.#eachBatch(operation, (batch) => shuffle(batch, count, operation));
  }

  #windowed(operation: Operation, shape: WindowShape): DStream<T> {
    // A batch lies in several windows, and is computed only for the first.
    this.#stream.cachedFor ??= operation;
    return this.#next(operation, () => windowed(shape, operation), shape);
  }

  #shape({ name }: Operation, length: unknown, slide: unknown): WindowShape {
    const stepMs = this.#stream.slideMs;
    const multiple = (value: unknown): number => {
      const ms = millisecondsOf(value, name);
      if (ms % stepMs === 0) return ms;
      throw new ProgramError(
        stepMs === this.#job.batchIntervalMs
          ? msg(
              'The length and the slide of {name} must be multiples of the batch interval, which is {stepMs} ms. {ms} ms is not.',
              { name, stepMs, ms },
            )
          : msg(
              'The length and the slide of {name} must be multiples of the slide of the window before it, which is {stepMs} ms. {ms} ms is not.',
              { name, stepMs, ms },
            ),
      );
    };
    this.#job.hasWindows = true;
    return { lengthMs: multiple(length), slideMs: slide === undefined ? stepMs : multiple(slide) };
  }

  #partitions(operation: Operation, own: unknown): number {
    const given = changedPartitions(operation) ?? own;
    return given === undefined
      ? this.#job.settings.defaultParallelism
      : checkPartitions(operation.name, given);
  }

  #eachBatch<U>(operation: Operation, transform: (batch: Dataset) => Dataset): DStream<U> {
    return this.#next(operation, () => (batches) => transform(batches[0]));
  }

  #next<U>(
    { name }: Operation,
    open: () => Transform,
    { slideMs = this.#stream.slideMs, parents = [this.#stream] }: Partial<Stream> = {},
  ): DStream<U> {
    return new DStream(this.#job, this.#job.add({ slideMs, parents, cachedFor: null, open }, name));
  }
}

/** The results of `mapWithState`. */
export interface MapWithStateDStream<K, S, U> extends DStream<U> {
  /** For each batch, every key with its state. */
  stateSnapshots(): DStream<[K, S]>;
}

// This one has two forms, and counts its own arguments.
Object.defineProperty(DStream.prototype.reduceByKeyAndWindow, 'length', { value: Infinity });
makeStrict(DStream.prototype, 'DStream');
shareWithTasks(DStream.prototype);
