/** The micro-batch engine: two clocks, one that cuts blocks and one that gathers them into batches. */
import type { Process } from '../kernel/actor';
import { every } from '../kernel/host';
import { msg, sentences, timeSpan } from '../kernel/message';
import type { Text } from '../kernel/message';
import { problemOf } from '../kernel/source';
import type { Problem } from '../kernel/source';
import type { World } from '../world/world';
import type { Dataset } from './data/dataset';
import type { Operation } from './data/work';
import { processingMs, schedulingDelayMs, stamp } from './feed';
import type { BatchFailure, BatchRecord, Ending, JobRecord, SparkState } from './feed';
import { Inputs } from './inputs/inputs';
import type { InputFigures } from './inputs/inputs';
import { RateEstimator } from './inputs/rate-estimator';
import { Lineage } from './job';
import type { Output, SparkJob } from './job';
import { BatchQueue } from './scheduler/batch-queue';
import { Cores } from './scheduler/cores';
import { Driver, DRIVER } from './scheduler/driver';
import { JobGenerator } from './scheduler/job-generator';
import { StageScheduler } from './scheduler/stage-scheduler';

interface EngineListener {
  formed(batch: BatchRecord): void;
  ended(batch: BatchRecord): void;
  /** What the user must be told at once. */
  problem(problem: Problem): void;
}

export class SparkEngine {
  narrator: ((sentence: Text) => void) | null = null;

  private failure: BatchFailure | null = null;
  private firstError: unknown;
  private readonly failedBatches = new Set<number>();
  private ending: Ending | null = null;
  private readonly cores: Cores;
  private readonly inputs: Inputs;
  private readonly generator: JobGenerator;
  private readonly driver: Driver;
  private readonly queue: BatchQueue;
  private readonly estimators: RateEstimator[];

  constructor(
    private readonly job: SparkJob,
    private readonly process: Process,
    private readonly world: World,
    private readonly listener: EngineListener,
  ) {
    const { executors, maxFailures, concurrentJobs, backpressure } = job.settings;
    this.cores = new Cores(executors);
    this.inputs = new Inputs(job, world, this.cores);
    this.estimators = backpressure
      ? job.inputs.map(() => new RateEstimator(backpressure, job.batchIntervalMs))
      : [];
    const scheduler = new StageScheduler(process, this.cores, maxFailures, (sentence) => this.tell(sentence));
    this.driver = new Driver(process, scheduler);
    const failed = this.batchFailed.bind(this);
    let figures: InputFigures;
    this.generator = new JobGenerator(process.host, new Lineage(job), this.driver, {
      take: (untilMs) => {
        const taken = this.inputs.take(untilMs);
        ({ figures } = taken);
        return taken.intakes.map((intake) => intake.dataset);
      },
      formed: (timeMs, outputs, transforms) => this.submit(timeMs, figures, outputs, transforms),
      failed,
    });
    this.queue = new BatchQueue(process.host, this.driver, concurrentJobs, {
      started: (batch) => this.batchStarted(batch),
      failed,
      ended: (batch) => this.batchEnded(batch),
    });
    job.stop = (): void => this.end('stopped');
  }

  start(): void {
    if (this.inputs.receivers.size > 0)
      this.eachTick(this.job.settings.blockIntervalMs, (timeMs) => this.cutBlocks(timeMs));
    this.eachTick(this.job.batchIntervalMs, (timeMs) => this.generator.tick(timeMs));
  }

  state(): SparkState {
    const { failure, ending } = this;
    return {
      nowMs: this.process.host.nowMs,
      inputs: this.inputs.all.map((input) => input.state()),
      cores: this.cores.holders,
      due: this.generator.due,
      transforms: this.generator.transforms,
      stores: [...this.world.stores.values()].map(({ use }) => ({ ...use })),
      failure,
      failedBatches: this.failedBatches.size,
      holdsCommits:
        failure !== null && this.job.inputs.some(({ kind, commits }) => kind !== 'queue' && !commits),
      ending,
    };
  }

  /**
   * An exception has escaped from the program's top level. After a failed batch, that is `awaitTermination` throwing
   * with nothing to catch it. The driver then exits, and the application ends with it.
   */
  escaped(error: unknown): void {
    if (!this.failure || this.ending) return;
    this.end('failed');
    const ended = msg('The application has ended, because nothing caught the error.');
    const { message, location } = error === this.firstError ? this.failure : problemOf(error);
    this.process.reporter.log(DRIVER, null, ended);
    this.listener.problem({ message: sentences(ended, message), location });
  }

