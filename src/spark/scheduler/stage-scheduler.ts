/** Splits a job into stages at its shuffles, and runs each stage's tasks in waves over the free cores. */
import type { Process } from '../../kernel/actor';
import { msg } from '../../kernel/message';
import type { Text } from '../../kernel/message';
import { ProgramError } from '../../kernel/source';
import type { Problem } from '../../kernel/source';
import { withoutRepeats } from '../data/dataset';
import type { Dataset, Shuffle } from '../data/dataset';
import { missingShuffles } from '../data/shuffle';
import type { Meter, Work } from '../data/work';
import { stamp } from '../feed';
import type { JobRecord, Outcome, StageRecord, TaskRecord } from '../feed';
import type { Cores } from './cores';
import { Task } from './task';

/** The call on the driver that an action belongs to. */
export interface Job {
  /** Earlier jobs get free cores first. */
  order: number;
  batchMs: number;
  record: JobRecord;
}

/** Takes each partition's records, in the task that computed them. */
export type Sink = (partition: number, items: unknown[]) => void;
export type Done = (error: Error | null) => void;

interface Stage {
  job: Job;
  dataset: Dataset;
  sink: Sink;
  done: Done;
  record: StageRecord;
  /** Attempts that wait for a core, the next one last. */
  pending: { partition: number; attempt: number }[];
  running: Map<TaskRecord, Task>;
}

export class StageScheduler {
  private stages: Stage[] = [];
  /** Those waiting for each shuffle that is being written: concurrent jobs may need the same one. */
  private readonly writing = new Map<Shuffle, Done[]>();
  private launchedTasks = 0;

  constructor(
    private readonly process: Process,
    private readonly cores: Cores,
    private readonly maxFailures: number,
    private readonly tell: (sentence: () => Text) => void,
  ) {}

  /** Computes every partition of `dataset`, once the shuffles that it reads have been written. */
  run(job: Job, dataset: Dataset, sink: Sink, done: Done): void {
    const shuffles = missingShuffles(dataset);
    let awaited = shuffles.length;
    if (awaited === 0) return this.submit(job, dataset, sink, done);
    const written: Done = (error) => {
      if (awaited === 0) return;
      awaited = error ? 0 : awaited - 1;
      if (error) done(error);
      else if (awaited === 0) this.submit(job, dataset, sink, done);
    };
    for (const shuffle of shuffles) this.write(job, shuffle, written);
  }

  killAll(): void {
    for (const stage of this.stages.splice(0)) {
      for (const task of stage.running.keys()) this.retire(stage, task, 'failed');
      stage.record.endedMs = stamp(this.process.host);
    }
  }

  private write(job: Job, shuffle: Shuffle, done: Done): void {
    if (!shuffle.input) return done(null);
    if (this.writing.get(shuffle)?.push(done)) return;
    const waiters = [done];
    this.writing.set(shuffle, waiters);
    const sink: Sink = (partition, items) => shuffle.write(partition, items);
    this.run(job, shuffle.input, sink, (error) => {
      this.writing.delete(shuffle);
      if (!error) shuffle.input = null;
      for (const waiter of waiters) waiter(error);
    });
  }

  private submit(job: Job, dataset: Dataset, sink: Sink, done: Done): void {
    const { partitions } = dataset;
    if (partitions === 0) return done(null);
    const record: StageRecord = {
      name: withoutRepeats(dataset.operations).join(' → '),
      partitions,
      succeeded: 0,
      startedMs: stamp(this.process.host),
      endedMs: null,
      tasks: [],
      spentMs: new Map(),
      repeatedMs: new Map(),
    };
    job.record.stages.push(record);
    const pending = Array.from({ length: partitions }, (_, back) => ({
      partition: partitions - 1 - back,
      attempt: 1,
    }));
    this.stages.push({ job, dataset, sink, done, record, pending, running: new Map() });
    this.stages.sort((one, other) => one.job.order - other.job.order);
    this.tell(() =>
      msg(
        'The stage {stage} of batch {batchMs} ms starts, with {partitions, plural, one {# task} other {# tasks}}.',
        { stage: record.name, batchMs: job.batchMs, partitions },
      ),
    );
    this.fillCores();
  }

  private fillCores(): void {
    for (const stage of this.stages) {
      while (stage.pending.length > 0) {
        const core = this.cores.nextFree();
        if (core === undefined) return;
        this.launch(stage, core);
      }
    }
  }

  private launch(stage: Stage, core: number): void {
    const [{ partition, attempt }] = stage.pending.splice(-1);
    const startedMs = stamp(this.process.host);
    const record: TaskRecord = {
      partition,
      attempt,
      core,
      records: 0,
      startedMs,
      endedMs: null,
      outcome: 'running',
    };
    stage.record.tasks.push(record);
    this.cores.hold(core, { kind: 'task', batchMs: stage.job.batchMs, stage: stage.record, task: record });
    function* plan(meter: Meter): Work<void> {
      stage.sink(partition, yield* stage.dataset.compute(partition, meter));
    }
    const onEnd = (failure: Problem | null): void => this.taskEnded(stage, record, failure);
    stage.running.set(
      record,
      new Task(this.process, ++this.launchedTasks, stage.record, record, plan, onEnd),
    );
  }

  private taskEnded(stage: Stage, task: TaskRecord, failure: Problem | null): void {
    const { partition, attempt } = task;
    const { name } = stage.record;
    const core = task.core + 1;
    this.retire(stage, task, failure ? 'failed' : 'succeeded');
    this.tell(() =>
      failure
        ? msg('The task for partition {partition} of {name} fails, and frees core {core}.', {
            partition,
            name,
            core,
          })
        : msg('The task for partition {partition} of {name} ends, and frees core {core}.', {
            partition,
            name,
            core,
          }),
    );
    if (!failure) {
      if (++stage.record.succeeded === stage.record.partitions) this.close(stage, null);
    } else if (attempt < this.maxFailures) {
      stage.pending.push({ partition, attempt: attempt + 1 });
    } else {
      for (const other of stage.running.keys()) this.retire(stage, other, 'failed');
      const message = msg(
        'The task for partition {partition} of {name} failed {attempt, plural, one {once} other {# times}}: {cause}',
        { partition, name, attempt, cause: failure.message },
      );
      this.close(stage, new ProgramError(message, failure.location));
    }
    this.fillCores();
  }

  private retire(stage: Stage, record: TaskRecord, outcome: Outcome): void {
    const task = stage.running.get(record);
    task?.kill();
    stage.running.delete(record);
    record.records = task?.meter.recordsRead ?? 0;
    record.endedMs = stamp(this.process.host);
    record.outcome = outcome;
    this.cores.release(record.core);
  }

  private close(stage: Stage, error: Error | null): void {
    stage.record.endedMs = stamp(this.process.host);
    this.stages = this.stages.filter((other) => other !== stage);
    stage.done(error);
  }
}
