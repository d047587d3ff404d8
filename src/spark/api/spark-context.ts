import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { changedSettings } from '../changes';
import { sliced } from '../data/dataset';
import type { Settings } from '../settings';
import { shareWithTasks } from '../../world/copies';
import { RDD } from './rdd';
import { Accumulator, Broadcast } from './shared-variables';
import { SparkConf } from './spark-conf';
import { checkPartitions, makeStrict } from './strict';

/** @internal The records of each RDD that `parallelize` made, which only a task could otherwise count. */
export const knownSizes = new WeakMap<object, number>();

/** The part of Spark that knows nothing of streams. A `StreamingContext` makes one, as `ssc.sparkContext`. */
export class SparkContext {
  /** The partitions of a shuffle, unless it is given a number: one for each core. */
  readonly defaultParallelism: number;
  /** @internal */ readonly settings: Settings;

  constructor(conf: SparkConf) {
    if (!(conf instanceof SparkConf))
      throw new ProgramError(msg('A SparkContext needs a SparkConf, not {given}.', { given: preview(conf) }));
    checkArguments('SparkContext', arguments, 1);
    this.settings = changedSettings(conf.entries);
    this.defaultParallelism = this.settings.defaultParallelism;
    conf.lateWarnings = this.settings.warnings;
  }

  /** An RDD of these records, to join with a batch or to give to `queueStream`. */
  parallelize<K, V>(records: [K, V][], partitions?: number): RDD<[K, V]>;
  parallelize<T>(records: T[], partitions?: number): RDD<T>;
  parallelize(records: unknown[], partitions?: number): RDD<unknown> {
    if (!Array.isArray(records))
      throw new ProgramError(
        msg('An RDD is made from an array of records, not from {given}.', { given: preview(records) }),
      );
    const count =
      partitions === undefined ? this.defaultParallelism : checkPartitions('parallelize', partitions);
    const rdd = new RDD(sliced('parallelize', [...records], count), this.settings);
    knownSizes.set(rdd, records.length);
    return rdd;
  }

  /** Sends a value to the executors once, where a variable would be copied for each task. Use it for a large table. */
  broadcast<T>(value: T): Broadcast<T> {
    return new Broadcast(value);
  }

  /** A total that tasks can add to, and the driver can read. */
  longAccumulator(name?: string): Accumulator {
    return new Accumulator('longAccumulator', name);
  }

  /** The same, for numbers with fractions. */
  doubleAccumulator(name?: string): Accumulator {
    return new Accumulator('doubleAccumulator', name);
  }
}

makeStrict(SparkContext, 'statics');
makeStrict(SparkContext.prototype, 'SparkContext');
shareWithTasks(SparkContext.prototype);