  /** Passes the time that the tick was due, so that a late timer changes no block's or batch's size. */
  private eachTick(periodMs: number, tick: (timeMs: number) => void): void {
    let ticks = 0;
    const fire = (): void => (this.ending ? timer.cancel() : tick(++ticks * periodMs));
    const timer = every(this.process.host, periodMs, fire, true);
  }

  private cutBlocks(timeMs: number): void {
    for (const [input, receiver] of this.inputs.receivers) {
      const records = receiver.cutBlock(timeMs);
      if (records === 0) continue;
      this.tell(() =>
        msg('{input} cuts a block of {records, plural, one {# record} other {# records}}.', {
          input,
          records,
        }),
      );
    }
  }

  private submit(
    timeMs: number,
    figures: InputFigures,
    outputs: [Output, Dataset][],
    transforms: JobRecord[],
  ): void {
    // Between the slides of a window there may be no job, and then Spark submits no batch.
    if (outputs.length === 0) return;
    const submittedMs = stamp(this.process.host);
    const batch = {
      timeMs,
      ...figures,
      transforms,
      submittedMs,
      startedMs: null,
      endedMs: null,
      outputs: [],
    };
    const { records, partitions } = batch;
    this.inputs.assignTo(batch);
    this.listener.formed(batch);
    this.tell(() =>
      msg(
        'Batch {timeMs} ms forms, with {records, plural, one {# record} other {# records}} in {partitions, plural, one {# partition} other {# partitions}}.',
        { timeMs, records, partitions },
      ),
    );
    this.queue.submit(batch, outputs);
  }

  private batchStarted(batch: BatchRecord): void {
    this.tell(() =>
      msg('Batch {timeMs} ms starts, after waiting {delay} in line.', {
        timeMs: batch.timeMs,
        delay: timeSpan(schedulingDelayMs(batch) ?? 0),
      }),
    );
  }

  private batchFailed(batchMs: number, operation: Operation | null, error: unknown): void {
    const cause = problemOf(error);
    const message = sentences(
      operation
        ? msg('{operation} failed for batch {batchMs} ms.', { operation: operation.name, batchMs })
        : msg('Batch {batchMs} ms could not be formed.', { batchMs }),
      cause.message,
    );
    const location = cause.location ?? operation?.location ?? null;
    if (!this.failure) this.firstError = error;
    this.failure ??= { batchMs, message, location };
    this.failedBatches.add(batchMs);
    this.inputs.neverCommit(batchMs);
    this.process.reporter.log(DRIVER, null, message);
    this.listener.problem({ message, location });
    // A program that does not call awaitTermination is taken to end with that call, as a real one must.
    if (this.job.onTermination) this.job.onTermination({ error });
    else this.escaped(error);
  }

  private batchEnded(batch: BatchRecord): void {
    const outcome = {
      endedMs: batch.endedMs ?? 0,
      processingMs: processingMs(batch) ?? 0,
      schedulingDelayMs: schedulingDelayMs(batch) ?? 0,
    };
    this.tell(() =>
      msg('Batch {timeMs} ms has ended. It took {time}.', {
        timeMs: batch.timeMs,
        time: timeSpan(outcome.processingMs),
      }),
    );
    this.inputs.commitEnded();
    this.listener.ended(batch);
    if (this.ending) return;
    this.estimators.forEach((estimator, index) => {
      const rate = Math.trunc(estimator.estimate({ ...outcome, records: batch.inputs[index].records }) ?? 0);
      if (rate === 0) return;
      this.inputs.all[index].throttle?.(rate, this.process.host.nowMs);
      this.tell(() =>
        msg('Backpressure allows {input} {rate, plural, one {# record} other {# records}} a second.', {
          input: this.job.inputs[index].id,
          rate,
        }),
      );
    });
  }

  /** No batch forms or starts after this. `stop` lets the running ones finish, and a failure does not. */
  private end(cause: Ending['cause']): void {
    if (this.ending) return;
    this.ending = { cause, timeMs: stamp(this.process.host) };
    this.generator.close();
    this.queue.close();
    this.cores.releaseReceivers();
    this.job.isStopped = cause === 'stopped';
    if (this.job.isStopped) return this.job.onTermination?.(null);
    this.driver.exit();
    this.queue.abort();
  }

  private tell(sentence: () => Text): void {
    this.narrator?.(sentence());
  }
}
