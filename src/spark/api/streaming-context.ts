import { enter, running } from '../../kernel/actor';
import { checkName } from '../../kernel/arguments';
import { declare, evaluating } from '../../kernel/evaluation';
import { LIMITS } from '../../kernel/limits';
import { checkArguments } from '../../kernel/extra-arguments';
import { msg } from '../../kernel/message';
import { ProgramPromise } from '../../kernel/promises/promise';
import { ProgramError } from '../../kernel/source';
import { preview } from '../../kernel/text';
import { Topic } from '../../world/topic';
import { changedIntervalMs } from '../changes';
import { sliced } from '../data/dataset';
import { operationAt } from '../data/work';
import type { InputSource } from '../job';
import { SparkJob } from '../job';
import { warnOfUnusedCaps } from '../settings';
import { shareWithTasks } from '../../world/copies';
import { DStream } from './dstream';
import { millisecondsOf } from './duration';
import type { Duration } from './duration';
import { RDD } from './rdd';
import { SparkConf } from './spark-conf';
import { knownSizes, SparkContext } from './spark-context';
import { makeStrict } from './strict';

function checkTopic(call: string, topic: unknown): Topic {
  if (topic instanceof Topic) return topic;
  throw new ProgramError(
    msg("{call} takes a topic, not {given}. Make one with topic(), from ''teacup''.", {
      call,
      given: preview(topic),
    }),
  );
}

/** A streaming job. Make its inputs, give them operations and an output, then call `start()`. */
export class StreamingContext {
  readonly sparkContext: SparkContext;
  readonly #job: SparkJob;
  #hasCheckpoint = false;
  #termination: Promise<void> | null = null;

  /** Every `batchInterval`, all that has arrived becomes one batch. */
  constructor(conf: SparkConf | SparkContext, batchInterval: Duration) {
    if (!(conf instanceof SparkConf || conf instanceof SparkContext))
      throw new ProgramError(
        msg('Write new StreamingContext(conf, Seconds(1)), where conf is a new SparkConf().'),
      );
    checkArguments('StreamingContext', arguments, 2);
    this.sparkContext = conf instanceof SparkConf ? new SparkContext(conf) : conf;
    this.#job = new SparkJob(
      this.sparkContext.settings,
      changedIntervalMs(millisecondsOf(batchInterval, 'StreamingContext')),
    );
  }

  /**
   * Reads a topic with a receiver, which holds one core for good. It cuts a block each
   * `spark.streaming.blockInterval`, and each block is a partition. `spark.streaming.receiver.maxRate` caps it.
   * Receivers of the same topic share its records.
   */
  receiverStream<T>(topic: Topic<T>): DStream<T> {
    return this.#input({ kind: 'receiver', topic: checkTopic('receiverStream', topic) });
  }

  /**
   * Reads a topic as Kafka's direct stream does: no receiver, and a partition for each of the topic's.
   * `spark.streaming.kafka.maxRatePerPartition` caps it.
   */
  directStream<T>(topic: Topic<T>): DStream<T> {
    return this.#input({ kind: 'direct', topic: checkTopic('directStream', topic) });
  }

  /** A small fixed input: one entry of `queue` for each batch, and empty batches after that. */
  queueStream<T>(queue: (T[] | RDD<T>)[]): DStream<T> {
    if (!Array.isArray(queue))
      throw new ProgramError(
        msg('queueStream takes an array of batches, not {given}.', { given: preview(queue) }),
      );
    const rddOf = (entry: T[] | RDD<T>): RDD<T> =>
      entry instanceof RDD ? entry : this.sparkContext.parallelize(entry);
    // Entries are read as their turn comes, so that more can be pushed; a bad one is best refused at this line.
    queue.forEach(rddOf);
    let taken = 0;
    return this.#input({
      kind: 'queue',
      next() {
        if (taken >= queue.length) return { dataset: sliced('queueStream', [], 0), records: 0 };
        const rdd = rddOf(queue[taken++]);
        const records = knownSizes.get(rdd);
        if (records === undefined) return { dataset: rdd.dataset, records: 0 };
        return { dataset: { ...rdd.dataset, operations: ['queueStream'] }, records };
      },
    });
  }

  /** Where Spark would save state. Operations that carry state from batch to batch insist on it. */
  checkpoint(directory: string): void {
    checkName('checkpoint(directory)', directory);
    this.#hasCheckpoint = true;
  }

  /** Starts the job. No input or operation can be added after this. */
  start(): void {
    const job = this.#job;
    if (job.started) return;
    if (job.outputs.length === 0) {
      throw new ProgramError(
        msg('There is no output operation, so nothing would run. End a stream with print() or foreachRDD().'),
      );
    }
    if (job.needsCheckpoint && !this.#hasCheckpoint) {
      const { name, location } = job.needsCheckpoint;
      throw new ProgramError(
        msg(
          "{name} keeps state, so it needs a checkpoint directory. Call ssc.checkpoint(''checkpoints'') before ssc.start().",
          { name },
        ),
        location,
      );
    }
    declare(job, 'ssc.start()');
    warnOfUnusedCaps(
      job.settings,
      job.inputs.map(({ kind }) => kind),
    );
    job.started = true;
  }

  /**
   * Rejects when a batch fails, which ends the application unless the program catches the error. If it does,
   * later batches go on. It resolves after `stop()`.
   */
  awaitTermination(): Promise<void> {
    const { actor } = running;
    if (this.#job.isStopped) return (this.#termination ??= ProgramPromise.resolve());
    return (this.#termination ??= new ProgramPromise<void>((resolve, reject) => {
      this.#job.onTermination = (failure): void => {
        this.#job.onTermination = (): void => undefined;
        enter(actor);
        if (failure) reject(failure.error);
        else resolve();
      };
    }));
  }

  /** No batch forms or starts after this. Those that are running finish. */
  stop(): void {
    if (!evaluating()) return this.#job.stop?.();
    throw new ProgramError(
      msg(
        'Here, stop() would end the job before its first batch, because nothing at the top level waits. Take it out, or call it later, as from setTimeout.',
      ),
    );
  }

  #input<T>(source: InputSource): DStream<T> {
    const job = this.#job;
    if (job.inputs.length === LIMITS.components)
      throw new ProgramError(
        msg('A job may have at most {limit, number} inputs.', { limit: LIMITS.components }),
      );
    const operation = operationAt(`${source.kind}Stream`);
    const stream = job.add(
      { slideMs: job.batchIntervalMs, parents: [], cachedFor: null, open: null },
      operation.name,
    );
    job.inputs.push({ ...source, id: `${source.kind}-${job.inputs.length}`, stream, operation });
    return new DStream(job, stream);
  }
}

makeStrict(StreamingContext, 'statics');
makeStrict(StreamingContext.prototype, 'StreamingContext');
shareWithTasks(StreamingContext.prototype);
